#include <bits/stdc++.h>
using namespace std;

int main() {
    const double pi = acos(-1);
    printf("%.15f %.12f %.12f %.12f\n", pi, sin(pi / 6), atan2(-1, -1), hypot(3, 4));
    printf("%.12f %.12f %.12f %.12f\n", exp(1), log(10), log2(1000), lgamma(11));
    printf("%g %g %g %g %g %lld\n", floor(-2.5), ceil(-2.5), round(-2.5), rint(2.5), fmod(-7, 3),
           llround(1e15 + 0.5));
    int exact = 0;
    for (int i = 1; i <= 18; i++) exact += (int)log10(pow(10, i)) == i;
    for (int i = 1; i <= 40; i++) exact += (int)log2(1LL << i) == i;
    printf("%d %lld\n", exact, (long long)pow(3, 30));
    cout << abs(-2.5) << ' ' << abs(-5000000000LL) << ' ' << sqrt(2.0f) << '\n';
}
