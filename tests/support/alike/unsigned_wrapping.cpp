#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> none;
    cout << none.size() - 1 << ' ' << (long long)(none.size() - 1) << ' ';
    cout << (-1 < none.size()) << '\n';
    cout << (-1L < 1u) << (-1 < 1u) << ' ' << -7 / 2 << ' ' << -7 % 3 << ' ' << (-7 >> 1) << '\n';
    unsigned long wide = 0;
    unsigned narrow = 0;
    for (char c : string("polynomial hashing")) wide = wide * 131 + c, narrow = narrow * 131 + c;
    cout << wide << ' ' << narrow << '\n';
    cout << -5 % string("abc").size() << ' ' << (int)5000000000LL << ' ' << int(char(200)) << '\n';
}
