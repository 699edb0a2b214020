#include <bits/stdc++.h>
using namespace std;

int main() {
    printf("[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%*d]\n", 42, 42, -42, 42, 42, 7, 4, 9);
    printf("%u %x %#X %#o %hd %hhu\n", -1, 255, 255, 8, (short)-2, (unsigned char)200);
    printf("%ld %lu %lld %llu %llx\n", LONG_MIN, ULONG_MAX, LLONG_MAX, ULLONG_MAX, 1ULL << 63);
    printf("%zu %td %" PRId64 " %" PRIu64 "\n", SIZE_MAX, PTRDIFF_MIN, INT64_MIN, UINT64_MAX);
    int written = printf("[%c] [%3c] [%8s] [%-8s] [%.2s] %%\n", 'a', 'b', "abc", "abc", "abc");
    char small[5];
    int wanted = snprintf(small, sizeof small, "%d", written * 100000);
    printf("%d %s\n", wanted, small);
}
