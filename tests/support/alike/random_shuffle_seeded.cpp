#include <bits/stdc++.h>
using namespace std;

int main() {
    string letters = "abcdefghijkl";
    srand(42);
    for (int i = 0; i < 2; i++) {
        random_shuffle(letters.begin(), letters.end());
        cout << letters << '\n';
    }
    cout << rand() << '\n';
    random_shuffle(letters.begin(), letters.end(), [](int n) { return n / 2; });
    cout << letters << '\n';
}
