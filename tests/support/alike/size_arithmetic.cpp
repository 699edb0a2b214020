#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> three(3), none;
    long long total = 10;
    total += 2 - three.size();
    string text(200000, 'x');
    long long pairs = text.size() * (text.size() - 1) / 2, last = none.size() - 1;
    long long missing = text.find('y');
    cout << total << ' ' << pairs << ' ' << last << ' ' << missing << ' ' << none.size() - 1 << '\n';
}
