#include <bits/stdc++.h>
using namespace std;

int main() {
    float narrow = 0;
    double wide = 0;
    for (int i = 1; i <= 10000; i++) narrow += 1.0f / i, wide += 1.0 / i;
    printf("%.9f %.17f\n", narrow, wide);
    printf("%d %d %.0f\n", 0.1 + 0.2 == 0.3, int(0.29 * 100), (double)9007199254740993LL);
    cout << DBL_MAX << ' ' << DBL_EPSILON << ' ' << numeric_limits<double>::denorm_min() << '\n';
    double far[2];
    memset(far, 0x7f, sizeof far);
    cout << far[0] << ' ' << far[0] * far[1] << ' ' << isnan(sqrt(-wide)) << '\n';
}
