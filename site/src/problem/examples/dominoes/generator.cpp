#include <bits/stdc++.h>
using namespace std;

int main() {
    srand(time(0));
    cout << rand() % 5 + 1 << " ";
    cout << rand() % 6 + 1 << "\n";
}
