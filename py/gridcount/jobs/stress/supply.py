"""Inputs from the generator, with its faults."""

from collections.abc import Iterable, Sequence
from functools import partial

from ...core.errors import quote
from ...core.messages import Translated, in_every_language, translate, translated
from ...programs.asks import Job
from ...programs.draws.generator import Generator
from ...programs.draws.inputs import PRINTED, inputs_in, outputs_of
from ...programs.draws.recipe import NARROW_RAND, Made, Recipe, Record, made_by, record_of
from ...programs.program import Program
from ...programs.results import OUTPUT_LIMIT, Hazard, Result
from ..faults import Fault, FaultError, fault_in, hazard_in_words
from .shrinking import CAPS

LEANING_DRAWS = 4
"""An input's sizes are among a generator's first few draws."""
_MOST_SEED = 2**31
_MOST_NAMED = 5


class Supply:
    """What the generator gives under one seed."""

    def __init__(self, generator: Program, seed: int) -> None:
        self.generator, self._seed = Generator(generator), seed
        self._taken: dict[str, None] = {}
        self._passed_over: dict[str, None] = {}
        self._has_narrow_rand = False
        self._hazard: Hazard | None = None

    def recipe(self, number: int, leaning: bool = True) -> Recipe:
        """That of test `number`. Every other one leans to small choices, where edge cases are."""
        recipe = Recipe((self._seed + number) % _MOST_SEED, self._seed << 32 | number << 12)
        if leaning and number % 2:
            return recipe._replace(cap=CAPS[number // 2 % len(CAPS)], most_draws=3_000_000)
        return recipe

    def inputs(self, recipe: Recipe, result: Result, record: Record | None = None) -> list[Made]:
        """All that a run made. Only on draws that we did not bend is its failure a fault."""
        result = result._replace(hazards=tuple(map(_as_in_a_generator, result.hazards)))
        record, texts = record or record_of(result), inputs_in(result)
        fault = self._fault(recipe, result, record, texts)
        if recipe.most_draws and (fault or record.draws > recipe.most_draws):
            return []
        self._taken |= dict.fromkeys(texts)
        self._passed_over |= dict.fromkeys(outputs_of(result))
        self._has_narrow_rand |= record.rand_bound == NARROW_RAND
        if fault:
            raise FaultError(fault)
        self._hazard = self._hazard or next(iter(result.hazards), None)
        wanted = [name for name in texts if recipe.file in (None, name)]
        return [made_by(recipe._replace(file=name), record, texts[name]) for name in wanted]

    def make_all(self, recipes: Sequence[Recipe]) -> Job[list[Made]]:
        """Every input that the recipes make, as far as the first on which the generator fails."""
        results = yield from self.generator.run(recipes)
        return [made for each in map(self.inputs, recipes, results) for made in each]

    def make(self, recipes: Sequence[Recipe]) -> Job[list[Made | None]]:
        """An input for each recipe, as far as that, with the bounds that a shrinker wants."""
        results = yield from self.generator.run(recipes)
        records = yield from self.generator.records(recipes, results)
        return [next(iter(each), None) for each in map(self.inputs, recipes, results, records)]

    def large(
        self, number: int, share: float = 0, arguments: tuple[str, ...] | None = None
    ) -> Job[str]:
        """The longest input of a run at full speed, whose first draws take `share` of their range.

        With no `share`, every draw is left to chance.
        """
        recipe = self.recipe(number, leaning=False)._replace(arguments=arguments)
        for at in range(LEANING_DRAWS if share else 0):
            # A bound may depend on the draws before it.
            probes = [recipe._replace(most_draws=at + 1)]
            results = yield from self.generator.run(probes)
            [record] = yield from self.generator.records(probes, results)
            if len(record.bounds) <= at:
                break
            choice = (record.bounds[at] - 1) * round(1000 * share) // 1000
            recipe = recipe._replace(choices=(*recipe.choices, choice))
        made = yield from self.make_all([recipe._replace(is_recorded=False)])
        return max((each.text for each in made), key=len)

    def notes(self) -> list[Translated]:
        """What its author may not expect of how it was run, and of what was taken as input."""
        notes = []
        if overflow := self.generator.overflow:
            notes.append(in_every_language(partial(_about, "overflow", overflow)))
        elif self._has_narrow_rand:
            notes.append(translated("own.generator.narrow_rand"))
        if self._hazard:
            notes.append(in_every_language(partial(_about, "hazard", self._hazard)))
        if files := self._taken.keys() - {PRINTED}:
            notes.append(translated("own.generator.taken", files=_listed(files)))
        unused = self._passed_over.keys() - self._taken.keys()
        if PRINTED in unused:
            notes.append(translated("own.generator.printed"))
        if files := unused - {PRINTED}:
            notes.append(translated("own.generator.passed_over", files=_listed(files)))
            if self._taken.keys() <= {PRINTED}:
                notes.append(translated("own.generator.name_it"))
        return notes

    def _fault(
        self, recipe: Recipe, result: Result, record: Record, texts: dict[str, str]
    ) -> Fault | None:
        program, call = self.generator.program, self.generator.call(recipe)
        shown = result._replace(output=max(texts.values(), key=len, default=""), files={})
        if len(shown.output) > call.most_output:
            shown = shown._replace(fault=OUTPUT_LIMIT)
        fault = fault_in(program, call.input, shown, may_be_silent=False)
        # One with random numbers of its own may well overflow on purpose, and is only told of.
        if not fault and result.hazards and record.draws:
            fault = Fault(program, "hazard", call.input, shown)
        return fault and fault._replace(seed=str(recipe.seed), arguments=call.arguments)


def _as_in_a_generator(hazard: Hazard) -> Hazard:
    """Its shifts are checked for lost bits too, and the report does not tell which it was."""
    return hazard._replace(kind="shifted") if hazard.kind == "shift" else hazard


def _about(key: str, hazard: Hazard, language: str) -> str:
    what = hazard_in_words(*hazard, language)
    return translate(f"own.generator.{key}", language, line=hazard.line, what=what)


def _listed(files: Iterable[str]) -> str:
    names = [quote(name) for name in sorted(files, key=lambda name: (len(name), name))]
    return ", ".join(names if len(names) <= _MOST_NAMED else [*names[:2], "…", names[-1]])
