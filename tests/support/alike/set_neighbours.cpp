#include <bits/stdc++.h>
using namespace std;

int main() {
    set<int> s{20, 10, 40, 30};
    for (int x : {20, 25}) cout << s.insert(x).second << '\n';
    for (int x : {11, 25, 39})
        cout << *prev(s.lower_bound(x)) << ' ' << *s.upper_bound(x) << '\n';
    for (auto it = s.begin(); it != s.end();) it = *it % 20 ? next(it) : s.erase(it);
    cout << s.size() << ' ' << *s.begin() << ' ' << *s.rbegin() << '\n';
    multiset<int, greater<int>> bag{1, 3, 3, 3, 2, 2};
    bag.erase(bag.find(3));
    cout << bag.erase(2) << ' ';
    cout << bag.count(3) << ' ' << *bag.lower_bound(2) << '\n';
}
