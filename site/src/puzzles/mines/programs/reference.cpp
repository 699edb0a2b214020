#include <bits/stdc++.h>
using namespace std;
// {state}
int n, a[10005], F[10005][2][2];

int main() {
  cin >> n;
  for (int i = 1; i <= n; i++) cin >> a[i];
  // {boundary}
  F[1][0][0] = F[1][1][0] = 1;
  for (int i = 1; i <= n; i++)
    for (int j = 0; j < 2; j++)
      for (int k = 0; k < 2; k++)
        for (int t = 0; t < 2; t++)
          // {transition}
          if (k + j + t == a[i])
            F[i + 1][t][j] += F[i][j][k];
  // {answer}
  cout << F[n + 1][0][0] + F[n + 1][0][1];
}
