// c++17
#include <bits/stdc++.h>
using namespace std;

template <auto Mod> struct Modular {
    static inline int products = 0;
    long long value;
    Modular(long long x = 0) : value((x % Mod + Mod) % Mod) {}
    friend Modular operator*(Modular a, Modular b) { return products++, a.value * b.value; }
    friend istream &operator>>(istream &in, Modular &m) { return in >> m.value; }
    friend ostream &operator<<(ostream &out, Modular m) { return out << m.value; }
};

constexpr auto BITS = [] {
    array<int, 256> table{};
    for (int i = 1; i < 256; i++) table[i] = table[i / 2] + i % 2;
    return table;
}();

int main() {
    Modular<998'244'353> x;
    istringstream("123456789") >> x;
    for (int i = 0; i < BITS[0b1011]; i++) cout << (x = x * x * -1) << '\n';
    cout << x.products << '\n';
}
