#include <bits/stdc++.h>
using namespace std;

const long long MOD = 1000000007;
const int SQUARE[] = {0, 2, 12, 112, 912, 7136, 56768, 453504, 3626752};

int main() {
    int n, m;
    cin >> n >> m;
    if (n > m) swap(n, m);

    long long fillings = SQUARE[n];
    for (int i = n; i < m; i++) fillings = fillings * (n == 1 ? 2 : 3) % MOD;
    cout << fillings << endl;
}
