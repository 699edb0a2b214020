#include <bits/stdc++.h>
using namespace std;

char buffer[16], *from, *to;

inline int next_char() {
    if (from == to) to = (from = buffer) + fread(buffer, 1, sizeof buffer, stdin);
    return from == to ? EOF : *from++;
}

bool read(long long &x) {
    int c = next_char(), sign = 1;
    for (; c != EOF && !isdigit(c); c = next_char())
        if (c == '-') sign = -1;
    if (c == EOF) return false;
    for (x = 0; isdigit(c); c = next_char()) x = (x << 3) + (x << 1) + (c ^ 48);
    x *= sign;
    return true;
}

void write(long long x) {
    if (x < 0) putchar_unlocked('-'), x = -x;
    if (x > 9) write(x / 10);
    putchar_unlocked('0' + x % 10);
}

int main() {
    for (long long x; read(x); fwrite("\n", 1, 1, stdout)) write(x * 2);
}
