"""A mock contest as it is laid out for LemonLime, with each score worked out from the rules."""

import json

TITLE = "十月模拟赛"
LONG_NUMBER = "110101200901011234"

CHECKER = """#include "testlib.h"
int main(int argc, char **argv) {
    registerTestlibCmd(argc, argv);
    int n = inf.readInt(), a = ouf.readInt(), b = ouf.readInt();
    if (a + b != n) quitf(_wa, "the sum is wrong");
    if (a <= 0 || b <= 0) quitp(0.5, "a part is not positive");
    quitf(_ok, "right");
}
"""


def case(points, *tests, needs=(), milliseconds=1000):
    flags = [f"{number}_lemon_SUbtaskDEPENDENCE_fLAg" for number in needs]
    return {
        "fullScore": points,
        "timeLimit": milliseconds,
        "memoryLimit": 256,
        "inputFiles": [f"{test}.in" for test in tests] + flags,
        "outputFiles": [f"{test}.ans" for test in tests],
    }


def task(name, *cases, **settings):
    return {
        "problemTitle": name,
        "sourceFileName": name,
        "inputFileName": f"{name}.in",
        "outputFileName": f"{name}.out",
        "standardInputCheck": False,
        "standardOutputCheck": False,
        "subFolderCheck": False,
        "taskType": 0,
        "comparisonMode": 1,
        "realPrecision": 3,
        "specialJudge": "",
        "testCases": list(cases),
    } | settings


def cdf(*tasks, title=TITLE):
    contest = {"version": "1.0", "contestTitle": title, "tasks": tasks, "contestants": []}
    return json.dumps(contest, ensure_ascii=False, indent=1).encode()


def data(tests):
    """The files of tests that are given as (input, answer), by their paths under data/."""
    return {
        f"data/{name}{suffix}": f"{text}\n".encode()
        for name, texts in tests.items()
        for suffix, text in zip((".in", ".ans"), texts, strict=True)
    }


def cpp(body, files="", head=""):
    opening = f'freopen("{files}.in", "r", stdin); freopen("{files}.out", "w", stdout);'
    return f"#include <cstdio>\n{head}\nint main() {{\n{opening if files else ''}\n{body}\n}}\n"


TASKS = [
    task(
        "add",
        case(20, "add/add1", "add/add2"),
        case(30, "add/add3", "add/add4", needs=[1]),
        case(50, "add/add5", "add/add6", needs=[2]),
    ),
    task(
        "pair",
        *(case(25, f"pair/pair{number}") for number in range(1, 5)),
        comparisonMode=5,
        specialJudge="pair/checker.exe",
        subFolderCheck=True,
    ),
    task(
        "mean",
        case(40, "mean/mean1"),
        case(60, "mean/mean2"),
        comparisonMode=3,
        standardInputCheck=True,
        standardOutputCheck=True,
    ),
    task("big", case(30, "big/big1"), case(70, "big/big2", milliseconds=3000)),
]
_MANY = 2_100_000


def _tests():
    sums = [(0, 0), (1, 2), (-5, 3), (-70, -80), (2 * 10**9, 2 * 10**9), (10**18, 10**18)]
    return {
        **{f"add/add{n}": (f"{a} {b}", a + b) for n, (a, b) in enumerate(sums, 1)},
        **{f"pair/pair{n}": (10 * n, f"{5 * n} {5 * n}") for n in range(1, 5)},
        "mean/mean1": ("2\n1 2", "1.500000"),
        "mean/mean2": ("3\n1 1 2", "1.333333"),
        "big/big1": ("3\n1 2 3", 6),
        "big/big2": (f"{_MANY}\n" + "999999999 " * _MANY, 999999999 * _MANY),
    }


ADD = 'long long a, b; scanf("%lld%lld", &a, &b); printf("%lld\\n", a + b);'
PAIR = 'int n; scanf("%d", &n); printf("%d %d\\n", 1, n - 1);'
_SUM = 'int n, x; long long s = 0; scanf("%d", &n); while (scanf("%d", &x) == 1) s += x;'
MEAN = _SUM + 'printf("%.4f\\n", 1.0 * s / n);'
BIG = _SUM + 'printf("%lld\\n", s);'

# By student and path: the source, and what it scores.
_ENTRIES = {
    "甲": {
        "add.cpp": (cpp(ADD, "add"), 100),
        # Not the answer file's pair, so only the checker can pass it.
        "pair/pair.cpp": (cpp(PAIR, "pair"), 100),
        "mean.cpp": (cpp(MEAN), 100),
        "big.cpp": (cpp(BIG, "big"), 100),
    },
    "007": {
        # It is cut to 32 bits, which loses the third subtask: 20 + 30.
        "add.cpp": (cpp(ADD.replace("a + b", "(long long)(int)(a + b)"), "add"), 50),
        # Half of each 25, which Lemon rounds down: 4 x 12.
        "pair/pair.cpp": (cpp(PAIR.replace("1, n - 1", "0, n"), "pair"), 48),
        # 1.5 is exact, but 1.3 is not within 0.001 of 1.333333.
        "mean.cpp": (cpp(MEAN.replace(".4f", ".1f")), 40),
        # Only the 20 MB test has a sum beyond 32 bits.
        "big.cpp": (cpp(BIG.replace('", s)', '", (long long)(int)s)'), "big"), 30),
    },
    "3-1": {
        # Wrong on add1 alone, but each subtask depends on the one before.
        "add.cpp": (cpp(ADD.replace("a + b", "a + b + !a"), "add"), 0),
        # Right, but this task wants it in a folder.
        "pair.cpp": (cpp(PAIR, "pair"), 0),
        "mean.py": ("input()\na = [*map(int, input().split())]\nprint(sum(a) / len(a))\n", 100),
    },
    LONG_NUMBER: {
        # It opens no file.
        "add.cpp": (cpp(ADD), 0),
        # It needs C++17.
        "pair/pair.cpp": (cpp(f"std::gcd(1, 1); {PAIR}", "pair", "#include <numeric>"), 0),
        "mean.cpp": (cpp(MEAN.replace(".4f", ".3f")), 100),
    },
}
SCORES = {
    student: dict.fromkeys(("add", "pair", "mean", "big"), 0)
    | {path.split("/")[-1].split(".")[0]: score for path, (_, score) in entries.items()}
    for student, entries in _ENTRIES.items()
}
TOTALS = {"甲": 400, "007": 168, "3-1": 100, LONG_NUMBER: 100}
RANKS = {"甲": 1, "007": 2, "3-1": 3, LONG_NUMBER: 3}
STRAYS = ["source/甲/gen.py", "std/add.cpp"]


def files():
    """Bytes by path, under one folder."""
    inside = {
        "mock.cdf": cdf(*TASKS),
        **data(_tests()),
        "data/pair/checker.exe": b"MZ\0\0",
        "data/pair/checker.cpp": CHECKER.encode(),
        **dict.fromkeys(STRAYS, b"print(1)\n"),
        **{
            f"source/{student}/{path}": source.encode()
            for student, entries in _ENTRIES.items()
            for path, (source, _) in entries.items()
        },
    }
    return {f"mock/{path}": content for path, content in inside.items()}
