#include <bits/stdc++.h>
using namespace std;
int n, a[10005], x[10005], ans;

int main() {
  cin >> n;
  for (int i = 1; i <= n; i++) cin >> a[i];
  // {guess}
  for (x[1] = 0; x[1] <= 1; x[1]++) {
    bool ok = true;
    for (int i = 1; i <= n && ok; i++) {
      // {derive}
      x[i + 1] = a[i] - x[i] - x[i - 1];
      // {range}
      ok = x[i + 1] == 0 || x[i + 1] == 1;
    }
    // {answer}
    if (ok && x[n + 1] == 0) ans++;
  }
  cout << ans;
}
