#include <bits/stdc++.h>
using namespace std;

void attempt(const function<void()> &action) {
    try {
        action();
        puts("nothing");
    } catch (const out_of_range &) {
        puts("out_of_range");
    } catch (const invalid_argument &) {
        puts("invalid_argument");
    } catch (const length_error &) {
        puts("length_error");
    } catch (const exception &) {
        puts("another");
    }
}

int main() {
    attempt([] { cout << vector<int>(3).at(3); });
    attempt([] { cout << map<int, int>().at(0); });
    attempt([] { cout << string("abc").substr(4); });
    attempt([] { cout << stoi("x"); });
    attempt([] { cout << stoi("3000000000"); });
    attempt([] { stol("3000000000"); });
    attempt([] { vector<int>().reserve(-1); });
    attempt([] { bitset<4>("12"); });
    attempt(nullptr);
    attempt([] {
        cin.exceptions(ios::failbit);
        int x;
        cin >> x;
    });
}
