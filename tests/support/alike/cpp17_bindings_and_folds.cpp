// c++17
#include <bits/stdc++.h>
using namespace std;

template <class... Values> void print(const Values &...values) {
    ((cout << values << ' '), ...) << '\n';
}

template <class T> int depth(const T &value) {
    if constexpr (is_arithmetic_v<T>) return 0;
    else return 1 + depth(value[0]);
}

int main() {
    map<string, pair<int, int>> places{{"b", {1, 2}}, {"a", {3, 4}}};
    for (auto &[name, place] : places) print(name, place.first * place.second);
    if (auto [it, added] = places.try_emplace("a", 0, 0); !added) print("kept", it->second.first);
    vector grid(2, vector(3, 7LL));
    print(depth(grid), size(grid[0]), apply([](int a, int b) { return a - b; }, pair(5, 2)));
}
