#include <bits/stdc++.h>
using namespace std;

int main() {
    for (unsigned long x : {1UL, 0x80000000UL, 0xF0F000000100UL, ~0UL}) {
        printf("%d %d %d ", __builtin_popcount(x), __builtin_popcountl(x), __builtin_popcountll(x));
        printf("%d %d %d ", __builtin_clz(x), __builtin_clzl(x), __builtin_clzll(x));
        printf("%d %d %d ", __builtin_ctzl(x), __builtin_ffsll(x), __builtin_parityl(x));
        printf("%lx\n", __builtin_bswap64(x));
    }
    long product;
    int sum;
    printf("%d ", __builtin_mul_overflow(1L << 31, 1L << 31, &product));
    printf("%d ", __builtin_mul_overflow(1L << 32, 1L << 31, &product));
    printf("%d\n", __builtin_add_overflow(INT_MAX, 1, &sum));
}
