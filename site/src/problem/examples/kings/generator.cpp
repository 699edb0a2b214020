#include <bits/stdc++.h>
using namespace std;

int main() {
    srand(time(0));
    int n = rand() % 5 + 1;
    cout << n << " " << rand() % (n * n + 1) << "\n";
}
