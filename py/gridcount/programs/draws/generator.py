"""A generator's builds: the one that gives inputs, and the copy that tells its bounds."""

from collections.abc import Sequence

from ...problem.limits import FOR_A_LARGE_INPUT, MOST_OUTPUT, MOST_TEST_BYTES
from ..asks import Job
from ..program import Call, Program
from ..results import Hazard, Result
from ..source import Source
from .capture import command_line, noting_moduli, with_narrow_rand
from .inputs import outputs_of
from .recipe import NARROW_RAND, Recipe, Record, record_of


class Generator:
    """`program` is built already. It gives way to another if it was written for Windows."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.overflow: Hazard | None = None
        """What Linux's rand() led to, if Windows's is used for that reason."""
        self._programs = [program]
        self._has_tried_narrow_rand = False
        self._copies: dict[Program, Program | None] = {}

    def seconds(self) -> float:
        """The time of all the runs."""
        return sum(program.seconds for program in self._programs)

    def call(self, recipe: Recipe) -> Call:
        """What the run is given. One that is not recorded may be as large as any test."""
        source = self.program.source
        arguments = source.arguments if recipe.arguments is None else recipe.arguments
        return Call(
            recipe.as_input(),
            command_line(source, recipe.seed, arguments),
            limits=None if recipe.is_recorded else FOR_A_LARGE_INPUT,
            most_output=MOST_OUTPUT if recipe.is_recorded else MOST_TEST_BYTES,
        )

    def run(self, recipes: Sequence[Recipe]) -> Job[list[Result]]:
        """The runs, as far as the first that fails."""
        calls = [self.call(recipe) for recipe in recipes]
        results = yield from self.program.run_each(calls)
        ordinary = (r for recipe, r in zip(recipes, results, strict=False) if not recipe.most_draws)
        overflow = next(filter(None, map(_overflow_with_wide_rand, ordinary)), None)
        if not overflow or self._has_tried_narrow_rand:
            return results
        self._has_tried_narrow_rand = True
        narrow = yield from self._built(with_narrow_rand(self.program.source))
        again = (yield from narrow.run_each(calls)) if narrow else []
        if not narrow or any(overflow in result.hazards for result in again):
            return results
        self.program, self.overflow = narrow, overflow
        return again

    def records(self, recipes: Sequence[Recipe], results: Sequence[Result]) -> Job[list[Record]]:
        """Those of these runs. Where that can be told, `rand() % n` is a choice below n."""
        if self.program not in self._copies:
            source = noting_moduli(self.program.source)
            self._copies[self.program] = (yield from self._built(source)) if source else None
        records = [record_of(result) for result in results]
        sound = [at for at, result in enumerate(results) if not result.fault]
        if copy := self._copies[self.program]:
            hinted = yield from copy.run_each([self.call(recipes[at]) for at in sound])
            for at, result in zip(sound, hinted, strict=False):
                if not result.fault and outputs_of(result) == outputs_of(results[at]):
                    records[at] = record_of(result)
        return records

    def _built(self, source: Source) -> Job[Program | None]:
        program = Program(self.program.role, source, self.program.limits)
        self._programs.append(program)
        yield from program.build()
        return None if program.error else program


def _overflow_with_wide_rand(result: Result) -> Hazard | None:
    """A run that crashed has left no record, and may have called rand() for all we know."""
    overflows = [hazard for hazard in result.hazards if hazard.kind in ("overflow", "shift")]
    if overflows and (result.fault or record_of(result).rand_bound > NARROW_RAND):
        return overflows[0]
    return None
