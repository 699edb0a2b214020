#include <bits/stdc++.h>
using namespace std;

int h, w;
bool covered[400];  // column by column

long long ways(int cell) {
    if (cell == h * w) return 1;
    if (covered[cell]) return ways(cell + 1);
    long long total = 0;
    if (cell % h + 1 < h && !covered[cell + 1]) total += ways(cell + 2);
    if (cell + h < h * w) {
        covered[cell + h] = true;
        total += ways(cell + 1);
        covered[cell + h] = false;
    }
    return total;
}

int main() {
    cin >> h >> w;
    cout << ways(0) << "\n";
}
