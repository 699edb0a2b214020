#include <bits/stdc++.h>
using namespace std;
int n, m, a[21][21], mk[21][21];
// {search}
long long dfs(int d) {
  if (d > n + m) return 1;
  int lo = max(1, d - n), hi = min(m, d - 1);
  long long ways = 0;
  for (int t = lo; t <= hi + 1; t++) {
    // {barred}
    if (lo < t && t <= hi && mk[d - t][t - 1]) continue;
    for (int j = lo, i = d - j; j <= hi; j++, i--) {
      // {turn}
      a[i][j] = j < t;
      // {tied}
      mk[i][j] = i > 1 && j > 1 && (mk[i-1][j]
        || mk[i][j-1] || a[i-1][j] == a[i][j-1]);
    }
    // {deeper}
    ways += dfs(d + 1);
  }
  return ways;
}
int main() {
  cin >> n >> m;
  if (n <= 20 && m <= 20) cout << dfs(2);
}
