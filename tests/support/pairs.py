"""A problem with several right answers, a checker and subtasks.

The input is n and k, and then n values. Print NO, or YES and two different indexes, counted from 1,
whose values add up to k. A right YES with a bad pair wins half of a test.

subtask   points  rule  tests
1         30      sum   pairs1, pairs2 (NO), pairs3
2         30      max   pairs4, pairs5 (NO); only these have negative values
3         40      min   pairs6, pairs7 (NO), and the large pairs8; it needs subtask 2
"""

from fractions import Fraction
from functools import cache
from random import Random
from typing import NamedTuple

TESTS = {
    "pairs1": ("4 5\n1 2 3 4\n", "YES\n1 4\n"),
    "pairs2": ("3 4\n2 1 5\n", "NO\n"),
    "pairs3": ("5 8\n1 4 4 9 7\n", "YES\n1 5\n"),
    "pairs4": ("4 0\n-3 5 -5 3\n", "YES\n1 4\n"),
    "pairs5": ("3 5\n-2 3 8\n", "NO\n"),
    "pairs6": ("6 100\n10 20 30 70 80 90\n", "YES\n1 6\n"),
    "pairs7": ("1 14\n7\n", "NO\n"),
}
LARGE = "pairs8"

_CONFIG = """\
type: default
time: 2s
memory: 256m
checker_type: testlib
checker: checker.cpp
subtasks:
  - id: 1
    score: 30
    type: sum
    cases:
      - {input: pairs1.in, output: pairs1.out}
      - {input: pairs2.in, output: pairs2.out}
      - {input: pairs3.in, output: pairs3.out}
  - id: 2
    score: 30
    type: max
    cases:
      - {input: pairs4.in, output: pairs4.out}
      - {input: pairs5.in, output: pairs5.out}
  - id: 3
    score: 40
    type: min
    if: [2]
    cases:
      - {input: pairs6.in, output: pairs6.out}
      - {input: pairs7.in, output: pairs7.out}
"""
_LARGE_CASE = "      - {input: pairs8.in, output: pairs8.out, time: 10s}\n"

# Each checker's message is one of these.
RIGHT_MESSAGE, HALF_MESSAGE, WRONG_MESSAGE = "right", "bad pair", "wrong word"

CHECKER = r"""#include "testlib.h"
int main(int argc, char* argv[]) {
    registerTestlibCmd(argc, argv);
    int n = inf.readInt(), k = inf.readInt();
    std::vector<int> a = inf.readInts(n);
    std::string word = ans.readToken();
    if (ouf.readToken() != word) quitf(_wa, "wrong word");
    if (word == "YES") {
        int i = ouf.readInt(), j = ouf.readInt();
        if (i < 1 || i > n || j < 1 || j > n || i == j || a[i - 1] + a[j - 1] != k)
            quitp(0.5, "bad pair");
    }
    quitf(_ok, "right");
}
"""

LEMON_CHECKER = r"""#include <cstdio>
#include <cstdlib>
#include <cstring>
char** arguments;
void rule(double share, const char* message) {
    FILE *score = fopen(arguments[5], "w"), *said = fopen(arguments[6], "w");
    fprintf(score, "%g\n", share * atoi(arguments[4]));
    fprintf(said, "%s\n", message);
    fclose(score);
    fclose(said);
    exit(0);
}
int main(int argc, char* argv[]) {
    if (argc < 7) return 3;
    arguments = argv;
    FILE *input = fopen(argv[1], "r"), *output = fopen(argv[2], "r"), *answer = fopen(argv[3], "r");
    int n, k, i, j;
    char word[9], got[9];
    if (fscanf(input, "%d %d", &n, &k) != 2 || fscanf(answer, "%8s", word) != 1) return 3;
    if (fscanf(output, "%8s", got) != 1 || strcmp(got, word)) rule(0, "wrong word");
    if (!strcmp(word, "NO")) rule(1, "right");
    if (fscanf(output, "%d %d", &i, &j) != 2) rule(0, "wrong word");
    int found = 0, sum = 0;
    for (int at = 1, value; at <= n && fscanf(input, "%d", &value) == 1; at++)
        if (at == i || at == j) found++, sum += value;
    if (found != 2 || sum != k) rule(0.5, "bad pair");
    rule(1, "right");
}
"""

PYTHON_CHECKER = r"""import re
import sys
from itertools import islice


def rule(status, words):
    print(words, file=sys.stderr)
    sys.exit(status)


def number(place):
    return int(next(islice(re.finditer(r"\S+", given), place, None))[0])


given, output, answer = (open(path).read() for path in sys.argv[1:4])
got, word = output.split(), answer.split()[0]
if got[:1] != [word]:
    rule(1, "wrong answer wrong word")
if word == "YES":
    if len(got) != 3 or not all(re.fullmatch("-?[0-9]+", each) for each in got[1:]):
        rule(2, "wrong output format two indexes expected")
    n, k, i, j = number(0), number(1), int(got[1]), int(got[2])
    if not (1 <= i <= n and 1 <= j <= n) or i == j or number(i + 1) + number(j + 1) != k:
        rule(7, "points 0.5 bad pair")
rule(0, "ok right")
"""

BRUTE = """from itertools import combinations

n, k = map(int, input().split())
a = list(map(int, input().split()))
pair = next(((i, j) for i, j in combinations(range(n), 2) if a[i] + a[j] == k), None)
print(f"YES\\n{pair[0] + 1} {pair[1] + 1}" if pair else "NO")
"""

GENERATOR = """import random

n = random.randint(1, 8)
print(n, random.randint(-4, 8))
print(*(random.randint(-5, 5) for _ in range(n)))
"""

# It stops at the first value that has a partner, so its pair is never that of the answer file.
_SOLUTION = r"""#include <cstdio>
#include <cstdlib>
int number() {
    int c = getchar(), sign = 1, value = 0;
    for (; c != EOF && (c < '0' || c > '9'); c = getchar())
        if (c == '-') sign = -1;
    for (; c >= '0' && c <= '9'; c = getchar()) value = value * 10 + (c - '0');
    return sign * value;
}
int *a, *indexes;
unsigned slots;
int& index_of(int value) {
    unsigned at = value * 2654435761u % slots;
    while (indexes[at] && a[indexes[at]] != value) at = (at + 1) % slots;
    return indexes[at];
}
int main() {
    int n = number(), k = number();
    slots = 2 * n + 1;
    a = (int*)calloc(n + 1, sizeof(int));
    indexes = (int*)calloc(slots, sizeof(int));
    for (int j = 1; j <= n; j++) {
        a[j] = number();
        if (int i = index_of(k - a[j])) {
            printf("YES\n%d %d\n", i, j);
            return 0;
        }
        index_of(a[j]) = j;
    }
    puts("NO");
}
"""


class Solution(NamedTuple):
    """What it wins of each test, the large one included, and of each subtask.

    The points are the same with the large test and without.
    """

    source: str
    shares: dict[str, Fraction]
    subtasks: list[int]
    score: int

    def rows(self, large: bool) -> dict[str, Fraction]:
        return {name: share for name, share in self.shares.items() if large or name != LARGE}


def _shares(*shares: float) -> dict[str, Fraction]:
    return dict(zip([*TESTS, LARGE], map(Fraction, shares), strict=True))


RIGHT = Solution(_SOLUTION, _shares(1, 1, 1, 1, 1, 1, 1, 1), [30, 30, 40], 100)
# It prints one index twice. The sum is 5 + 10 + 5; the best of subtask 2 is its NO, which unlocks
# subtask 3; and the worst of that is a half.
HALF = Solution(
    _SOLUTION.replace(", i, j);", ", i, i);"),
    _shares(0.5, 1, 0.5, 0.5, 1, 0.5, 1, 0.5),
    [20, 30, 20],
    70,
)
# It reads no minus sign. Subtask 3 is lost with subtask 2, though all its own tests pass.
NO_MINUS = Solution(
    _SOLUTION.replace("sign = -1", "sign = 1"), _shares(1, 1, 1, 0, 0, 1, 1, 1), [30, 0, 0], 30
)
SOLUTIONS = {"right": RIGHT, "half": HALF, "no_minus": NO_MINUS}


@cache
def _large() -> tuple[str, str]:
    """Two million values of nine digits. k is odd, and only the last two values are."""
    rng, n, k = Random(1), 2_000_000, 10**9 + 1
    values = [10**8 + 2 * rng.getrandbits(28) for _ in range(n - 2)]
    values += [k - values[-1], k - values[0]]
    return f"{n} {k}\n{' '.join(map(str, values))}\n", f"YES\n1 {n}\n"


def files(large: bool) -> dict[str, bytes]:
    """The problem as a folder for Hydro. The large test has 20 MB."""
    tests = TESTS | {LARGE: _large()} if large else TESTS
    texts = {"config.yaml": _CONFIG + _LARGE_CASE if large else _CONFIG, "checker.cpp": CHECKER}
    for name, (given, answer) in tests.items():
        texts |= {f"{name}.in": given, f"{name}.out": answer}
    return {name: text.encode() for name, text in texts.items()}
