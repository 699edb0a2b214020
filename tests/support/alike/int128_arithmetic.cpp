#include <bits/stdc++.h>
using namespace std;

string text(__int128 x) {
    if (x < 0) return "-" + text(-x);
    return (x > 9 ? text(x / 10) : "") + char('0' + x % 10);
}

int main() {
    __int128 factorial = 1;
    for (int i = 1; i <= 33; i++) factorial *= i;
    cout << text(factorial) << '\n' << text(-factorial / 1000000007 % 998244353) << '\n';
    unsigned long long prime = (1ULL << 61) - 1, power = 3;
    for (int i = 0; i < 100; i++) power = (__uint128_t)power * power % prime;
    cout << power << ' ' << (double)factorial << ' ' << text((__int128)1e30) << '\n';
    cout << text(abs(-factorial) >> 70) << ' ';
    cout << text(__gcd(factorial, (__int128)1 << 100)) << '\n';
    cout << text(numeric_limits<__int128>::max()) << ' ';
    cout << text(max<__int128>(5, -factorial)) << '\n';
}
