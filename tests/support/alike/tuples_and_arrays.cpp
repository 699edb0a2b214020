#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<tuple<int, string, double>> rows{
        make_tuple(2, "b", 0.5), make_tuple(1, "z", 1.5), make_tuple(2, "a", 2.5)};
    sort(rows.begin(), rows.end());
    for (auto &row : rows) cout << get<0>(row) << get<1>(row) << get<double>(row) << '\n';
    int a = 0, b = 1;
    for (int i = 0; i < 10; i++) tie(a, b) = make_pair(b, a + b);
    cout << a << ' ' << b << '\n';
    set<array<int, 3>> triples{{1, 2, 3}, {1, 2, 0}, {0, 9, 9}};
    for (auto &t : triples) cout << t[0] << t[1] << t.back() << ' ';
    cout << max({3, 9, 4}) << ' ' << minmax({3, 9, 4}).first << '\n';
}
