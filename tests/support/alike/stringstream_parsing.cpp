#include <bits/stdc++.h>
using namespace std;

int main() {
    istringstream in("10 20 30 x");
    vector<int> numbers{istream_iterator<int>(in), istream_iterator<int>()};
    cout << numbers.size() << ' ' << in.fail() << in.eof() << '\n';
    stringstream both;
    both << 12 << ':' << 5 << ':' << 7.25;
    int h, m;
    double s;
    char colon;
    both >> h >> colon >> m >> colon >> s;
    cout << h * 3600 + m * 60 + s << ' ' << both.eof() << '\n';
    both.clear();
    both.str("a,,b,");
    for (string field; getline(both, field, ',');) cout << '[' << field << ']';
    ostringstream out("abcdef");
    out << 12;
    cout << '\n' << out.str() << ' ' << out.tellp() << '\n';
}
