#include <bits/stdc++.h>
using namespace std;

int main() {
    cout << sizeof(long) << sizeof(size_t) << sizeof(void *) << sizeof(ptrdiff_t) << sizeof(time_t)
         << sizeof(wchar_t) << ' ' << sizeof(long double) << '\n';
    cout << sizeof(int_fast16_t) << sizeof(uint_fast32_t) << sizeof(intmax_t) << '\n';
    cout << LONG_MAX << ' ' << numeric_limits<size_t>::max() << ' ' << (1L << 40) << '\n';
    cout << is_same<int64_t, long>::value << is_same<size_t, unsigned long>::value
         << is_same<uint64_t, unsigned long>::value << is_signed<char>::value << '\n';
    struct Node {
        char tag;
        Node *next;
        int value;
    };
    cout << sizeof(Node) << ' ' << CLOCKS_PER_SEC << ' ' << RAND_MAX << '\n';
}
