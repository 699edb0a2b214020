#include <bits/stdc++.h>
using namespace std;

int main() {
    srand(time(0));
    int n = rand() % 9 + 1, m = rand() % 9 + 1, x, y;
    do {  // The knight leaves the start alone.
        x = rand() % (n + 1);
        y = rand() % (m + 1);
    } while (x + y == 0 || x * y == 2);
    cout << n << " " << m << " " << x << " " << y << "\n";
}
