#include <bits/stdc++.h>
using namespace std;

struct PairHash {
    size_t operator()(pair<int, int> p) const { return (size_t)p.first << 32 | p.second; }
};

int main() {
    unordered_map<long long, int> seen;
    seen.reserve(1024);
    seen.max_load_factor(0.25);
    for (long long i = 0; i < 3000; i++) seen[i * i % 1009 << 33]++;
    cout << seen.size() << ' ';
    cout << seen[0] << ' ';
    cout << seen.erase(1LL << 33) << '\n';
    unordered_set<pair<int, int>, PairHash> cells;
    for (int i = 0; i < 100; i++) cells.emplace(i % 6, i % 4);
    cout << cells.size() << ' ' << cells.count({1, 2}) << ' ' << PairHash()({3, 4}) << '\n';
    unordered_multiset<string> words{"a", "b", "a"};
    cout << words.count("a") << ' ' << hash<long long>()(-2) << ' ' << hash<int>()(-2) << '\n';
}
