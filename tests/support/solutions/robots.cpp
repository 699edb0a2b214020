#include <algorithm>
#include <cstdio>
const int MOD = 9937;
int main() {
    int n;
    while (scanf("%d", &n) == 1) {
        int walks[4] = {1, 0, 0, 0}, ends[4] = {0, 1, 2, 3}, dances = 0;
        for (int step = 0; step < n; step++) {
            int all = walks[0] + walks[1] + walks[2] + walks[3], next[4];
            for (int k = 0; k < 4; k++) next[k] = (all - walks[3 - k]) % MOD;
            std::copy(next, next + 4, walks);
        }
        do {
            unsigned long long product = 1;
            for (int robot = 0; robot < 4; robot++) product *= walks[robot ^ ends[robot]];
            dances = (dances + product % MOD) % MOD;
        } while (std::next_permutation(ends, ends + 4));
        printf("%d\n", dances);
    }
}
