#include <bits/stdc++.h>
using namespace std;

int main() {
    for (int n : {5, 16, 20, 60}) {
        vector<int> ids(n);
        iota(ids.begin(), ids.end(), 0);
        sort(ids.begin(), ids.end(), [](int a, int b) { return a * 5 % 4 > b * 5 % 4; });
        for (int id : ids) cout << id << ' ';
        cout << '\n';
    }
}
