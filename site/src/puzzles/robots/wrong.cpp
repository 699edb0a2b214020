#include <bits/stdc++.h>
using namespace std;

const int MOD = 9937;

int main() {
    int n;
    while (cin >> n) {
        int dances = 1;
        while (n--) dances = dances * 9 % MOD;
        cout << dances << endl;
    }
}
