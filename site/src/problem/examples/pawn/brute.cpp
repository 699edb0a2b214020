#include <bits/stdc++.h>
using namespace std;

int n, m, x, y;

bool blocked(int i, int j) {
    return (i == x && j == y) || abs((i - x) * (j - y)) == 2;
}

long long routes(int i, int j) {
    if (i > n || j > m || blocked(i, j)) return 0;
    return i == n && j == m ? 1 : routes(i + 1, j) + routes(i, j + 1);
}

int main() {
    cin >> n >> m >> x >> y;
    cout << routes(0, 0) << "\n";
}
