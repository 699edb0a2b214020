"""What the checker knows of a problem: its inputs, and the right output for one.

Either may take a run of another program, such as a generator or a brute force. So a text is
given at once, or as a generator that asks for the runs it needs and returns the text.
"""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from .run import Differs, Run, first_difference

SOLUTION = "solution"
"""The name of the program under test."""
KINDS = ("sample", "small", "random", "limit")


class Ask(NamedTuple):
    """A request for one run. `argument`, if any, goes on the program's command line."""

    program: str
    input: str
    argument: str = ""


T = TypeVar("T")
Asking = Generator[Ask, Run, T]
Batches = Generator[list[Ask], dict[Ask, Run], T]
"""Asks for several runs at once. Each program makes its own in turn, up to one that fails."""
Text = str | Asking[str]


def text_of(text: Text) -> Asking[str]:
    """The text, once any runs that it takes have been made."""
    return text if isinstance(text, str) else (yield from text)


class Test(NamedTuple):
    """An input, and which of KINDS it is."""

    kind: str
    input: Text


class Outcome(NamedTuple):
    """How the solution did on one input."""

    verdict: str
    expected: str
    run: Run


class Subtask(NamedTuple):
    """Some of a contest's tests. Each that is passed wins `points_each`."""

    label: str
    points_each: int
    inputs: Sequence[str]


class Gap(NamedTuple):
    """A kind of input that the real judge's data seems to lack. `name` is a message key."""

    name: str
    holds: Callable[[str], bool]


class Problem(NamedTuple):
    """One check's worth of a problem. Only `tests` and `expected` are needed."""

    tests: Sequence[Test]
    expected: Callable[[str], Text]
    seed: int = 0
    size: Callable[[str], tuple[int, ...]] = lambda text: (len(text),)
    """A sort key: the least failing input by this is the counterexample."""
    smaller: Callable[[str], Iterable[Text]] | None = None
    """Inputs to try in place of a failing one, the boldest first."""
    subtasks: Sequence[Subtask] = ()
    gap: Gap | None = None
    mistake: Callable[[Mapping[str, Outcome]], str | None] | None = None
    """Names the known mistake, if any, that explains all the outcomes."""
    differs: Differs = first_difference
