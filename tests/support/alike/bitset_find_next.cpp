#include <bits/stdc++.h>
using namespace std;

template <size_t N> void walk(const bitset<N> &bits) {
    size_t i = bits._Find_first();
    for (; i < N; i = bits._Find_next(i)) cout << i << ' ';
    cout << "then " << i << ' ' << bits._Find_next(N + 100) << '\n';
}

int main() {
    bitset<300> wide;
    walk(wide);
    for (int i : {0, 31, 32, 63, 64, 255, 299}) wide[i] = true;
    walk(wide);
    walk(bitset<10>(0x204));
    walk(bitset<64>(1ULL << 63));
    walk(bitset<128>().set(127));
}
