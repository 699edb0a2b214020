#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int a;
    long long b;
    unsigned long long c;
    double d;
    char e;
    string f;
    while (cin >> a >> b >> c >> d >> e >> f)
        cout << a << '|' << b << '|' << c << '|' << d << '|' << e << '|' << f << '\n';
    cout << cin.eof() << cin.fail() << cin.bad() << endl;
}
