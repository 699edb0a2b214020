#include <bits/stdc++.h>
using namespace std;

int n;

// 上面一行铺到了 top，下面一行铺到了 bottom。
// The top row is covered up to `top`, and the bottom row up to `bottom`.
long long ways(int top, int bottom) {
    if (top > n || bottom > n) return 0;
    if (top == n && bottom == n) return 1;
    if (top > bottom) swap(top, bottom);
    if (top < bottom) return ways(top + 2, bottom) + ways(top + 2, bottom + 1);
    return ways(top + 1, bottom + 1) + ways(top + 2, bottom + 2)  // dominoes
           + ways(top + 2, bottom + 1) + ways(top + 1, bottom + 2);  // an L
}

int main() {
    cin >> n;
    cout << ways(0, 0) % 10000 << "\n";
}
