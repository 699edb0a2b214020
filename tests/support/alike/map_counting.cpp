#include <bits/stdc++.h>
using namespace std;

int main() {
    map<string, int> times;
    multimap<size_t, string> by_length;
    for (string word; cin >> word;)
        if (!times[word]++) by_length.emplace(word.size(), word);
    for (auto &each : times) cout << each.first << '=' << each.second << ' ';
    cout << '\n';
    auto range = by_length.equal_range(3);
    for (auto it = range.first; it != range.second; ++it) cout << it->second << ' ';
    cout << '\n' << times.insert({"the", 0}).second << ' ';
    cout << times.count("cow") << '\n';
    map<pair<int, int>, vector<int>> cells;
    cells[{1, 2}].push_back(3);
    cells[{0, 9}];
    cout << cells.size() << ' ' << cells.begin()->first.second << '\n';
}
