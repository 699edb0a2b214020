#include <bits/stdc++.h>
using namespace std;

void show(const vector<int> &v) {
    for (int x : v) cout << x << ' ';
    cout << "(" << v.size() << ")\n";
}

int main() {
    vector<int> v(4, 7);
    v.insert(v.begin() + 1, {1, 2, 3});
    v.emplace_back(9);
    show(v);
    v.erase(remove(v.begin(), v.end(), 7), v.end());
    show(v);
    v.resize(6, -1);
    show(vector<int>(v.rbegin(), v.rend()));
    v.assign(3, 5);
    cout << (v < vector<int>{5, 5, 6}) << (v == vector<int>{5, 5, 5}) << '\n';
    vector<vector<int>> grid(2, vector<int>(3));
    grid[1][2] = 4;
    grid[0].swap(v);
    for (auto &row : grid) show(row);
}
