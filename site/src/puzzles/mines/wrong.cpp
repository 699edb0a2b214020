#include <bits/stdc++.h>
using namespace std;

int n, clues[10005], cells[10005];

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> clues[i];

    int layouts = 0;
    for (cells[1] = 0; cells[1] <= 1; cells[1]++) {
        bool fits = true;
        for (int i = 1; i < n; i++) {
            cells[i + 1] = clues[i] - cells[i] - cells[i - 1];
            if (cells[i + 1] < 0 || cells[i + 1] > 1) fits = false;
        }
        layouts += fits;
    }
    cout << layouts << endl;
}
