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
template <class E> void draws(const char *what) {
    E e(7);
    for (int i = 0; i < 300; i++) {
        add(uniform_int_distribution<int>(-5, i)(e));
        add(uniform_int_distribution<int>(3, 3)(e));
        add(uniform_int_distribution<int>(INT_MIN, INT_MAX)(e));
        add(uniform_int_distribution<int>(0, 2000000000)(e));
        add(uniform_int_distribution<char>('a', 'z')(e));
        add(uniform_int_distribution<long long>(-1e18, 1e18)(e));
        add(uniform_int_distribution<unsigned long long>()(e));
        add(uniform_real_distribution<double>(1, 9)(e) * 1e15);
        add(bernoulli_distribution(0.3)(e));
    }
    normal_distribution<double> normal(100, 2);
    for (int i = 0; i < 9; i++) add(normal(e) * 1e6);
    vector<P> big(70000);
    for (int i = 0; i < 70000; i++) big[i].first = i;
    shuffle(big.begin(), big.end(), e);
    addAll(big);
    onLists(what, [&](vector<P> &v) { shuffle(v.begin(), v.end(), e); });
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
    onLists("growth", [](vector<P> &v) {
        add(v.capacity()); v.resize(v.size() * 3 / 2); add(v.capacity());
        v.insert(v.end(), 100, P()); add(v.capacity()); v.assign(v.capacity() + 1, P()); add(v.capacity());
    });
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
    onLists("bitset", [](vector<P> &v) {
        bitset<1000> b;
        for (P p : v) b[p.first] = 1;
        for (size_t i = b._Find_first(); i < 1000; i = b._Find_next(i)) add(i);
        stringstream text;
        text << b << " 101x";
        text >> b, add(b.count()), text >> b, add(b.to_ulong()), add(!(text >> b));
    });
    onLists("basic_string", [](vector<P> &v) {
        basic_string<P> pairs;
        basic_string<int> numbers;
        for (P p : v) pairs += p, numbers += p.first;
        addAll(pairs + pairs);
        for (int x : numbers + numbers) add(x);
    });
    onLists("unordered_multiset", [](vector<P> &v) {
        unordered_multiset<int> m;
        for (P p : v) m.insert(p.first);
        auto c = m;
        for (P p : v) add(c.count(p.first));
    });
    draws<mt19937>("mt19937");
    draws<mt19937_64>("mt19937_64");
    draws<default_random_engine>("default_random_engine");
}
