"""The solution on a few of the largest inputs, which nobody answers, and on the way up to them."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from ...core.errors import InputError
from ...problem.blob import Blob
from ...problem.model import GENERATOR, Code, Test
from ...problem.shapes import STYLES, is_shape, read_shape, require_room
from ...programs.asks import Job
from ...programs.results import FINISHED, HAZARD, Hazard
from ..faults import Fault, FaultError
from ..judge import Judge, Judgement
from .supply import Supply

SHARES = (1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1)
"""Each is twice the last, so a quadratic program takes four times as long on it."""
_RANDOM_STYLE = 1
_SEEDS_OF_A_GENERATOR = 3
_LARGEST = ("max",)


class Wanted(NamedTuple):
    """An input: a `share` of full size, in one of a shape's styles or under one of a few seeds."""

    share: float
    style: int

    def is_on_the_way_up(self) -> bool:
        """Does it differ only in size from the others that are?"""
        return self.style == _RANDOM_STYLE


class LargeRun(NamedTuple):
    """The judgement has only the ends of the input, whose `key` and `size` these are."""

    wanted: Wanted
    key: str
    size: int
    judgement: Judgement


def has_styles(generator: Code) -> bool:
    """Is it a shape, or the code that one was turned into?"""
    return is_shape(generator.text, generator.language) or generator.large_arguments == _LARGEST


def require_full_size(generator: Code) -> None:
    """Refuse a shape whose largest input is too large to make."""
    if is_shape(generator.text, generator.language):
        require_room(read_shape(generator.text))


def plan_for(generator: Code) -> list[Wanted]:
    """Small ones come first: they show how time grows, even if the largest never ends."""
    styles = STYLES if has_styles(generator) else _SEEDS_OF_A_GENERATOR
    others = (Wanted(1, style) for style in range(styles) if style != _RANDOM_STYLE)
    return [*(Wanted(share, _RANDOM_STYLE) for share in SHARES), *others]


def large_input(supply: Supply, generator: Code, wanted: Wanted) -> Job[str]:
    """Under one seed it is the same every time, so no result needs to keep it."""
    if not has_styles(generator):
        return supply.large(wanted.style, wanted.share, generator.large_arguments or None)
    number = next(n for n in count() if supply.recipe(n).seed % STYLES == wanted.style)
    size = _LARGEST if wanted.share == 1 else (f"{100 * wanted.share:g}%",)
    return supply.large(number, arguments=size)


class FullSize:
    """The runs so far. The `harmless` hazards were seen where the answer was right all the same."""

    def __init__(self, judge: Judge, harmless: Collection[Hazard]) -> None:
        self._judge, self._harmless = judge.for_large_inputs(), harmless
        self.generator = judge.problem.programs[GENERATOR]
        self.plan = plan_for(self.generator)
        self.runs: dict[str, LargeRun] = {}
        """By the key of the input."""
        self.done = 0
        self.failing_input: str | None = None
        self.obstacle: Fault | InputError | None = None
        """Why the next input could not be made."""

    def run(self, supply: Supply) -> Job[None]:
        """Go on as far as the first run that does not end well, or input that cannot be made."""
        try:
            require_full_size(self.generator)
        except InputError as error:
            self.obstacle = error
            return
        try:
            for wanted in self.plan:
                text = yield from large_input(supply, self.generator, wanted)
                if (yield from self._verdict_on(Blob.of(text), wanted)) not in (FINISHED, HAZARD):
                    return
                self.done += 1
        except FaultError as error:
            self.obstacle = error.fault

    def failure(self) -> LargeRun | None:
        """The first run that failed."""
        failed = (run for run in self.runs.values() if run.judgement.verdict != FINISHED)
        return next(failed, None)

    def _verdict_on(self, given: Blob, wanted: Wanted) -> Job[str]:
        if same := self.runs.get(given.key):
            # A shape with no lengths makes the same input at every size, and that is full size.
            if wanted.share > same.wanted.share:
                self.runs[given.key] = same._replace(wanted=wanted)
            return same.judgement.verdict
        judged = yield from self._judged(given)
        if judged.verdict != FINISHED and not self.failure():
            self.failing_input = given.read()
        self.runs[given.key] = LargeRun(wanted, given.key, given.size, judged)
        return judged.verdict

    def _judged(self, given: Blob) -> Job[Judgement]:
        judged = yield from self._judge.judge(Test("", given, None))
        judged = yield from self._judge.with_line(judged)
        hazards = tuple(each for each in judged.result.hazards if each not in self._harmless)
        return judged._replace(
            test=Test("", Blob.of(""), None),
            verdict=HAZARD if hazards and judged.verdict == FINISHED else judged.verdict,
            result=judged.result._replace(hazards=hazards, files={}),
        )
