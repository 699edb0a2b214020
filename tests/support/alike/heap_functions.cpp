#include <bits/stdc++.h>
using namespace std;

void show(const vector<int> &v) {
    for (int x : v) cout << x << ' ';
    cout << is_heap(v.begin(), v.end()) << '\n';
}

int main() {
    vector<int> v{3, 1, 4, 15, 9, 2, 6, 5};
    make_heap(v.begin(), v.end());
    show(v);
    v.push_back(10);
    push_heap(v.begin(), v.end());
    show(v);
    pop_heap(v.begin(), v.end());
    v.pop_back();
    show(v);
    sort_heap(v.begin(), v.end());
    show(v);
}
