#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/hash_policy.hpp>
using namespace std;
using namespace __gnu_pbds;

struct Mixed {
    size_t operator()(uint64_t x) const { return __builtin_bswap64(x * 0x9e3779b97f4a7c15); }
};

template <class Table> void exercise(Table table) {
    for (long long i = 0; i < 60; i++) table[i * i % 31 * 1000003] += i;
    for (int key : {0, 1}) cout << table.erase(key);
    cout << (table.find(2) == table.end()) << ' '
         << table.find(1000003)->second << ' ' << table.size() << ':';
    for (auto &each : table) cout << ' ' << each.first / 1000003;
    cout << '\n';
}

int main() {
    exercise(gp_hash_table<long long, int>());
    exercise(cc_hash_table<long long, int>());
    exercise(gp_hash_table<long long, int, Mixed>({}, {}, {}, {}, {1 << 10}));
    gp_hash_table<string, null_type> words;
    for (string word : {"red", "green", "red", "blue", "grey"}) cout << words.insert(word).second;
    for (auto &word : words) cout << ' ' << word;
    cout << '\n';
}
