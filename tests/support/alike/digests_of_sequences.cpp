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
int main() {
    onLists("growth", [](vector<P> &v) {
        add(v.capacity()); v.resize(v.size() * 3 / 2); add(v.capacity());
        v.insert(v.end(), 100, P()); add(v.capacity()); v.assign(v.capacity() + 1, P()); add(v.capacity());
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
}
