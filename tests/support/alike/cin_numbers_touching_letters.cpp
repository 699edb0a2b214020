#include <bits/stdc++.h>
using namespace std;

template <class Number> void attempt() {
    Number x = 77;
    string rest;
    bool read = bool(cin >> x);
    cin.clear();
    getline(cin, rest);
    cout << read << ' ' << x << " [" << rest << "]\n";
}

int main() {
    for (int i = 0; i < 4; i++) attempt<int>();
    for (int i = 0; i < 4; i++) attempt<double>();
}
