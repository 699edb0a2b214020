#include <bits/stdc++.h>
using namespace std;

long long f[10][512][82];  // rows done, kings in the last row, kings in all

int main() {
    int n, k;
    cin >> n >> k;
    long long total = 0;
    f[0][0][0] = 1;
    // 一个国王要占四格，所以最多放 n * n / 4 个。
    // A king takes up four cells, so more than n * n / 4 cannot fit.
    for (int row = 1; row <= n && k <= n * n / 4; row++)
        for (int now = 0; now < 1 << n; now++) {
            if (now & now << 1) continue;
            int added = __builtin_popcount(now);
            for (int last = 0; last < 1 << n; last++) {
                if (last & (now | now << 1 | now >> 1)) continue;
                for (int j = added; j <= k; j++) f[row][now][j] += f[row - 1][last][j - added];
            }
            if (row == n) total += f[row][now][k];
        }
    cout << total << "\n";
}
