#include <bits/stdc++.h>
using namespace std;

struct Run {
    int from, to;
    mutable long long value;
    bool operator<(const Run &other) const { return from < other.from; }
};
set<Run> runs{{1, 100, 0}};

set<Run>::iterator split(int at) {
    auto it = prev(runs.upper_bound({at, 0, 0}));
    if (it->from == at) return it;
    Run whole = *it;
    runs.erase(it);
    runs.insert({whole.from, at - 1, whole.value});
    return runs.insert({at, whole.to, whole.value}).first;
}

int main() {
    for (int i = 1; i <= 4; i++) {
        auto end = split(50 + i * 7), it = split(i * 9);
        for (; it != end; ++it) it->value += 1LL << (i * 10);
    }
    for (auto &run : runs) printf("%d..%d %lld\n", run.from, run.to, run.value);
}
