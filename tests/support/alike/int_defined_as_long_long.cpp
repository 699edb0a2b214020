#include <bits/stdc++.h>
using namespace std;

#define int long long
#define endl '\n'
#define rep(i, a, b) for (register int i = (a); i <= (b); ++i)
const int MOD = 1e9 + 7;

int power(int base, int exponent) {
    int result = 1;
    for (; exponent; exponent >>= 1, base = base * base % MOD)
        if (exponent & 1) result = result * base % MOD;
    return result;
}

signed main() {
    ios::sync_with_stdio(0), cin.tie(0), cout.tie(0);
    vector<int> factorial{1};
    rep(i, 1, 1000) factorial.push_back(factorial.back() * i % MOD);
    cout << factorial[1000] * power(factorial[500], 2 * (MOD - 2)) % MOD << endl;
    cout << sizeof(int) << ' ' << max(0LL, factorial[20]) << endl;
}
