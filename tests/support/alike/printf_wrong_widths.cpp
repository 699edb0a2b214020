#include <cstdio>
#include <cstring>

#define BIG 5000000000LL

int main() {
    long long a = 3, b = -4;
    int small = 7;
    /* 中文 */ printf("%d %d %d\n", a, b, BIG);
    printf("%d %d %s\n", small, strlen("four"), "after");
    printf("%lld %ld\n", small, a * BIG);
    printf("%d %d\n", a +
                          1, b);
}
