#include <bits/stdc++.h>
using namespace std;

int n, k;
vector<int> kings;

// 从第 first 格起，放完剩下的国王的方案数。
// The ways to put the remaining kings on cells from `first` on.
long long ways(int first) {
    if ((int)kings.size() == k) return 1;
    long long total = 0;
    for (int cell = first; cell < n * n; cell++) {
        bool alone = true;
        for (int king : kings)
            if (abs(king / n - cell / n) <= 1 && abs(king % n - cell % n) <= 1) alone = false;
        if (!alone) continue;
        kings.push_back(cell);
        total += ways(cell + 1);
        kings.pop_back();
    }
    return total;
}

int main() {
    cin >> n >> k;
    cout << ways(0) << "\n";
}
