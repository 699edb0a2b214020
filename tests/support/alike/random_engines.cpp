#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 narrow(2024);
    mt19937_64 wide(2024);
    minstd_rand small(7);
    default_random_engine usual(7);
    for (int i = 0; i < 3; i++)
        cout << narrow() << ' ' << wide() << ' ' << small() << ' ' << usual() << '\n';
    cout << sizeof(narrow()) << ' ' << (narrow() << 20) << '\n';
    cout << narrow() % 10 - 20 << '\n';
    seed_seq seeds{1, 2, 3};
    narrow.seed(seeds);
    narrow.discard(1000);
    cout << narrow() << ' ' << mt19937::max() << '\n';
}
