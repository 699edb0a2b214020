"""Programs that are easily judged unfairly. The page and the command line are held to each."""

import pytest

from support import cpp_programs
from support.cpp_programs import EVERYTHING, PRINTF, Case, fill, with_everything
from support.programs import FILL_SOLVER, right

WIDEST = "m == 1000000 && n == 8"
DIVE = """int dive(int k) {
volatile char frame[160]; frame[0] = 0; return k ? dive(k - 1) + frame[0] : 0; }""".replace(
    "\n", ""
)

OUTPUTS = {
    "a log on standard error": Case(
        fill(f'if ({WIDEST}) for (int i = 0; i < 30000; i++) fprintf(stderr, "%99d\\n", i);')
    ),
    "a log in a file": Case(
        fill(
            'FILE *log = fopen("debug.out", "w"); fputs("1", log);'
            f'if ({WIDEST}) for (int i = 0; i < 30000; i++) fprintf(log, "%99d\\n", i);'
        ),
        never_says="from the file",
    ),
    "a log named like an answer": Case(
        fill('fprintf(fopen("steps.out", "w"), "%d", n);'), never_says="from the file"
    ),
    "a right log and a wrong answer": Case(
        fill('fprintf(fopen("debug.txt", "w"), "%lld", ways(n, m)); m = n = 2;'),
        "wrong_answer",
        "1 1\n",
    ),
    "an answer in a file, and chatter": Case(
        with_everything(write='ofstream("output.txt") << ways(n, m); puts("done");'),
        says="read from the file output.txt",
    ),
}

LIMITS = {
    "most of the time": Case(
        with_everything(f"if ({WIDEST}) while (clock() < 0.85 * CLOCKS_PER_SEC) {{}}")
    ),
    "a million calls deep": Case(fill(f"if ({WIDEST}) m += dive(m);", top=DIVE)),
    "most of the memory on the stack": Case(
        fill(
            f"if ({WIDEST}) m += wide();",
            top="__attribute__((noinline)) int wide() { volatile char all[400 << 20];"
            "for (int i = 400 << 20; i; i -= 4096) all[i - 1] = 0; return all[4095]; }",
        )
    ),
}


def partial(condition, score, smallest, says=""):
    source = fill(write=f'if ({condition}) {PRINTF} else puts("0");')
    return Case(source, "wrong_answer", smallest, says, score=score)


SCORES = {
    "n <= 2 only": partial("n <= 2", 35, "3 1\n"),
    "n <= 3 only": partial("n <= 3", 65, "4 1\n"),
    "small sizes only": partial("m <= 8", 35, "1 9\n"),
    "wrong only for n = 1": partial("n > 1", 100, "1 1\n", "none of the contest's tests had n = 1"),
    "wrong on one small grid": partial(
        "n != 4 || m != 6",
        100,
        "4 6\n",
        "score 100 on tests like the contest's, but it fails on “4 6”",
    )._replace(never_says="n = 1"),
}


def changed(puzzle, suffix, old, new, *expected, **more):
    assert old in right(puzzle, suffix)
    source = right(puzzle, suffix).replace(old, new)
    return Case(source, *expected, puzzle=puzzle, suffix=suffix, **more)


STOPS_READING = """#include <cstdio>
int n, clues[10005];
bool fits(int cell, bool reads) {
    for (int i = 0, before = 0; i < n; i++) {
        if (reads && i) scanf("%d", &clues[i]);
        int after = clues[i] - cell - before;
        if (after != 0 && after != 1) return false;
        before = cell, cell = after;
    }
    return !cell;
}
int main() {
    scanf("%d%d", &n, clues);
    int layouts = fits(clues[0] == 2, true);
    printf("%d\\n", layouts + (clues[0] == 1 && fits(1, false)));
}
"""

CLAIMS = {
    "an early exit": Case(
        STOPS_READING, "wrong_answer", "4\n1 1 0 1\n", puzzle="mines", never_says="known mistake"
    ),
    "a short table": changed(
        *("robots", "cpp", ", dances);", ", n <= 50 ? dances : 0);", "wrong_answer", "51\n"),
        never_says="known mistake",
    ),
    "wrong only with no layout": changed(
        *("mines", "cpp", ", layouts);", ", layouts ? layouts : 1);", "wrong_answer", "1\n2\n"),
        says="only on strips that have no layout",
    ),
    "wrong with no layout, and on a long strip": changed(
        *("mines", "cpp", ", layouts);", ", layouts && n < 9999 ? layouts : 7);"),
        *("wrong_answer", "1\n2\n"),
        never_says="no layout",
    ),
    "wrong only for N = 0": changed(
        *("robots", "cpp", ", dances);", ", n ? dances : 0);", "wrong_answer", "0\n"),
        says="only where N = 0",
    ),
    "noise from the clock": Case(
        fill(
            "timespec now; clock_gettime(CLOCK_REALTIME, &now);",
            head=EVERYTHING,
            write='printf("%lld", ways(n, m) + (n * m == 1) * (1 + now.tv_nsec / 1000 % 1000));',
        ),
        "wrong_answer",
        "1 1\n",
        "output changes between runs",
    ),
}

DEEP = "import sys\nsys.setrecursionlimit(10**6)\n"
FIRST_LINE = FILL_SOLVER.count("\n") + 1


def python(ending, *expected, **more):
    return Case(f"{FILL_SOLVER}{ending}\n", *expected, suffix="py", **more)


def on_least(statement, *expected, head="", **more):
    """A fault on the least input alone."""
    ending = f"{head}text = input()\nif text == '1 1': {statement}\nprint(solve(text))"
    return python(ending, *expected, **more)


DOWN = f"{DEEP}def down(k):\n    return down(k - 1) if k else [][0]\n"
PYTHON = {
    "an error deep down": on_least(
        "down(50000)", "runtime_error", "1 1\n", head=DOWN, line=FIRST_LINE + 3
    ),
    "an error in a thread": on_least(
        "exit(Thread(target=lambda: 1 // 0).start())",
        *("runtime_error", "1 1\n"),
        head="from threading import Thread\n",
        line=FIRST_LINE + 2,
    ),
    "a huge list": on_least("[0] * 10**10", "memory_limit", "1 1\n"),
    "recursion through sum": on_least(
        "depth(3000)",
        head=f"{DEEP}def depth(k): return k and sum(depth(j) for j in [k - 1])\n",
        doubt="plain loop",
        score=100,
    ),
    "a module that is left out": python(
        "import xml.dom\nprint(solve(input()))", doubt="leaves out"
    ),
    "the word size": python(
        "import sys\nprint(min(solve(input()) << 30, sys.maxsize) >> 30)", doubt="32 bits"
    ),
}

CASES = cpp_programs.CASES | OUTPUTS | LIMITS | SCORES | CLAIMS | PYTHON
QUICK = {"return", "harmless overflow", "undeclared", "a log in a file", "n <= 3 only"}
EACH_CASE = [
    pytest.param(case, id=name, marks=[pytest.mark.full] * (name not in QUICK))
    for name, case in CASES.items()
]
