#include <bits/stdc++.h>
using namespace std;

int main() {
    bitset<1000> sums = 1;
    for (int weight : {3, 64, 65, 130, 500}) sums |= sums << weight;
    cout << sums.count() << ' ' << sums[197] << sums.test(198) << (~sums).count() << '\n';
    bitset<40> bits("1011");
    bits.set(39).flip(0).reset(1);
    cout << bits << ' ' << bits.to_ulong() << ' ' << (bits >> 36).to_ullong() << '\n';
    cout << bits.any() << bits.all() << (bits & ~bits).none() << ' ' << bitset<8>(-3).to_string()
         << ' ' << sizeof bits << '\n';
}
