#include <bits/stdc++.h>
using namespace std;

long long factorial(int n) {
    return n ? n * factorial(n - 1) : 1;
}

int main() {
    int n;
    cin >> n;
    cout << factorial(2 * n) / factorial(n) / factorial(n + 1) << "\n";
}
