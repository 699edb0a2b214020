#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> a{100, 7, 7, -3, 100, 42}, values = a;
    sort(values.begin(), values.end());
    auto sevens = equal_range(values.begin(), values.end(), 7);
    cout << sevens.second - sevens.first << binary_search(values.begin(), values.end(), 8) << '\n';
    values.erase(unique(values.begin(), values.end()), values.end());
    for (int x : a) cout << lower_bound(values.begin(), values.end(), x) - values.begin() << ' ';
    int falling[] = {9, 7, 7, 4, 1};
    cout << '\n' << upper_bound(falling, falling + 5, 7, greater<int>()) - falling << '\n';
    cout << *partition_point(falling, falling + 5, [](int x) { return x * x > 20; }) << '\n';
}
