#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

struct Point {
    double x, y;
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    double operator^(Point other) const { return x * other.y - y * other.x; }
};

int main() {
    for (int n : {3, 4, 100}) {
        double area = 0, length = 0;
        Point last{1, 0};
        for (int i = 1; i <= n; i++) {
            Point next{cos(2 * M_PI * i / n), sin(2 * M_PI * i / n)}, side = next - last;
            area += (last ^ next) / 2;
            length += sqrt(pow(side.x, 2) + pow(side.y, 2));
            last = next;
        }
        cout << setw(4) << n << fixed << setprecision(9) << setw(14) << area;
        cout << ' ' << length << endl;
    }
}
