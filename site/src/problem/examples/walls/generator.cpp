#include <bits/stdc++.h>
using namespace std;

int main() {
    srand(time(0));
    cout << rand() % 18 + 1 << "\n";
}
