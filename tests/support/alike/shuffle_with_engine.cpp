#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 engine(5);
    for (string letters : {"abcdefghij", "abcdefghijk", "ab"}) {
        shuffle(letters.begin(), letters.end(), engine);
        cout << letters << '\n';
    }
    cout << engine() << '\n';
}
