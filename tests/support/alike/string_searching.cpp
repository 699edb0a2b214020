#include <bits/stdc++.h>
using namespace std;

int main() {
    string s = "abracadabra";
    cout << s.find("bra") << ' ' << s.rfind("bra") << ' ' << s.find_first_of("cd") << ' '
         << s.find_last_not_of("ar") << '\n';
    cout << s.find('z') << ' ' << (int)s.find('z') << ' ' << (s.find('z') == -1) << '\n';
    unsigned narrow = s.find('z');
    cout << narrow << ' ' << (size_t(narrow) == string::npos) << '\n';
    s.replace(1, 3, "--").insert(0, 2, '*').erase(8);
    cout << s << ' ' << s.substr(3) << ' ' << s + string(30, '.') + 'x' << '\n';
    cout << (s < "+") << (string("10") < "9") << (string("\xe4") > "z") << '\n';
}
