// Prints a digest of each result that the standard leaves open.
#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> P;
unsigned long long digest;
void add(unsigned long long x) { digest = digest * 1000003 + x; }
template <class C> void addAll(const C &c) { for (auto &p : c) add(p.first), add(p.second); }
void show(const char *what) { printf("%s %llu\n", what, digest % 1000000007); digest = 0; }
bool byKey(P a, P b) { return a.first < b.first; }
mt19937 rng(1);
template <class F> void onLists(const char *what, F f) {
    for (int n = 0; n < 1500; n += 1 + n / 50)
        for (int keys : {2, 10, 1000, 0}) {
            vector<P> v;
            for (int i = 0; i < n; i++) v.push_back({keys ? rng() % keys : min(i, n - i), i});
            f(v);
            addAll(v);
        }
    show(what);
}
#define ALL v.begin(), v.end()
int main() {
    onLists("unordered_map", [](vector<P> &v) {
        unordered_map<int, int> m, assigned{{1, 2}, {40, 3}, {7, 1}};
        addAll(assigned);
        for (P p : v) { m[p.first * 37 - 500] = p.second; if (rng() % 4 == 0) m.erase(rng() % 99 * 37 - 500); }
        auto copy = m;
        assigned = m;
        copy[1] = assigned[2] = 1;
        addAll(m), addAll(copy), addAll(assigned);
        m.clear();
        m.insert(ALL);
        addAll(m);
    });
    onLists("reserve", [](vector<P> &v) {
        unordered_map<long long, int> m, sized(v.size() / 2), ranged(ALL);
        m.reserve(v.size() / 2);
        for (P p : v) m.emplace(p), sized.insert(p);
        addAll(m), addAll(sized), addAll(ranged);
    });
    onLists("unordered_set", [](vector<P> &v) {
        unordered_set<string> words;
        for (P p : v) words.insert(string(p.second % 20, 'x') + to_string(p.first));
        for (auto &w : words) add(w.size() + w.back());
    });
}
