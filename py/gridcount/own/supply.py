"""Inputs from the generator and right outputs from the brute force, with the faults of either."""

from collections.abc import Iterable
from typing import NamedTuple

from ..check.answer import answered
from ..check.problem import Ask, Batches
from ..check.run import Run
from ..check.source import Source
from ..core.errors import Limit
from .choices.recipe import Made, Recipe, made_by, without_record
from .choices.shrinking import CAPS
from .comparing import Comparison
from .programs import BRUTE, GENERATOR, Fault, FaultError, fault_in

TESTS = Limit("tests", 1, 100_000)
LEAST_TO_CALL_CONSTANT = 10
_MOST_SEED = 2**31


class Case(NamedTuple):
    """An input that is kept. A sample may come with its `output`."""

    input: str
    output: str = ""


def usual_tests(sources: Iterable[Source]) -> int:
    """How many tests to run unless told. Python takes ten times as long to start as C++."""
    return 300 if any(source.language == "python" for source in sources) else 1000


def ask_for(recipe: Recipe) -> Ask:
    """The generator's run."""
    return Ask(GENERATOR, recipe.as_input(), str(recipe.seed))


class Supply:
    """What the two programs have given under one seed."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.right: dict[str, str] = {}
        """The brute force's output, by input."""

    def recipe(self, number: int, leaning: bool = True) -> Recipe:
        """That of test `number`. Every other one leans to small choices, where edge cases are."""
        recipe = Recipe((self._seed + number) % _MOST_SEED, self._seed << 32 | number << 12)
        if leaning and number % 2:
            return recipe._replace(cap=CAPS[number // 2 % len(CAPS)], most_draws=3_000_000)
        return recipe

    def made(self, recipe: Recipe, run: Run) -> Made | None:
        """What the generator made. Only on draws that we did not bend is its failure a fault."""
        shown = answered(without_record(run))
        if fault := fault_in(GENERATOR, recipe.as_input(), shown):
            if recipe.most_draws:
                return None
            raise FaultError(fault._replace(seed=str(recipe.seed)))
        return made_by(recipe, run, shown.output)

    def make(self, recipes: list[Recipe]) -> Batches[list[Made | None]]:
        """What the recipes make, as far as the first on which the generator fails."""
        runs = yield [ask_for(recipe) for recipe in recipes]
        return [
            self.made(recipe, runs[ask_for(recipe)])
            for recipe in recipes
            if ask_for(recipe) in runs
        ]

    def take(self, text: str, run: Run) -> None:
        """Note the brute force's run on `text`."""
        shown = answered(run)
        if fault := fault_in(BRUTE, text, shown):
            raise FaultError(fault)
        self.right[text] = shown.output

    def solve(self, texts: Iterable[str]) -> Batches[None]:
        """Have the brute force's output for each."""
        asks = [Ask(BRUTE, text) for text in dict.fromkeys(texts) if text not in self.right]
        runs = (yield asks) if asks else {}
        for ask in asks:
            self.take(ask.input, runs[ask])

    def solve_case(self, case: Case, comparison: Comparison) -> Batches[None]:
        """Have the brute force's output for a kept case, which must agree with a sample's."""
        yield from self.solve([case.input])
        right = self.right[case.input]
        if case.output.strip() and comparison.differs(right, case.output):
            raise FaultError(Fault(BRUTE, "wrong_sample", case.input, Run(right)))

    def is_constant(self) -> bool:
        """Has the brute force said the same to every input so far?"""
        outputs = iter(self.right.values())
        first = next(outputs, "").split()
        return all(output.split() == first for output in outputs)

    def require_variety(self) -> None:
        """Outputs that never differ test nothing."""
        if len(self.right) >= LEAST_TO_CALL_CONSTANT and self.is_constant():
            run = Run(next(iter(self.right.values())))
            raise FaultError(Fault(BRUTE, "same_output", "", run, len(self.right)))
