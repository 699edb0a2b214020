#include <cstdio>
#include <map>
#include <set>

std::map<long, int> memo;

int steps(long n) {
    if (n == 1) return 0;
    if (memo.count(n)) return memo[n];
    int rest = steps(n % 2 ? 3 * n + 1 : n / 2);
    return memo[n] = rest + 1;
}

int main() {
    std::set<std::pair<int, long> > ranked;
    for (long n = 159480; n < 159490; n++) ranked.insert(std::make_pair(steps(n), n));
    printf("%d %ld\n", ranked.rbegin()->first, ranked.rbegin()->second);
    printf("%zu %ld\n", memo.size(), memo.rbegin()->first);
}
