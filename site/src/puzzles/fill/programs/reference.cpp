#include <bits/stdc++.h>
using namespace std;
const long long MOD = 1000000007;

int main() {
  int n, m;
  cin >> n >> m;
  // {symmetry}
  if (n > m) swap(n, m);
  // {boundary}
  int k = n >= 4 && m > n ? n + 1 : n;
  long long p = 1 << n, top = 83 * p * p * p, f;
  if (n <= 3) f = n == 1 ? 2 : n == 2 ? 12 : 112;
  else if (k == n) f = (top + 640 * p) / 384;
  else f = (top + 256 * p) / 128;
  // {transition}
  for (; k < m; k++)
    f = f * (n == 1 ? 2 : 3) % MOD;
  cout << f;
}
