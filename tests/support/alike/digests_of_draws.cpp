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
int main() {
    draws<mt19937>("mt19937");
    draws<mt19937_64>("mt19937_64");
    draws<default_random_engine>("default_random_engine");
}
