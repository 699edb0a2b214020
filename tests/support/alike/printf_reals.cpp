#include <bits/stdc++.h>
using namespace std;

int main() {
    printf("%.0f %.0f %.0f %.1f %.2f %.2f\n", 0.5, 1.5, 2.5, 0.25, 1.005, -0.001);
    printf("%f %lf %10.3f| %-10.3f| %010.3f\n", 3.14159f, 3.14159, 3.14159, 3.14159, -3.14159);
    printf("%e %.2E %g %g %g %#g\n", 12345.678, 1e-100, 100000.0, 1000000.0, 0.0001, 1.0);
    printf("%.20f %.0f %a\n", 0.1, 1e25, 1.0);
    printf("%.6Lf %Lg %.0Lf\n", 1.0L / 3, 1e100L, (long double)LLONG_MAX);
    printf("%f %f %5.1f\n", HUGE_VAL, -HUGE_VAL, NAN);
}
