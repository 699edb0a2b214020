#include <bits/stdc++.h>
using namespace std;

int n, m, x, y;

bool blocked(int i, int j) {
    return (i == x && j == y) || abs((i - x) * (j - y)) == 2;
}

long long f[21][21];

int main() {
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (blocked(i, j)) continue;
            f[i][j] = i == 0 || j == 0 ? 1 : f[i - 1][j] + f[i][j - 1];
        }
    cout << f[n][m] << "\n";
}
