#include <bits/stdc++.h>
using namespace std;

template <class Number> void attempt() {
    Number x = 77;
    cin >> x;
    cout << x << " fail=" << cin.fail() << " eof=" << cin.eof();
    cin.clear();
    string rest;
    getline(cin, rest);
    cout << " rest=[" << rest << "]\n";
}

int main() {
    ios::sync_with_stdio(false);
    attempt<int>();
    attempt<int>();
    attempt<int>();
    attempt<short>();
    attempt<unsigned>();
    attempt<long>();
    attempt<long long>();
    attempt<int>();
    attempt<int>();
}
