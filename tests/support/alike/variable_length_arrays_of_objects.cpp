#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> children[n + 1];
    string names[n + 1];
    for (int i = 2, parent; i <= n && cin >> parent >> names[i]; i++) children[parent].push_back(i);
    function<void(int, int)> visit = [&](int node, int depth) {
        cout << string(depth, '-') << node << names[node] << '\n';
        for (int child : children[node]) visit(child, depth + 1);
    };
    visit(1, 0);
}
