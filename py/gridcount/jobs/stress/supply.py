"""Inputs from the generator, with its faults."""

from collections.abc import Sequence

from ...problem.limits import MOST_OUTPUT
from ...programs.asks import Job
from ...programs.draws.recipe import Made, Recipe, made_by, without_record
from ...programs.outputs import answered, place_of_answer
from ...programs.program import Call, Program
from ...programs.results import Result
from ..faults import FaultError, fault_in
from .shrinking import CAPS

_MOST_SEED = 2**31


class Supply:
    """What the generator gives under one seed."""

    def __init__(self, generator: Program, seed: int) -> None:
        self._generator, self._seed = generator, seed

    def recipe(self, number: int, leaning: bool = True) -> Recipe:
        """That of test `number`. Every other one leans to small choices, where edge cases are."""
        recipe = Recipe((self._seed + number) % _MOST_SEED, self._seed << 32 | number << 12)
        if leaning and number % 2:
            return recipe._replace(cap=CAPS[number // 2 % len(CAPS)], most_draws=3_000_000)
        return recipe

    def run(self, recipes: Sequence[Recipe]) -> Job[list[Result]]:
        """The generator's runs, as far as the first that fails."""
        return self._generator.run_each([self._call(recipe) for recipe in recipes])

    def _call(self, recipe: Recipe) -> Call:
        own = self._generator.source.arguments
        arguments = own if recipe.arguments is None else recipe.arguments
        return Call(recipe.as_input(), [str(recipe.seed), *arguments])

    def made(self, recipe: Recipe, result: Result) -> Made | None:
        """What the generator made. Only on draws that we did not bend is its failure a fault."""
        shown = without_record(result)
        shown = answered(shown, place_of_answer(shown), MOST_OUTPUT)
        if fault := fault_in(self._generator, recipe.as_input(), shown, may_be_silent=False):
            if recipe.most_draws:
                return None
            raise FaultError(fault._replace(seed=str(recipe.seed)))
        return made_by(recipe, result, shown.output)

    def make(self, recipes: list[Recipe]) -> Job[list[Made | None]]:
        """What the recipes make, as far as the first on which the generator fails."""
        return list(map(self.made, recipes, (yield from self.run(recipes))))
