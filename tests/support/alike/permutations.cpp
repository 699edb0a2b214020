#include <bits/stdc++.h>
using namespace std;

int main() {
    string s = "aabc";
    do cout << s << ' ';
    while (next_permutation(s.begin(), s.end()));
    cout << '\n' << prev_permutation(s.begin(), s.end()) << ' ';
    cout << s << '\n';
    rotate(s.begin(), s.begin() + 1, s.end());
    cout << s << ' ' << is_permutation(s.begin(), s.end(), "abca") << '\n';
    stable_partition(s.begin(), s.end(), [](char c) { return c == 'a'; });
    reverse(s.begin() + 1, s.end());
    cout << s << '\n';
}
