"""A law by cases: a rule for each region, and the cells that it starts from."""

from collections.abc import Mapping
from operator import eq, ge, le
from typing import Literal, NamedTuple

from .arithmetic import NoValue, Number
from .expressions import Cell, Cycle, Factor, Formula, Product, Rule, linear, neighbour

MOST_STEPS = 2000
"""How far n + m may be past the first cell's, where a rule takes every step."""

Axis = Literal["n", "m", "gap"]
"""The gap is m − n."""

_RELATIONS = {"==": eq, ">=": ge, "<=": le}


def along(axis: Axis, cell: Cell) -> int:
    """The cell's place on that axis."""
    n, m = cell
    return n if axis == "n" else m if axis == "m" else m - n


class Bound(NamedTuple):
    """Such as n >= 4."""

    axis: Axis
    relation: str
    value: int


Region = tuple[Bound, ...]


def is_inside(cell: Cell, region: Region) -> bool:
    """Whether it is within every bound."""
    for axis, relation, value in region:  # noqa: SIM110 (twice as fast as `all`)
        if not _RELATIONS[relation](along(axis, cell), value):
            return False
    return True


class Case(NamedTuple):
    """A rule, and where it holds."""

    region: Region
    rule: Rule


class Piecewise(NamedTuple):
    """A cell is `given`, or else has the value of the first case that it lies in.

    No cell lies before `first`. If there are `words`, a value is the place of one among them.
    """

    cases: list[Case]
    given: Mapping[Cell, int]
    first: Cell
    mod: int | None
    words: tuple[str, ...] = ()

    def last_step(self) -> int:
        """The largest n + m at which a stepwise rule is followed."""
        return sum(self.first) + MOST_STEPS

    def values(self, cells: list[Cell]) -> dict[Cell, Number]:
        """The values of those of the cells that the law reaches."""
        cases = [shortened(case) for case in self.cases]
        stepwise = {case.rule for case in cases if case.rule.is_stepwise()}

        def rule_at(cell: Cell) -> Rule:
            rule = next((rule for region, rule in cases if is_inside(cell, region)), None)
            is_early = cell[0] < self.first[0] or cell[1] < self.first[1]
            if not rule or is_early or (sum(cell) > self.last_step() and rule in stepwise):
                raise NoValue
            return rule

        known: dict[Cell, Number] = dict(self.given)
        for wanted in cells:
            waiting = [wanted]
            try:
                while waiting:
                    cell = waiting.pop()
                    if cell not in known:
                        rule = rule_at(cell)
                        if unknown := [each for each in rule.reads(cell) if each not in known]:
                            waiting += [cell, *unknown]
                        else:
                            known[cell] = rule.at(cell, self.mod, known)
            except NoValue:
                continue
        return {cell: known[cell] for cell in cells if cell in known}


def shortened(case: Case) -> Case:
    """If each cell is a constant times the one before it, a power goes all the way at once."""
    region, rule = case
    if isinstance(rule, Cycle) or len(rule.above) != 1 or rule.below != Product(1):
        return case
    [(ratio, factors)] = rule.above
    least = {axis: value for axis, relation, value in region if relation != "<="}
    most = {axis: value for axis, relation, value in region if relation != ">="}
    n, m = least["n"], least["m"]
    if factors == (neighbour(0, 1),) and "gap" not in least:
        steps, start = linear(0, 1, 1 - m), (linear(1, 0), linear(0, 0, m - 1))
    elif factors == (neighbour(0, 1),) and n + least["gap"] >= m:
        steps, start = (
            linear(-1, 1, 1 - least["gap"]),
            (linear(1, 0), linear(1, 0, least["gap"] - 1)),
        )
    elif factors == (neighbour(1, 0),) and "gap" not in most:
        steps, start = linear(1, 0, 1 - n), (linear(0, 0, n - 1), linear(0, 1))
    elif factors == (neighbour(1, 0),) and m - most["gap"] >= n:
        steps, start = (
            linear(1, -1, 1 + most["gap"]),
            (linear(0, 1, -most["gap"] - 1), linear(0, 1)),
        )
    else:
        return case
    jump = Product(1, (Factor("power", (linear(0, 0, ratio), steps)), Factor("f", start)))
    return Case(region, Formula((jump,)))
