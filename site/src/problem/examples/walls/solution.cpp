#include <bits/stdc++.h>
using namespace std;

int f[1000001] = {1, 1, 2, 5};

int main() {
    int n;
    cin >> n;
    for (int i = 4; i <= n; i++)
        f[i] = (3 * f[i - 1] - 2 * f[i - 2] + f[i - 3] - f[i - 4]) % 10000;
    cout << f[n] << "\n";
}
