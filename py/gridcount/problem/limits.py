"""Every limit on a problem and on a run of its programs."""

from typing import NamedTuple

from ..core.errors import Limit

TIME = Limit("time-limit", 50, 600_000)
MEMORY = Limit("memory-limit", 16, 65_536)
STRESS_TESTS = Limit("tests", 1, 100_000)
# By default Hydro takes 49 tests, which is the fewest of the usual judges.
PACK_TESTS = Limit("tests", 1, 49)

MOST_SOURCE = 200_000
MOST_HEADER = 2**20
"""Of a header beside a checker. The real testlib.h is longer than any source."""
MOST_ARGUMENTS = 400
"""The characters of all a generator's arguments."""

MOST_TESTS = 1000
MOST_TEST_BYTES = 64 * 2**20
MOST_BYTES_OF_TESTS = 2**30
MOST_SETTINGS = 2**20
MOST_STATEMENT = 2**20
MOST_CASES = 100
MOST_CASE = 2**20
"""Of a case that is typed or kept, and not a file."""

MOST_FILES = 20_000
MOST_BYTES_OF_A_CLASS = 64 * 2**20
MOST_STUDENTS = 1000

MOST_OUTPUT = 2**20
"""What any program may print. A solution may print twice the right answer besides."""
MOST_QUOTED = 4000
"""Of any text in a report."""

PATIENCE = 5
"""A brute force, a generator and a checker get this many times a solution's time."""
INTERPRETED = 3
"""Unless a time is stated, a language other than C and C++ gets this many times the usual one."""


class Limits(NamedTuple):
    """For one run. With no `milliseconds`, the usual time applies."""

    milliseconds: int | None = None
    megabytes: int = 256
    patience: int = 1

    def seconds(self, is_compiled: bool) -> float:
        """The processor time of a judge's machine that a program may use."""
        usual = 1 if is_compiled else INTERPRETED
        return self.patience * (self.milliseconds / 1000 if self.milliseconds else usual)

    def patient(self) -> "Limits":
        """The limits of a program that serves a solution which has these."""
        milliseconds = self.milliseconds and max(self.milliseconds, 1000)
        return Limits(milliseconds, max(self.megabytes, Limits().megabytes), PATIENCE)


FOR_A_LARGE_INPUT = Limits(30_000, 1024)
"""A generator's at full size. Writing an input may take far more than solving it."""
