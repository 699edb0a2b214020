#include <bits/extc++.h>
using namespace std;
using namespace __gnu_cxx;
using namespace __gnu_pbds;
#define int long long

tree<int, null_type, less_equal<int>, rb_tree_tag, tree_order_statistics_node_update> bag;

signed main() {
    for (int x : {5, 3, 5, 8, 5, 1, 3}) bag.insert(x);
    cout << bag.size() << ' ' << bag.order_of_key(5) << ' ' << bag.order_of_key(6) << '\n';
    cout << *bag.lower_bound(5) << ' ' << *bag.upper_bound(5) << '\n';
    cout << (bag.find(5) == bag.end());
    cout << bag.erase(5) << '\n';
    bag.erase(bag.upper_bound(5));
    bag.erase(bag.find_by_order(0));
    bag.erase(bag.find(3));
    for (int x : bag) cout << x << ' ';
    cout << '\n';
}
