#include <bits/stdc++.h>
using namespace std;

struct Student {
    string name;
    int score;
};

int main() {
    vector<Student> all{{"Li", 90}, {"Wang", 85}, {"Chen", 90}, {"Zhao", 85}, {"Sun", 99}};
    stable_sort(all.begin(), all.end(), [](auto &a, auto &b) { return a.score > b.score; });
    for (auto &each : all) cout << each.name << ' ';
    int a[200];
    for (int i = 0; i < 200; i++) a[i] = i * 7919 % 211;
    nth_element(a, a + 100, a + 200);
    cout << '\n' << a[100] << '\n';
    partial_sort(a, a + 3, a + 200, greater<int>());
    cout << a[0] << ' ' << a[1] << ' ' << a[2] << '\n';
    sort(a, a + 200);
    cout << is_sorted(a, a + 200) << ' ' << a[17] << '\n';
}
