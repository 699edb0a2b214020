#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> a{1, 2, 2, 5, 8}, b{2, 3, 5, 9};
    ostream_iterator<int> out(cout, " ");
    set_union(a.begin(), a.end(), b.begin(), b.end(), out);
    cout << '\n';
    set_intersection(a.begin(), a.end(), b.begin(), b.end(), out);
    cout << '\n';
    set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), out);
    cout << '\n' << includes(a.begin(), a.end(), b.begin(), b.begin() + 1) << '\n';
    copy(b.begin(), b.end(), back_inserter(a));
    inplace_merge(a.begin(), a.begin() + 5, a.end());
    copy(a.begin(), a.end(), out);
    cout << '\n';
}
