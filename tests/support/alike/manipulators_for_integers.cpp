#include <bits/stdc++.h>
using namespace std;

int main() {
    cout << setw(6) << 42 << '|' << left << setw(6) << 42 << '|' << 42 << '\n';
    cout << setfill('0') << right << setw(5) << -42 << ' ' << internal << setw(5) << -42 << '\n';
    cout << hex << 255 << ' ' << -1 << ' ' << -1L << ' ' << showbase << uppercase << 255 << '\n';
    cout << oct << 8 << ' ' << 0 << dec << ' ' << showpos << 5 << ' ' << 0 << ' ' << 5u << '\n';
    cout << noshowpos << boolalpha << true << ' ' << noboolalpha << true << '\n';
    cout << setfill('.') << right << setw(8) << "text" << setw(3) << 'c' << (uint8_t)65 << '\n';
}
