#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<long long> a(6), b(6);
    iota(a.begin(), a.end(), 1000000000);
    cout << accumulate(a.begin(), a.end(), 0LL) << ' ';
    cout << accumulate(a.begin(), a.end(), 0.5) << '\n';
    partial_sum(a.begin(), a.end(), b.begin());
    copy(b.begin(), b.end(), ostream_iterator<long long>(cout, " "));
    adjacent_difference(a.begin(), a.end(), b.begin());
    cout << '\n' << inner_product(a.begin(), a.end(), b.begin(), 0LL) << '\n';
    auto ends = minmax_element(b.begin(), b.end());
    cout << ends.first - b.begin() << ' ' << ends.second - b.begin() << '\n';
    cout << __gcd(12, 18) << ' ' << __gcd(-12, 18) << ' ' << __gcd(0LL, 1LL << 40) << '\n';
    cout << __lg(1) << ' ' << __lg(1000) << ' ' << __lg(1LL << 40) << '\n';
}
