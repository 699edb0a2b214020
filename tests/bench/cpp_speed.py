"""The time that the page reports for a program, beside the same program built by `g++ -O2`."""

import subprocess
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from bench.common import table, timed_visit
from support.problems import create, drop, rows, run

ROUNDS = 5
COUNT = 10**6
HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n"
BY_CIN = "int n; cin >> n; for (int x; n-- && cin >> x;) cout << x + 1 << '\\n';"
STREAMS = {
    "`cin`, `cout`": f"int main() {{ {BY_CIN} }}",
    "the same, unsynced": f"int main() {{ ios::sync_with_stdio(false); cin.tie(0); {BY_CIN} }}",
    "`scanf`, `printf`": """int main() {
        int n, x;
        for (scanf("%d", &n); n-- && scanf("%d", &x);) printf("%d\\n", x + 1);
    }""",
    "`getchar`, `putchar`": """int get() {
        int x = 0;
        for (int c; (c = getchar()) >= '0';) x = x * 10 + (c - '0');
        return x;
    }
    void put(int x) { if (x > 9) put(x / 10); putchar('0' + x % 10); }
    int main() { for (int n = get(); n--;) put(get() + 1), putchar('\\n'); }""",
}
ALGORITHMS = {
    "segment tree": """const int N = 1 << 18;
    long long sum[2 * N], lazy[2 * N];
    long long add(int at, int low, int high, int from, int to, int more) {
        if (to < low || high < from) return 0;
        if (from <= low && high <= to)
            return lazy[at] += more, sum[at] += 1LL * more * (high - low + 1);
        int middle = (low + high) / 2, shared = min(to, high) - max(from, low) + 1;
        sum[at] += 1LL * more * shared;
        return lazy[at] * shared + add(2 * at, low, middle, from, to, more)
            + add(2 * at + 1, middle + 1, high, from, to, more);
    }
    int main() {
        mt19937 draw(1);
        long long all = 0;
        for (int i = 0; i < 600000; i++) {
            int a = draw() % N, b = draw() % N;
            all ^= add(1, 0, N - 1, min(a, b), max(a, b), i % 100);
        }
        cout << all;
    }""",
    "knapsack in `main`": """long long best[100001];
    int main() {
        mt19937 draw(1);
        for (int i = 0; i < 3000; i++) {
            int weight = draw() % 1000 + 1, worth = draw() % 1000000;
            for (int j = 100000; j >= weight; j--) best[j] = max(best[j], best[j - weight] + worth);
        }
        cout << best[100000];
    }""",
    "`set` and `sort`": """int main() {
        mt19937 draw(1);
        vector<int> all(2000000);
        for (int &x : all) x = draw() % 1000000000;
        set<int> some(all.begin(), all.begin() + 400000);
        sort(all.begin(), all.end());
        cout << all[1000000] << ' ' << *some.lower_bound(500000000);
    }""",
    "Dijkstra": """const int N = 300000;
    vector<pair<int, int>> edges[N];
    int main() {
        mt19937 draw(1);
        for (int i = 0; i < 5 * N; i++) {
            int to = draw() % N;
            edges[i % N].push_back({to, draw() % 1000});
        }
        vector<long long> far(N, 1e18);
        priority_queue<pair<long long, int>> next;
        for (next.push({far[0] = 0, 0}); !next.empty();) {
            auto top = next.top();
            next.pop();
            if (-top.first > far[top.second]) continue;
            for (auto edge : edges[top.second])
                if (edge.second - top.first < far[edge.first])
                    next.push({-(far[edge.first] = edge.second - top.first), edge.first});
        }
        cout << far[N / 2];
    }""",
    "powers modulo a prime": """const int P = 998244353;
    int main() {
        long long all = 0;
        for (int i = 1; i <= 2000000; i++) {
            long long result = 1, base = i;
            for (int e = P - 2; e; e /= 2, base = base * base % P)
                if (e % 2) result = result * base % P;
            all += result;
        }
        cout << all;
    }""",
}


def natively(folder):
    with (folder / "1.in").open() as given, (folder / "1.out").open("w") as printed:
        start = perf_counter()
        subprocess.run([folder / "a.out"], stdin=given, stdout=printed, check=True)
        return 1000 * (perf_counter() - start)


def row(visitor, name, body, given):
    """Each round is a new run of Judge, so each is the first that its program makes."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "a.cpp").write_text(HEAD + body)
        (folder / "1.in").write_text(given)
        subprocess.run(["g++", "-O2", "-w", "a.cpp"], cwd=folder, check=True)
        natively(folder)
        create(visitor, name, HEAD + body)
        visitor.fill("time-limit", "5000")
        drop(visitor, {"1.in": given, "1.out": (folder / "1.out").read_text()}, 1)
        rounds = []
        for _ in range(ROUNDS):
            run(visitor)
            assert rows(visitor)[0][1] == "accepted"
            shown = visitor.get("[data-testid=test-row] .number:has(+ .number)")
            rounds.append((natively(folder), int(shown.removesuffix(" ms"))))
    native, page = map(median, zip(*rounds, strict=True))
    return [name, f"{native:.0f}", f"{page:.0f}", f"{page / native:.2f}"]


def measure(browser, host):
    rng = Random(1)
    numbers = f"{COUNT}\n" + "".join(f"{rng.randrange(10**9)}\n" for _ in range(COUNT))
    programs = [(*each, numbers) for each in STREAMS.items()]
    programs += ((*each, "\n") for each in ALGORITHMS.items())
    with timed_visit(browser, f"{host.url}#/own/judge") as visitor:
        measured = [row(visitor, *program) for program in programs]
    return table(["program", "g++, ms", "page, ms", "ratio"], measured)
