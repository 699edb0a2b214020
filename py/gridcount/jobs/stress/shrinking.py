"""Shrinking a failing input by way of the choices that made it, so that it stays a valid input."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice

from ...programs.asks import Job
from ...programs.draws.recipe import Made, Recipe
from . import candidates
from .candidates import Choices, halvings, with_value

CAPS = (2, 3, 4, 6, 10)
MOST_RECIPES = 4000
FRESH_TRIES = 200
_LARGEST_BATCH = 8
_FIRST_CHOICES = 12
_RAW_BOUNDS = (2**15, 2**31, 2**32, 2**64)
"""Those of rand() and of the usual engines, where no modulus is known."""


class SpentError(Exception):
    """The budget for shrinking has run out."""


class Shrinker:
    """`best` is the least failing input so far. `make` and `fails` may ask for runs.

    `make` gives what each recipe makes, or None. It may stop short, though not before the first.
    """

    def __init__(
        self,
        failing: Made,
        make: Callable[[list[Recipe]], Job[list[Made | None]]],
        fails: Callable[[str], Job[bool]],
    ) -> None:
        self.best = failing
        self._make, self._fails = make, fails
        self._made: dict[Recipe, Made | None] = {}
        self._counts: set[int] = set()
        self._salts = 0

    def shrink(self) -> Job[None]:
        """Go on until nothing that we know to try is smaller and still fails."""
        while True:
            before = self.best
            # Sizes come first in an input, and every other step is cheaper once they are small.
            yield from self._lower_counts(_FIRST_CHOICES)
            while (yield from self._try(candidates.blocks(self._choices()))):
                pass
            yield from self._lower_counts(len(self._choices()))
            yield from self._lower_values()
            while (yield from self._try(candidates.together(self.best))):
                pass
            is_stuck = len(self.best.text) == len(before.text) and self.best.draws == before.draws
            if is_stuck and not (yield from self._adopt(self._fresh(), only_shorter=True)):
                return

    def _choices(self) -> Choices:
        return self.best.recipe.choices

    def _recipe(self, choices: Choices) -> Recipe:
        return self.best.recipe._replace(choices=choices, most_draws=3 * self.best.draws + 1000)

    def _lower_counts(self, among: int) -> Job[None]:
        at = 0
        while at < min(among, len(self._choices())):
            at += not (yield from self._lower_count(at))

    def _lower_count(self, at: int) -> Job[bool]:
        """A count is a choice that later draws depend on, in their number or their bounds."""
        best, choices = self.best, self._choices()
        for by in halvings(choices[at]):
            lowered = with_value(choices, at, choices[at] - by)
            if (yield from self._try([lowered])):
                return True
            if not (probe := self._made[self._recipe(lowered)]):
                continue
            if probe.bounds == best.bounds and probe.draws == best.draws:
                return False
            self._counts.add(at)
            lost = best.draws - probe.draws
            if lost > 0 and (yield from self._try(candidates.deletions(best, at, by, lost))):
                return True
            if by == 1 and (yield from self._try(candidates.relabellings(best, at, probe))):
                return True
        return False

    def _lower_values(self) -> Job[None]:
        at = 0
        while at < len(self._choices()):
            is_raw = [bound in _RAW_BOUNDS for bound in self.best.bounds[at : at + 2]]
            if is_raw == [True, True] and (probe := (yield from self._zeroed(at, 2))):
                yield from self._try(candidates.plainer(self.best, at, probe))
            if at < len(self._choices()):
                probe = yield from self._zeroed(at, 1)
                yield from self._lower(at, candidates.origin(self.best, at, probe) if probe else 0)
            at += 1

    def _zeroed(self, at: int, count: int) -> Job[Made | None]:
        choices = self._choices()
        recipe = self._recipe((*choices[:at], *(0,) * count, *choices[at + count :]))
        yield from self._make_all([recipe])
        return self._made[recipe]

    def _lower(self, at: int, origin: int) -> Job[None]:
        """Try the values nearest `origin`, and then halve the way there."""
        choices, bound = self._choices(), self.best.bounds[at]
        near = [origin + step for step in (0, 1, -1, 2, -2, 3) if 0 <= origin + step < bound]
        wanted = (value for value in near if origin or value < choices[at])
        if (yield from self._try(with_value(choices, at, value) for value in wanted)):
            return
        if choices[at] < origin and 2 * origin - choices[at] < bound:
            yield from self._try([with_value(choices, at, 2 * origin - choices[at])])
        passing = origin
        while at < len(self._choices()) and abs((failing := self._choices()[at]) - passing) > 1:
            middle = (failing + passing) // 2
            if not (yield from self._try([with_value(self._choices(), at, middle)])):
                passing = middle
            elif self._choices()[at : at + 1] != (middle,):
                return

    def _fresh(self) -> Iterator[Recipe]:
        """New draws under a count that is one less: a smaller failure may look quite unlike."""
        choices = self._choices()
        counts = [at for at in sorted(self._counts) if at < len(choices) and choices[at]][:3]
        heads = [(*choices[:at], choices[at] - 1) for at in counts]
        heads += (with_value(choices[: counts[-1] + 1], at, choices[at] - 1) for at in counts[:-1])
        heads.append(choices[: counts[-1] + 1] if counts else ())
        kinds = [(head, cap) for cap in (*CAPS, 0) for head in heads]
        for head, cap in islice(cycle(kinds), FRESH_TRIES):
            self._salts += 1
            salt = self.best.recipe.salt + self._salts
            # Whatever it draws in some other way follows the seed.
            yield self._recipe(head)._replace(seed=self._salts, salt=salt, cap=cap)

    def _try(self, simpler: Iterable[Choices]) -> Job[bool]:
        now = self._choices()
        return self._adopt(self._recipe(choices) for choices in simpler if choices != now)

    def _adopt(self, recipes: Iterable[Recipe], only_shorter: bool = False) -> Job[bool]:
        """Move to the first that makes a lesser input which fails. Job grow while none does."""
        waiting, size = iter(recipes), 1
        while batch := list(islice(waiting, size)):
            yield from self._make_all(batch)
            for made in filter(None, map(self._made.get, batch)):
                is_shorter = len(made.text) < len(self.best.text)
                is_less = is_shorter or (not only_shorter and made.size() < self.best.size())
                if is_less and (yield from self._fails(made.text)):
                    self.best = made
                    return True
            size = min(2 * size, _LARGEST_BATCH)
        return False

    def _make_all(self, recipes: list[Recipe]) -> Job[None]:
        while new := [recipe for recipe in dict.fromkeys(recipes) if recipe not in self._made]:
            if len(self._made) >= MOST_RECIPES:
                raise SpentError
            self._made.update(zip(new, (yield from self._make(new)), strict=False))
