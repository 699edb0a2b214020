#include <bits/stdc++.h>
using namespace std;

int main() {
    const double values[] = {0, -0.0, 2.5, 0.125, 1234567.0, 1e-5, 100000, 1.0 / 3, 1e21};
    auto row = [&] {
        for (double x : values) cout << x << ' ';
        cout << '\n';
    };
    row();
    cout << setprecision(12);
    row();
    cout << fixed << setprecision(2);
    row();
    cout << setprecision(0);
    row();
    cout << scientific << setprecision(3);
    row();
    cout << defaultfloat << showpoint;
    row();
}
