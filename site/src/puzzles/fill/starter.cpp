#include <bits/stdc++.h>
using namespace std;

const long long MOD = 1000000007;

int main() {
    int n, m;
    cin >> n >> m;

    long long fillings = 0;
    cout << fillings % MOD << endl;
}
