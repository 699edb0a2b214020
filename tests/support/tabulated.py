"""Programs that print wrong numbers with no error, to which the page and the command line are held.

So that one build serves, a program reads n and m, and m chooses a case. Each case is one line.
"""

from math import factorial
from typing import NamedTuple

ROWS = range(19, 35)


class Case(NamedTuple):
    """`right` is its true value at n. From n = `first` on it is in doubt, for the reason `kind`."""

    code: str
    right: object
    kind: str = ""
    first: int = ROWS.stop


def three(n):
    return 3**n


def wide(n):
    return factorial(min(n, 21))


MOD = 10**9 + 7
CPP_HEAD = """#include <bits/stdc++.h>
#define rep(i, n) for (int i = 1; i <= (n); i++)
using namespace std;
typedef long long ll;
using ull = unsigned long long;
const ll MOD = 1e9 + 7, INF = 1e18 + 7;
struct Node { int v; Node *next; Node operator*(const Node &o) const { return {v * o.v, 0}; } };
template <class T> T square(T a) { return a * a; }
int pool[1 << 4], *top = pool + 1;
bitset<2 * 8> bits;
double (*volatile root)(double) = sqrt;
int main() {
int n, m; scanf("%d%d", &n, &m); ll w = 1; rep(i, n) w *= 3;
"""
CPP = [
    Case("int f = 1; rep(i, n) f = 1LL*f*3; cout << f;", three, "narrow", 20),
    Case("int f = 1; rep(i, n) f *= 3LL; cout << f;", three, "narrow", 20),
    Case("int f = 0; f += square(1LL) * w; cout << f;", three, "narrow", 20),
    Case("int f = 0; f |= max(w, 1LL); cout << f;", three, "narrow", 20),
    Case("/* 强转 */ cout << (int)w + 0;", three, "narrow", 20),
    Case("cout << static_cast<int>(w);", three, "narrow", 20),
    Case("vector<ll> v{w}; cout << accumulate(v.begin(), v.end(), 0);", three, "narrow", 20),
    Case("short c = 0; rep(i, 1000 * n) c++; cout << c;", lambda n: 1000 * n, "narrow", 33),
    Case("ull f = 1; rep(i, min(n, 21)) f = f * i; cout << f;", wide, "wrap", 21),
    Case("unsigned u = 30; cout << u - n;", lambda n: 30 - n, "wrap", 31),
    Case("cout << (1 << min(n, 31));", lambda n: 2 ** min(n, 31), "shifted", 31),
    Case('printf("%d", w);', three, "format", 20),
    Case("cout << (ll)pow(3, n) % MOD;", lambda n: 3**n % MOD, "inexact", 34),
    Case('double d = 1; rep(i, n) d *= 3; printf("%.0f", d);', three, "inexact", 34),
    Case("string s; cout << (ll)root(n * n);", lambda n: n),
    Case("int x = 1; rep(i, n) x = 1LL*x*3 % MOD; cout << x;", lambda n: 3**n % MOD),
    Case("int x = 1; rep(i, n) x = (ll)x * 3 % MOD; cout << x;", lambda n: 3**n % MOD),
    Case("cout << (1ULL << (n + 23)) << endl;", lambda n: 2 ** (n + 23)),
    Case(
        "mt19937 r(n); vector<int> v(n, 2); shuffle(v.begin(), v.end(), r); "
        "unordered_map<string, int> c; string s; s += 'a'; ++c[s + \"*\"]; "
        "Node a{n, 0}, *p = &a; if (p) *top = square(*p).v; unsigned u = n; "
        'printf("%d", *top + (u & -u) / 64 + accumulate(v.begin(), v.end(), 0));',
        lambda n: n * n + 2 * n,
    ),
]
PYTHON_HEAD = "import math\nn, m = map(int, input().split())\nf = [1, 1.0]\n"
PYTHON = [
    Case("print(int(3 ** (n + 1) / 3))", three, "inexact", 34),
    Case("print(int(math.pow(3, n)) % 1000)", lambda n: 3**n % 1000, "inexact", 34),
    Case("print(int(3**n % (1e9 + 7)))", lambda n: 3**n % MOD, "inexact", 34),
    Case("f[f.pop(0) - 1] *= 3**n; print(f'{f[0]:.0f}')", three, "inexact", 34),
    Case("print(min(math.inf + 1, 3**n * int(n / n)))", three),
]


def program(head, cases):
    if head == PYTHON_HEAD:
        return head + "".join(f"if m == {m}: {case.code}\n" for m, case in enumerate(cases))
    return head + "".join(f"if (m == {m}) {{ {c.code} }}\n" for m, c in enumerate(cases)) + "}\n"


def assert_right_or_in_doubt(head, cases, rows, cells, doubts):
    """`doubts` are as in a stored table, or in the command line's JSON."""
    found = {}
    for doubt in doubts:
        for i, j in doubt["cells"]:
            found.setdefault((rows[i], j), set()).add((doubt["kind"], doubt["line"] or None))
    for m, case in enumerate(cases):
        for i, n in enumerate(rows):
            if n < case.first:
                assert (cells[i][m], found.get((n, m))) == (str(case.right(n)), None), (
                    case.code,
                    n,
                )
            else:
                assert cells[i][m].endswith("?"), (case.code, n)
                line = None if case.code.count("accumulate") else head.count("\n") + 1 + m
                assert found[n, m] == {(case.kind, line)}, (case.code, n)
