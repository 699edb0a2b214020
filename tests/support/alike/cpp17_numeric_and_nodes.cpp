// c++17
#include <bits/stdc++.h>
using namespace std;

int main() {
    cout << gcd(-12, 18LL) << ' ' << lcm(1L << 31, 3) << ' ' << clamp(15, 0, 10) << '\n';
    vector<int> a{3, 1, 4, 1, 5}, before(5);
    exclusive_scan(a.begin(), a.end(), before.begin(), 0);
    cout << before.back() << ' ' << reduce(a.begin(), a.end(), 0, bit_xor<>()) << '\n';
    set<int> small{1, 2, 3}, large{3, 4};
    large.merge(small);
    auto node = large.extract(1);
    node.value() = 9;
    large.insert(move(node));
    for (int x : large) cout << x << ' ';
    cout << "left " << small.size() << '\n';
}
