"""Solutions for the checker to judge. Each wrong one is a right one with one fault put in."""

from pathlib import Path
from typing import NamedTuple

from support.marks import in_full

PUZZLES = ("mines", "fill", "robots")


def right(puzzle, language):
    return (Path(__file__).parent / "solutions" / f"{puzzle}.{language}").read_text()


class Wrong(NamedTuple):
    """`name` is a known mistake or a verdict; `py` and `cpp` are (right text, wrong text)."""

    name: str
    smallest: str | None
    py: tuple | None
    cpp: tuple | None
    line: dict | None = None

    @property
    def is_mistake(self):
        return "." in self.name

    @property
    def puzzle(self):
        return self.name.split(".")[0] if self.is_mistake else "mines"

    def source(self, language):
        old, new = getattr(self, language)
        assert old in right(self.puzzle, language)
        return right(self.puzzle, language).replace(old, new)


def at_three(name, py, cpp, line=None):
    """A fault that strikes only strips of three clues or more."""
    return Wrong(
        name,
        "3\n0 0 0\n",
        ("print(", f"if n >= 3:\n    {py}\nprint("),
        ("    printf(", f"    if (n >= 3) {{ {cpp} }}\n    printf("),
        line,
    )


WRONG = [
    Wrong("mines.last_clue", "1\n0\n", (" and cells[-1] == 0", ""), (" && cells[n + 1] == 0", "")),
    Wrong(
        "mines.one_row",
        "1\n0\n",
        ("print(layouts)", "print(layouts if n > 1 else 2)"),
        (", layouts);", ", n > 1 ? layouts : 2);"),
    ),
    Wrong("mines.cell_range", "2\n0 0\n", ("in_range and ", ""), ("in_range && ", "")),
    Wrong(
        "mines.transition",
        "2\n2 0\n",
        (
            "append(clue - cells[-1] - cells[-2])",
            "append(0 if (clue, *cells[-2:]) == (0, 1, 1) else clue - cells[-1] - cells[-2])",
        ),
        (
            "- cells[i - 1];",
            "- cells[i - 1];\nif (i > 1 && !clues[i]"
            "&& cells[i - 1] == 1 && cells[i] == 1) cells[i + 1] = 0;",
        ),
    ),
    Wrong(
        "fill.tripling",
        "4 5\n",
        ("WIDER[n] *", "SQUARE[n] * factor *"),
        ("WIDER[n] *", "SQUARE[n] * factor *"),
    ),
    Wrong(
        "fill.first_rule",
        "3 3\n",
        (
            "print(",
            "import math\nways = math.factorial(n) ** 2 * pow(n + 1, m - n + 1, MOD)\nprint(",
        ),
        (
            "    std::cout",
            "ways = 1;\nfor (int d = 1; d < n + m; d++)\n"
            "ways = ways * (std::min({d, n, n + m - d}) + 1) % MOD;\nstd::cout",
        ),
    ),
    Wrong("fill.modulus", "2 19\n", ("ways % MOD", "ways"), ("ways % MOD", "ways")),
    Wrong(
        "fill.tall",
        "2 1\n",
        ("sorted(map(int, input().split()))", "map(int, input().split())\nm = max(n, m)"),
        ("if (n > m) std::swap(n, m);", ""),
    ),
    Wrong("fill.one_row", "1 3\n", ("2 if n == 1 else 3", "3"), ("n == 1 ? 2 : 3", "3")),
    Wrong("robots.zero", "0\n", ("range(n)", "range(n or 1)"), ("step < n;", "step < n || !step;")),
    Wrong(
        "robots.overflow",
        "7\n",
        (
            "+= walks[a] * walks[b ^ 1] * walks[c ^ 2] * walks[d ^ 3]",
            "+= walks[a] * walks[b ^ 1] * walks[c ^ 2] * walks[d ^ 3] % 2**32",
        ),
        ("unsigned long long", "unsigned"),
    ),
    Wrong(
        "robots.no_sharing",
        "2\n",
        ("dances % MOD", "9**n % MOD"),
        ("        printf(", "for (dances = 1; n--;) dances = dances * 9 % MOD;\nprintf("),
    ),
    Wrong(
        "robots.one_line", "0\n0\n", ("sys.stdin.read()", "input()"), ("while (scanf", "if (scanf")
    ),
    at_three("time_limit", "while True: pass", "for (volatile int i = 0;; i = 1) {}"),
    at_three(
        "memory_limit",
        "hog = [bytearray(b'x') * 2**20 for _ in range(2**11)]",
        "for (;;) { volatile char *page = new char[1 << 20];"
        "for (int i = 0; i < 1 << 20; i += 4096) page[i] = 1; }",
    ),
    at_three("output_limit", "while True: print('flood' * 100)", 'for (;;) puts("flood");'),
    at_three("runtime_error", "clues[n]", "*(volatile int *)0 = 1;", {"py": 11, "cpp": 16}),
    Wrong(
        "compile_error",
        None,
        ("layouts = 0", "layouts = = 0"),
        ("layouts = 0;", "layouts = = 0;"),
        {"py": 3, "cpp": 4},
    ),
]

QUICK = ("robots.zero", "runtime_error", "compile_error")
"""Naming a mistake does not depend on the runner, and a limit is slow to reach."""
EACH_WRONG = [wrong if wrong.name in QUICK else in_full(wrong) for wrong in WRONG]

FILL_SOLVER = (
    right("fill", "py").split("\n\n")[0]
    + """
def solve(text):
    n, m = sorted(map(int, text.split()))
    return (SQUARE[n] if n == m else WIDER[n] * pow(2 if n == 1 else 3, m - n - 1, MOD)) % MOD
"""
)

_STYLES = {
    "buffer": "import sys\nsys.stdout.buffer.write(b'%d' % solve(sys.stdin.buffer.read()))",
    "open(0)": "with open(0) as file: text = file.read()\nprint(solve(text), file=open(1, 'w'))",
    "descriptors": "import os\nos.write(1, b'%d' % solve(os.read(0, os.fstat(0).st_size)))",
    "game.in": "open('game.out', 'w').write(str(solve(open('game.in').read())))",
    "redirected": (
        "import sys\nNAME = 'P5023'\nsys.stdin = open(NAME + '.in')\n"
        "sys.stdout = open(NAME + '.out', 'w')\nprint(solve(input()))"
    ),
    "exit": "print(solve(input()), end='  \\r\\n\\n')\nexit()\nprint('unreached')",
    "main guard": "import sys\nif __name__ == '__main__':\n    sys.exit(print(solve(input())))",
    "atexit": "import atexit\nanswer = solve(input())\natexit.register(lambda: print(answer))",
    "deep cache": (
        "import sys\nfrom functools import lru_cache\nsys.setrecursionlimit(10**6)\n"
        "@lru_cache(None)\ndef depth(k): return k and depth(k - 1) + 1\n"
        "print(solve(input()) + depth(10000) - 10000)"
    ),
    "thread": (
        "import threading, resource\nthreading.stack_size(1 << 26)\n"
        "resource.getrlimit(resource.RLIMIT_STACK)\n"
        "threading.Thread(target=lambda: print(solve(input()))).start()"
    ),
    "an exit deep down": (
        "import sys\nsys.setrecursionlimit(10**6)\n"
        "def down(k): return down(k - 1) if k else sys.exit(print(solve(input())))\ndown(10000)"
    ),
    "an error caught far up": (
        "import sys\nsys.setrecursionlimit(10**6)\n"
        "def down(k): return down(k - 1) if k else [][0]\n"
        "try: down(10000)\nexcept IndexError: pass\nprint(solve(input()))"
    ),
    "devices": "open('/dev/stdout', 'w').write(str(solve(open('/dev/stdin').read())))",
    "threads that end early": (
        "import sys, threading\nfor ending in (lambda: sys.exit(3), lambda: 1 // 0):\n"
        "    thread = threading.Thread(target=ending)\n"
        "    thread.start()\n    thread.join(timeout=5)\nprint(solve(input()))"
    ),
    "at home": (
        "import os, sys\nif os.path.exists('in.txt'):\n"
        "    sys.stdin = open('in.txt')\n    print('at home')\nprint(solve(input()))"
    ),
    "a long log": (
        "import sys\nfor _ in range(3): print('x' * 2**20, file=sys.stderr)\nprint(solve(input()))"
    ),
    "library": (
        "import array, bisect, collections, copy, dataclasses, decimal, fractions, heapq\n"
        "import itertools, math, operator, queue, random, re, statistics, string, time, typing\n"
        "@dataclasses.dataclass\nclass Box: ways: int\n"
        "print(copy.deepcopy(Box(solve(input()))).ways)"
    ),
    "traceback": (
        "import traceback\ntry: 1 // 0\nexcept Exception: traceback.print_exc()\n"
        "print(solve(input()))"
    ),
    "fresh state": (
        "import builtins, decimal, math, os, sys\n"
        "assert 'seen' not in [*globals(), *vars(math), *vars(builtins)]\n"
        "assert 'seen' not in [*os.listdir(), *os.environ] and math.pi > 3\n"
        "assert (sys.getrecursionlimit(), decimal.getcontext().prec) == (1000, 28)\n"
        "print(solve(input()))\n"
        "seen = math.seen = builtins.seen = os.environ['seen'] = ''\nos.mkdir('seen')\n"
        "math.pi = decimal.getcontext().prec = 3\nsys.setrecursionlimit(5000)\n"
        "builtins.print = None"
    ),
}
CONTEST_STYLES = {name: f"{FILL_SOLVER}{ending}\n" for name, ending in _STYLES.items()}
"""Right solutions of `fill`, each written in some way that contest code is."""
