"""Problems of our own to stress-test, each with a wrong solution and its shortest counterexample.

A solution finds the words of its input in `s`. A generator in C++ is the body of main.
"""

from typing import NamedTuple


class Problem(NamedTuple):
    brute: str
    wrong: str
    python: str
    cpp: str
    shortest: str
    """One of the shortest counterexamples."""
    is_valid: object
    nodes: bool = False


def program(body):
    return f"import sys\ns = sys.stdin.read().split()\n{body}\n"


def cpp(body):
    return (
        "#include <bits/stdc++.h>\nusing namespace std;\n"
        "mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());\n"
        "int between(int a, int b) { return uniform_int_distribution<int>(a, b)(rng); }\n"
        f"int main() {{\nsrand(time(0));\n{body}\n}}\n"
    )


def counted(per_item, head=1, count=0):
    return lambda s: len(s) == head + per_item * int(s[count])


def is_tree(s):
    n, ends = int(s[0]), list(map(int, s[1:]))
    parts = [{node} for node in range(1, n + 1)]
    for edge in zip(ends[::2], ends[1::2], strict=True):
        joined = [part for part in parts if part & set(edge)]
        parts = [part for part in parts if part not in joined] + [set().union(*joined)]
    return len(ends) == 2 * (n - 1) and len(parts) == 1


def is_simple_graph(s):
    n, m, *ends = map(int, s)
    edges = {frozenset(edge) for edge in zip(ends[::2], ends[1::2], strict=True)}
    return len(edges) == m and all(len(edge) == 2 and max(edge) <= n for edge in edges)


ARRAY = "a = list(map(int, s[1:]))\n"
EDGES = """n = int(s[0]); e = list(map(int, s[{}:])); near = [[] for _ in range(n + 1)]
for u, v in zip(e[::2], e[1::2]): near[u].append(v); near[v].append(u)
def far(start):
    d = {{start: 0}}; queue = [start]
    for u in queue:
        for v in near[u]:
            if v not in d: d[v] = d[u] + 1; queue.append(v)
    return d
"""
GRID = "n, m = int(s[0]), int(s[1]); g = s[2:]\n"
ISLANDS = """seen = set(); count = 0
for cell in [(r, c) for r in range(n) for c in range(m) if g[r][c] == '#']:
    if cell in seen: continue
    count += 1; stack = [cell]
    for r, c in stack:
        if 0 <= r < n and 0 <= c < m and g[r][c] == '#' and (r, c) not in seen:
            seen.add((r, c)); stack += {}
print(count)"""
QUERIES = """n, q, *rest = map(int, s); a, asked = rest[:n], rest[n:]
for l, r in zip(asked[::2], asked[1::2]): print({})"""

PROBLEMS = {
    "largest sum": Problem(
        ARRAY + "print(max(sum(a[i:j + 1]) for j in range(len(a)) for i in range(j + 1)))",
        ARRAY + "best = run = a[0]\nfor x in a[1:]: run = x if x < 0 else max(run, 0) + x; "
        "best = max(best, run)\nprint(best)",
        "n = randint(1, 30); print(n); print(*[randint(-100, 100) for _ in range(n)])",
        'int n = rand() % 30 + 1; printf("%d\\n", n);'
        "for (int i = 1; i <= n; i++) printf(\"%d%c\", rand() % 201 - 100, i < n ? ' ' : 10);",
        "3\n2 -1 2\n",
        counted(1),
    ),
    "rising run": Problem(
        ARRAY + "f = []\nfor x in a: f.append(1 + max([0] + [k for k, y in zip(f, a) if y < x]))\n"
        "print(max(f))",
        ARRAY + "run = a[:1]\nfor x in a: run += [x] * (x > run[-1])\nprint(len(run))",
        "n = randint(1, 40); print(n); print(*[randint(1, 10**9) for _ in range(n)])",
        'int n = between(1, 40); cout << n << "\\n";'
        "for (int i = 1; i <= n; i++) cout << between(1, 1000000000) << (i < n ? ' ' : '\\n');",
        "3\n2 1 2\n",
        counted(1),
    ),
    "two arrays": Problem(
        ARRAY + "n = len(a) // 2\nprint(sum(x * y for x, y in zip(sorted(a[:n]), sorted(a[n:]))))",
        ARRAY + "n = len(a) // 2\nprint(sum(x * y for x, y in zip(sorted(a[:n]), a[n:])))",
        "n = randint(1, 20); print(n)\nfor _ in 'ab': print(*[randint(1, 1000) for _ in range(n)])",
        'int n = rng() % 20 + 1; cout << n << "\\n"; for (int k = 0; k < 2; k++)'
        "for (int i = 1; i <= n; i++) cout << rng() % 1000 + 1 << (i < n ? ' ' : '\\n');",
        "2\n1 2\n2 1\n",
        counted(2),
    ),
    "permutation": Problem(
        ARRAY + "k = 0\nfor i in range(len(a)):\n    while a[i] != i + 1: "
        "j = a[i] - 1; a[i], a[j] = a[j], a[i]; k += 1\nprint(k)",
        ARRAY + "print((sum(x != i for i, x in enumerate(a, 1)) + 1) // 2)",
        "n = randint(1, 25); p = list(range(1, n + 1)); shuffle(p); print(n); print(*p)",
        "int n = between(1, 25); vector<int> p(n); iota(p.begin(), p.end(), 1);"
        'std::shuffle(p.begin(), p.end(), rng); cout << n << "\\n";'
        "for (int i = 0; i < n; i++) cout << p[i] << (i + 1 < n ? ' ' : '\\n');",
        "4\n2 3 4 1\n",
        lambda s: sorted(map(int, s[1:])) == list(range(1, int(s[0]) + 1)),
    ),
    "string": Problem(
        "print(sum(s[0][i:].startswith('aba') for i in range(len(s[0]))))",
        "print(s[0].count('aba'))",
        "print(''.join(choices('abc', k=randint(1, 60))))",
        "for (int n = rand() % 60 + 1; n; n--) putchar('a' + rand() % 3); puts(\"\");",
        "ababa\n",
        lambda s: len(s) == 1 and set(s[0]) <= set("abc"),
    ),
    "grid": Problem(
        GRID + ISLANDS.format("[(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]"),
        GRID + ISLANDS.format("[(r + 1, c), (r, c + 1), (r, c - 1)]"),
        "n, m = randint(1, 8), randint(1, 8); print(n, m)\n"
        "for _ in range(n): print(''.join('#' if random() < 0.6 else '.' for _ in range(m)))",
        'int n = between(1, 8), m = between(1, 8); printf("%d %d\\n", n, m);'
        'while (n--) { for (int j = 0; j < m; j++) putchar(".#"[rand() % 2]); puts(""); }',
        "2 3\n#.#\n###\n",
        lambda s: [len(row) for row in s[2:]] == [int(s[1])] * int(s[0]),
    ),
    "tree": Problem(
        EDGES.format(1) + "print(max(max(far(u).values()) for u in range(1, n + 1)))",
        EDGES.format(1) + "d = sorted(far(1).values())\nprint(sum(d[-2:]))",
        "n = randint(2, 30); name = sample(range(1, n + 1), n); print(n)\n"
        "for v in range(1, n): print(name[randrange(v)], name[v])",
        'int n = between(2, 30); cout << n << "\\n";'
        'for (int v = 2; v <= n; v++) cout << rand() % (v - 1) + 1 << " " << v << "\\n";',
        "3\n1 2\n2 3\n",
        is_tree,
        nodes=True,
    ),
    "graph": Problem(
        EDGES.format(2) + "print(len({min(far(u)) for u in range(1, n + 1)}))",
        EDGES.format(2) + "print(max(n - len(e) // 2, 1))",
        "n = randint(2, 12); m = randint(1, min(n * (n - 1) // 2, 20)); edges = {}\n"
        "while len(edges) < m: edges[tuple(sorted(sample(range(1, n + 1), 2)))] = 1\n"
        "print(n, m)\nfor edge in edges: print(*edge)",
        "int n = between(2, 12), m = between(1, min(n * (n - 1) / 2, 20)); set<pair<int, int>> e;"
        "while ((int)e.size() < m) { int u = rand() % n + 1, v = rand() % n + 1;"
        'if (u < v) e.insert({u, v}); } cout << n << " " << m << "\\n";'
        'for (auto p : e) cout << p.first << " " << p.second << "\\n";',
        "4 3\n1 2\n1 3\n2 3\n",
        is_simple_graph,
        nodes=True,
    ),
    "queries": Problem(
        QUERIES.format("max(a[l - 1 : r])"),
        QUERIES.format("max(a[l - 1], a[r - 1], a[(l + r) // 2 - 1])"),
        "n, q = randint(1, 20), randint(1, 10); print(n, q)\n"
        "print(*[randint(1, 100) for _ in range(n)])\n"
        "for _ in range(q): l = randint(1, n); print(l, randint(l, n))",
        'int n = between(1, 20), q = between(1, 10); cout << n << " " << q << "\\n";'
        "for (int i = 1; i <= n; i++) cout << between(1, 100) << (i < n ? ' ' : '\\n');"
        "while (q--) { int l = rand() % n + 1, r = rand() % n + 1;"
        'cout << min(l, r) << " " << max(l, r) << "\\n"; }',
        "4 1\n1 1 2 1\n1 4\n",
        lambda s: len(s) == 2 + int(s[0]) + 2 * int(s[1]) and max(map(int, s[-2:])) <= int(s[0]),
    ),
}


def programs_of(problem):
    """The solution, the brute force and the generator, in Python."""
    return program(problem.wrong), program(problem.brute), f"from random import *\n{problem.python}"
