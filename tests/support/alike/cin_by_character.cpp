#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    char grid[2][6], c;
    cin >> (grid[0] + 1) >> (grid[1] + 1);
    cout << grid[1] + 1 << grid[0][2] << ' ' << cin.get() << '\n';
    cin.get(c);
    cin.putback(c);
    int n;
    cin >> n >> noskipws >> c;
    cout << n << ' ' << int(c) << '\n';
    char block[4] = {};
    cin.read(block, 3);
    cout << block << '\n' << string(istreambuf_iterator<char>(cin), {});
    cout << cin.peek() << ' ';
    cout << cin.eof() << '\n';
}
