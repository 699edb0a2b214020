#include <bits/stdc++.h>
using namespace std;

// 入栈、出栈的操作序列不同，出栈顺序就不同。
// Each different series of pushes and pops gives a different order.
long long orders(int waiting, int stacked) {
    if (waiting == 0) return 1;
    return orders(waiting - 1, stacked + 1) + (stacked ? orders(waiting, stacked - 1) : 0);
}

int main() {
    int n;
    cin >> n;
    cout << orders(n, 0) << "\n";
}
