#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    deque<int> window;
    for (int i = 0; i < n; i++) {
        while (!window.empty() && a[window.back()] >= a[i]) window.pop_back();
        window.push_back(i);
        if (window.front() <= i - k) window.pop_front();
        if (i >= k - 1) cout << a[window.front()] << " \n"[i == n - 1];
    }
    deque<int> d;
    for (int i = 0; i < 5000; i++) i % 2 ? d.push_front(i) : d.push_back(i);
    d.erase(d.begin() + 10, d.end() - 10);
    cout << d.size() << ' ' << d[9] << ' ' << d[10] << '\n';
}
