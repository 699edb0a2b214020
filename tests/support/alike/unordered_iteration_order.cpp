#include <bits/stdc++.h>
using namespace std;

int main() {
    unordered_map<int, int> squares;
    for (int x : {5, 1, 18, 3, 14, 27}) squares[x] = x * x;
    for (auto &each : squares) cout << each.first << ' ';
    cout << '\n';
    unordered_set<int> many;
    for (int i = 0; i < 30; i++) many.insert(i * 37 % 101);
    for (int x : many) cout << x << ' ';
    cout << '\n';
    for (auto &word : unordered_set<string>{"red", "green", "blue", "grey"}) cout << word << ' ';
    cout << '\n';
}
