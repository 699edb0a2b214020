#include <bits/stdc++.h>
using namespace std;

long long times(long long a, long long b, long long mod) {
    unsigned long long quotient = (long double)a / mod * b + 0.5L;
    long long rest = (unsigned long long)a * b - quotient * mod;
    return rest < 0 ? rest + mod : rest;
}

int main() {
    cout << times(123456789012345678, 876543210987654321, 999999999999999989) << '\n';
    cout << (long long)sqrtl(999999999999999999LL) << ' ' << llroundl(powl(3, 30)) << '\n';
    long double low = 0, high = 2;
    for (int i = 0; i < 100; i++) {
        long double middle = (low + high) / 2;
        (middle * middle * middle < 2 ? low : high) = middle;
    }
    cout << fixed << setprecision(15) << low << ' ' << acosl(-1) << ' ' << expl(1) << '\n';
}
