#include <bits/stdc++.h>
using namespace std;

int n, clues[10005];

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> clues[i];

    int layouts = 0;
    cout << layouts << endl;
}
