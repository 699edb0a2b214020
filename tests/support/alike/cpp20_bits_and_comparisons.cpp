// c++20
#include <bits/stdc++.h>
using namespace std;

struct Point {
    int x, y;
    auto operator<=>(const Point &) const = default;
};

int main() {
    for (unsigned long x : {1UL, 1000UL, 1UL << 40})
        cout << popcount(x) << ' ' << bit_width(x) << ' ' << bit_ceil(x) << ' ' << countl_zero(x)
             << ' ' << rotr(x, 4) << '\n';
    set<Point> points{{.x = 2, .y = 1}, {1, 5}};
    cout << points.begin()->y << points.contains({2, 1}) << "prefix"s.starts_with("pre") << '\n';
    cout << midpoint(INT_MAX, INT_MAX - 4) << ' ' << numbers::pi << ' ';
    cout << bit_cast<long>(1.0) << '\n';
}
