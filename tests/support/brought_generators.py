"""Generators as students bring them, in generators/, to which the page and the CLI are both held.

The brute force adds up `a`, the input's numbers, and crashes on one that the generator could not
have printed. The solution is wrong when `fails` holds.
"""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("generators")
_READ = "import sys\na = [*map(int, sys.stdin.read().split())]\n"


class Brought(NamedTuple):
    is_valid: str
    fails: str
    smallest: str | None
    """Where a failure does not depend on one draw alone, any will do."""
    remark: str = ""
    arguments: str = ""

    def solution(self):
        return f"{_READ}print(sum(a) + ({self.fails}))"

    def brute(self):
        return f"{_READ}assert {self.is_valid}\nprint(sum(a))"


def one_up_to(most):
    return f"len(a) == 1 and 1 <= a[0] <= {most}"


TWO = "len(a) == 2 and max(a) <= 30"
WIDE = Brought(one_up_to(10**12), "a[0] > 2**32", "4294967297")
BROUGHT = {
    "centred.cpp": Brought("-100 <= a[0] <= 100", "a[0] < -6", "-7"),
    "two-draws-wide.cpp": WIDE._replace(smallest=None),
    "engine-named-rand.cpp": WIDE,
    "min-with-size.cpp": Brought(one_up_to(50), "a[0] > 41", "42"),
    "using-declaration.cpp": Brought(one_up_to(100), "a[0] > 41", "42"),
    "narrow-engine.cpp": Brought(one_up_to(100), "a[0] > 41", "42"),
    "macro-with-side-effect.cpp": Brought(
        "sorted(a[1:]) == [*range(1, a[0] + 1)]", "a[1] == 3", "4 3 1 2 4"
    ),
    "reseeds.py": Brought("a[0] == a[1]", "a[0] > 41", "42 42"),
    "rand-15-bits.cpp": Brought(one_up_to(100), "a[0] > 41", "42", "overflows at line 3"),
    "rand-times-rand.cpp": Brought(one_up_to(100), "a[0] > 41", "42", "overflows at line 3"),
    "seeds-from-windows-h.cpp": Brought(one_up_to(9), "a[0] > 4", "5", "Windows's rand()"),
    "writes-numbered-files.py": Brought(one_up_to(999), "a[0] > 41", "42", "t1.in, t2.in"),
    "writes-input-and-answer.py": Brought(TWO, "a[1] > 6", "1 7", "not taken as inputs: t1.out"),
    "writes-a-file-and-a-note.py": Brought(TWO, "a[1] > 6", "1 7", "prints was not taken"),
    "takes-a-size.py": Brought(one_up_to(50), "a[0] > 41", "42", arguments="50"),
    "testlib.cpp": Brought("len(a) == a[0] + 1", "max(a[1:]) > 41", "1 42"),
}
