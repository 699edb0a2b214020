"""The one type of problem."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from ..core.messages import Translated
from .blob import Blob
from .comparing import Comparison
from .limits import Limits

SOLUTION, BRUTE, GENERATOR, CHECKER = ROLES = ("solution", "brute", "generator", "checker")
SHAPE = "shape"
"""The language of a generator that only describes the input."""

Rule = Literal["sum", "min", "max"]
Protocol = Literal["", "testlib", "lemon"]


class Code(NamedTuple):
    """A program as it was given. With no `language`, the text decides."""

    text: str
    language: str | None = None
    headers: Mapping[str, str] = {}
    """What lay beside it, such as a real testlib.h, by name."""
    home: str = ""
    """On the command line, its folder, where its own headers and modules are."""
    arguments: tuple[str, ...] = ()
    """A generator's, beside its seed."""
    large_arguments: tuple[str, ...] = ()
    """Those that take their place at full size."""


class Profile(NamedTuple):
    """How a judge compiles. A strict one gives a problem that names its files only those files."""

    name: str
    defines: tuple[str, ...]
    standard: str
    """Of C++. With none, the usual ones are tried in turn."""
    is_strict: bool


ONLINE = Profile("online", ("ONLINE_JUDGE",), "", is_strict=False)
NOIP = Profile("noip", (), "c++14", is_strict=True)
PROFILES = {profile.name: profile for profile in (ONLINE, NOIP)}


class Test(NamedTuple):
    """With no `answer`, the brute force gives one. With no `limits`, the problem's apply."""

    name: str
    input: Blob
    answer: Blob | None
    limits: Limits | None = None
    full_score: int = 100
    """What a checker of Lemon's kind is told that it is worth."""


class Subtask(NamedTuple):
    """Its score is the `rule` over its tests' shares, and 0 unless all that it `needs` are won.

    `weights` are by test name. Under "sum" they divide the points, and otherwise mean nothing.
    """

    name: str
    points: Fraction
    rule: Rule
    weights: Mapping[str, Fraction]
    needs: tuple[str, ...] = ()
    is_whole: bool = False
    """Is a part of its points rounded down to a whole number?"""


class Problem(NamedTuple):
    """Tests have different names. With no `subtasks`, they share 100 points evenly."""

    name: str = ""
    limits: Limits = Limits()
    profile: Profile = ONLINE
    files: str = ""
    """The name of its input and output, without .in and .out. With none, the standard streams."""
    comparison: Comparison = Comparison()
    """A checker among the `programs` takes its place."""
    protocol: Protocol = ""
    """The checker's. With none, it is observed."""
    programs: Mapping[str, Code] = {}
    """By role."""
    tests: Sequence[Test] = ()
    subtasks: Sequence[Subtask] = ()
    notes: Sequence[Translated] = ()
    """What was read beside the tests, and what was passed over."""
    streams: tuple[str, str] | None = None
    """The input's and the output's whole names, where a contest states what `files` cannot.

    "" is the standard stream.
    """

    def real_files(self) -> tuple[str, str] | None:
        """All that a solution may read and write, as in `streams`, if the profile is strict."""
        usual = (f"{self.files}.in", f"{self.files}.out") if self.files else None
        return (self.streams or usual) if self.profile.is_strict else None

    def has_real_files(self) -> bool:
        """Does the rule on files hold?"""
        return self.profile.is_strict and bool(self.files)
