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
    onLists("sort", [](vector<P> &v) { sort(ALL, byKey); });
    onLists("sort deque", [](vector<P> &w) { deque<P> v(w.begin(), w.end()); sort(v.rbegin(), v.rend(), byKey); addAll(v); });
    onLists("nth_element", [](vector<P> &v) { nth_element(v.begin(), v.begin() + rng() % (v.size() + 1), v.end(), byKey); });
    onLists("partial_sort", [](vector<P> &v) { partial_sort(v.begin(), v.begin() + (v.size() + 2) / 3, v.end(), byKey); });
    onLists("partition", [](vector<P> &v) { partition(ALL, [](P p) { return p.first % 2; }); });
    onLists("heap", [](vector<P> &v) { make_heap(ALL, byKey); addAll(v); sort_heap(ALL, byKey); });
    onLists("priority_queue", [](vector<P> &v) {
        priority_queue<P, vector<P>, bool (*)(P, P)> q(byKey);
        for (P p : v) { q.push(p); if (rng() % 3 == 0) add(q.top().second), q.pop(); }
        for (; !q.empty(); q.pop()) add(q.top().second);
    });
    onLists("multimap", [](vector<P> &v) { multimap<int, int> m(ALL); for (P p : v) add(m.find(p.first)->second); });
    onLists("random_shuffle", [](vector<P> &v) { random_shuffle(ALL); random_shuffle(ALL, [](int n) { return rng() % n; }); });
}
