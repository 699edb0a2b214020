#include <bits/stdc++.h>
using namespace std;

int main() {
    size_t used;
    cout << stoi("  -42abc", &used) << ' ';
    cout << used << ' ' << stol("9000000000") << ' ' << stoul("-1") << '\n';
    cout << stoi("ff", nullptr, 16) << ' ' << stoll("1011", nullptr, 2) << ' ';
    cout << stod("1e-3") << '\n';
    cout << to_string(7u) << ' ' << to_string(LONG_MIN) << ' ' << to_string(2.5) << '\n';
    cout << atoi("12x") << ' ' << atol("123456789012") << ' ' << atof(".5e1") << '\n';
    errno = 0;
    long clamped = strtol("99999999999999999999", nullptr, 10);
    cout << clamped << ' ' << (errno == ERANGE) << ' ' << strtoull("0x1F", nullptr, 0) << '\n';
}
