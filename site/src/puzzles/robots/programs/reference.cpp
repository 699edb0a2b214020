#include <bits/stdc++.h>
using namespace std;
const int MOD = 9937;
// {state}
int n, dp[101][4];
int main() {
  // {boundary}
  dp[0][0] = 1;
  for (int t = 1; t <= 100; t++)
    for (int c = 0; c < 4; c++)
      // {transition}
      dp[t][c] = (dp[t-1][c] + dp[t-1][c ^ 1]
                  + dp[t-1][c ^ 2]) % MOD;
  while (cin >> n) {
    int p[4] = {0, 1, 2, 3}, ans = 0;
    do {
      int ways = 1;
      // {product}
      for (int r = 0; r < 4; r++)
        ways = ways * dp[n][r ^ p[r]] % MOD;
      // {sum}
      ans = (ans + ways) % MOD;
    } while (next_permutation(p, p + 4));
    cout << ans << "\n";
  }
}
