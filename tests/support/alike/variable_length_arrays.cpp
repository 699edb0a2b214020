#include <bits/stdc++.h>
using namespace std;

void round_of(int n) {
    int empty[n] = {}, zero[n + 1] = {0};
    long long grid[n][n + 1] = {};
    bool seen[n] = {false};
    cout << accumulate(empty, empty + n, 0) << accumulate(zero, zero + n + 1, 0)
         << grid[n - 1][n] << count(seen, seen + n, true) << ' ' << sizeof grid << '\n';
    // The next round gets this stack, and must find it cleared again.
    for (int i = 0; i < n; i++) empty[i] = zero[i] = grid[i][n] = seen[i] = true;
    cout << accumulate(empty, empty + n, 0) + zero[0] + grid[0][n] + seen[0] << '\n';
}

int main() {
    for (int n; cin >> n;) round_of(n);
}
