#include <bits/stdc++.h>
using namespace std;

struct Guard {
    int depth;
    ~Guard() { cout << '~' << depth << ' '; }
};
struct Found : runtime_error {
    using runtime_error::runtime_error;
};

void descend(int depth) {
    Guard guard{depth};
    if (depth == 3) throw Found("at " + to_string(depth));
    descend(depth + 1);
}

int main() {
    try {
        try {
            descend(0);
        } catch (int) {
            cout << "wrong handler\n";
        } catch (...) {
            cout << "passing on\n";
            throw;
        }
    } catch (const exception &error) {
        cout << error.what() << '\n';
    }
    for (int i = 0; i < 2; i++) try {
        if (i) throw "text";
        throw 42;
    } catch (int code) {
        cout << code << '\n';
    } catch (const char *text) {
        cout << text << '\n';
    }
}
