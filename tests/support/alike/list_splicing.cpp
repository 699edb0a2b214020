#include <bits/stdc++.h>
using namespace std;

template <class List> void show(const List &items) {
    for (int x : items) cout << x << ' ';
    cout << '\n';
}

int main() {
    list<int> a{5, 1, 4, 1, 3}, b{9, 2, 6};
    a.splice(next(a.begin(), 2), b, b.begin());
    show(a);
    a.sort();
    a.merge(b);
    a.unique();
    a.remove_if([](int x) { return x % 3 == 0; });
    a.reverse();
    show(a);
    forward_list<int> f(a.begin(), a.end());
    f.insert_after(f.begin(), 8);
    f.pop_front();
    show(f);
}
