// c++17
#include <bits/stdc++.h>
using namespace std;

optional<long> parse(string_view text) {
    long value;
    if (from_chars(text.data(), text.data() + text.size(), value).ec != errc()) return nullopt;
    return value;
}

int main() {
    for (string_view text : {"123456789012", "x", "-5z"}) cout << parse(text).value_or(-1) << ' ';
    cout << '\n';
    for (auto &item : vector<variant<int, string>>{1, "two"})
        visit([&](auto &value) { cout << item.index() << ':' << value << '\n'; }, item);
    try {
        cout << any_cast<int>(any(2.5));
    } catch (const bad_any_cast &) {
        cout << "not an int\n";
    }
}
