#include <bits/stdc++.h>
using namespace std;

int main() {
    string text = "x1=10, y22=-7, z=3";
    regex assignment(R"(([a-z]\d*)=(-?\d+))");
    for (sregex_iterator it(text.begin(), text.end(), assignment), end; it != end; ++it)
        cout << (*it)[1] << ' ' << (*it)[2] << ' ' << it->position() << '\n';
    cout << regex_replace(text, assignment, "$2:$1") << ' ';
    cout << regex_match(text, assignment) << '\n';
}
