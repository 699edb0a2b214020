#include <bits/stdc++.h>
using namespace std;

int main() {
    int h, w;
    cin >> h >> w;
    // 第 i 位表示第 i 行的下一格是否已被覆盖。
    // Bit i says whether the next cell of row i is already covered.
    vector<long long> f(1 << h);
    f[0] = 1;
    for (int cell = 0; cell < h * w; cell++) {
        int bit = 1 << cell % h;
        vector<long long> g(1 << h);
        for (int mask = 0; mask < 1 << h; mask++) {
            g[mask ^ bit] += f[mask];
            if (cell % h + 1 < h && !(mask & bit * 3)) g[mask | bit * 2] += f[mask];
        }
        f = g;
    }
    // 只有一行时，只有一种铺法。
    // A single row can be covered in only one way.
    cout << (h == 1 ? 1 : f[0]) << "\n";
}
