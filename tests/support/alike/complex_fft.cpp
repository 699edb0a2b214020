#include <bits/stdc++.h>
using namespace std;

using Signal = valarray<complex<double>>;

void transform(Signal &a, int sign) {
    size_t half = a.size() / 2;
    if (!half) return;
    Signal even = a[slice(0, half, 2)], odd = a[slice(1, half, 2)];
    transform(even, sign);
    transform(odd, sign);
    for (size_t i = 0; i < half; i++) {
        complex<double> turned = polar(1.0, sign * M_PI * i / half) * odd[i];
        a[i] = even[i] + turned;
        a[i + half] = even[i] - turned;
    }
}

int main() {
    Signal a{1, 2, 3, 4, 0, 0, 0, 0};
    transform(a, 1);
    a *= a;
    transform(a, -1);
    for (auto z : a) cout << lround(z.real() / 8) << ' ';
    complex<double> z(3, 4);
    cout << '\n' << z / conj(z) << ' ' << abs(z) << ' ' << arg(z) << '\n';
}
