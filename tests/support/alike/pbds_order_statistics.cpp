#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;

template <class T>
using Ranked = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;

int main() {
    Ranked<pair<int, int>> seen;
    long long inversions = 0;
    for (int i = 0; i < 1000; i++) {
        int value = i * 7919 % 101;
        inversions += seen.size() - seen.order_of_key({value, i});
        seen.insert({value, i});
    }
    cout << inversions << ' ' << seen.find_by_order(500)->first << '\n';
    Ranked<int> low, high;
    for (int x : {50, 10, 40, 20, 30}) low.insert(x);
    for (int x : {20, 21}) cout << low.erase(x);
    cout << (low.find_by_order(4) == low.end()) << '\n';
    low.split(30, high);
    cout << low.size() << ' ' << *high.begin() << ' ' << *--low.end() << '\n';
    high.join(low);
    for (auto it = high.rbegin(); it != high.rend(); ++it) cout << *it << ' ';
    cout << low.empty() << '\n';
}
