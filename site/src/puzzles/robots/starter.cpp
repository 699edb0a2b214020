#include <bits/stdc++.h>
using namespace std;

const int MOD = 9937;

int main() {
    int n;
    while (cin >> n) {
        int dances = n;
        cout << dances % MOD << endl;
    }
}
