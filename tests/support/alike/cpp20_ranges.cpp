// c++20
#include <bits/stdc++.h>
using namespace std;

void show(ranges::range auto &&items) {
    for (auto item : items) cout << item << ' ';
    cout << '\n';
}

int main() {
    vector<int> a{5, -3, 8, -1, 9, 2};
    ranges::sort(a, {}, [](int x) { return abs(x); });
    show(a | views::reverse);
    show(views::iota(1) | views::filter([](int x) { return x % 3; }) |
         views::transform([](int x) { return x * x; }) | views::take(5));
    show(span(a).subspan(1, 3));
    show(map<int, char>{{2, 'b'}, {1, 'a'}} | views::values);
    cout << erase_if(a, [](int x) { return x < 0; }) << ' ';
    cout << ssize(a) << ' ' << ranges::max(a) << '\n';
}
