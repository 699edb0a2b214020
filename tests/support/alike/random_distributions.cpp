#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 narrow(1);
    mt19937_64 wide(1);
    uniform_int_distribution<int> die(1, 6);
    uniform_int_distribution<long long> huge(-1e18, 1e18);
    uniform_real_distribution<double> unit(0, 1);
    for (int i = 0; i < 10; i++) cout << die(narrow) << ' ' << die(wide) << ' ';
    cout << '\n' << huge(narrow) << ' ' << huge(wide) << '\n';
    cout << unit(narrow) << ' ' << unit(wide) << '\n';
}
