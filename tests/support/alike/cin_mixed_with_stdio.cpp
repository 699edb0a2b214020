#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b, c;
    cin >> a;
    if (scanf("%d", &b) != 1) return 1;
    cin >> c;
    cout << a << ' ';
    printf("%d ", b);
    cout << c;
    putchar('\n');
    cout << getchar() << ' ';
    cout << char(cin.peek());
    putchar(getchar());
    string rest;
    getline(cin, rest);
    puts(rest.c_str());
}
