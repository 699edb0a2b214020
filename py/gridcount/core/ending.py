"""How every explanation ends: programs, the usual mistakes, and the problem to try next."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple, TypedDict

from .mistakes import Model
from .puzzle import Case
from .steps import Step

Closing = Literal["program", "pitfalls", "next"]


class Pitfall(TypedDict):
    """A usual mistake, the smallest input that shows it, and the two outputs for that input."""

    name: str
    input: str
    right: str
    printed: str


class EndingStep(Step):
    """The programs are the page's own text, so only a mistake has anything to be worked out."""

    chapter: Closing
    pitfall: Pitfall | None


class Pitfalls(NamedTuple):
    """What a right program prints, what one with each mistake prints, and inputs from the least."""

    right: Model
    wrong: Mapping[str, Model]
    cases: Callable[[], Iterable[Case]]
    write: Callable[[Case], str]

    def smallest(self, name: str) -> Pitfall:
        """The first input on which this mistake shows."""
        case = next(case for case in self.cases() if self.wrong[name](case) != self.right(case))
        right, printed = ("\n".join(map(str, of(case))) for of in (self.right, self.wrong[name]))
        return {"name": name, "input": self.write(case), "right": right, "printed": printed}


def ending(place: Step, chapter: Closing, pitfalls: Pitfalls) -> EndingStep:
    """A closing step. Each mistake has one."""
    shown = chapter == "pitfalls"
    pitfall = pitfalls.smallest([*pitfalls.wrong][place["offset"]]) if shown else None
    return {**place, "chapter": chapter, "pitfall": pitfall}
