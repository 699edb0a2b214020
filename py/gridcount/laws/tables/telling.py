"""A table's law as the page draws it and the command line prints it."""

from ...core.errors import quote
from ...core.integers import digits
from ...core.messages import Translated, translated
from ..algebra import is_prime
from ..expressions import Cell, Cycle, Formula
from ..law import Kind
from ..notation import conditions, equations
from ..piecewise import Piecewise
from ..serving import Wanted
from ..telling import MOST_NAMED, Guess, Mark, no_guess, spelled, with_programs
from .grid import Grid
from .guessing import Account, search, search_line

_FEW_CELLS = 25


def guess_table(grid: Grid, wanted: Wanted, cells: list[Cell]) -> Guess:
    """The law, with its values at the `cells`. A form in one variable makes it a sequence's."""
    names = wanted.form.variables()
    account = (search if names[1:] else search_line)(grid) if grid.values else None
    if not account:
        return _no_law(grid, names)
    if account.breaking:
        key = "broken_period" if grid.words else "broken"
        finding = translated(f"laws.table.{key}", cells=_named(account.breaking, grid, names))
        return no_guess(finding, (_key(cell, names) for cell in account.breaking))
    law, marks = account.law, _marks(account, names)
    cases = [each for case in law.cases for each in equations(case, names, law.words)]
    fixed, confirmed = ([*marks.values()].count(mark) for mark in ("fixed", "confirmed"))
    values = law.values(cells)
    guess = no_guess(translated("laws.table.found", fixed=fixed, confirmed=confirmed))
    guess["law"] = {
        "kind": _kind(law),
        "formula": "; ".join(f"{equation} ({where})" for equation, where in cases),
        "closed_form": None,
        "start": ",".join(map(str, law.first[: len(names)])),
        "fixed": fixed,
        "confirmed": confirmed,
    }
    guess["cases"], guess["marks"] = cases, marks
    guess["next"] = [law.words[int(v)] if law.words else spelled(v) for v in values.values()]
    guess["remarks"] = _remarks(account, grid, names)
    return with_programs(guess, law, wanted)


def _kind(law: Piecewise) -> Kind:
    rule = law.cases[0].rule
    if isinstance(rule, Formula) and rule.is_stepwise():
        return "regions" if any(b.axis == "gap" for b in law.cases[0].region) else "neighbours"
    if len(law.cases) > 1:
        return "regions"
    if isinstance(rule, Cycle):
        return "periodic"
    return "polynomial" if rule.is_polynomial() else "product"


def _key(cell: Cell, names: str) -> str:
    return ",".join(map(str, cell[: len(names)]))


def _marks(account: Account, names: str) -> dict[str, Mark]:
    marks: dict[Cell, Mark] = dict.fromkeys(account.law.given, "given")
    for piece in account.pieces:
        marks |= dict.fromkeys((*piece.confirmed, *piece.untried), "confirmed")
    for piece in account.pieces:
        marks |= dict.fromkeys(piece.fixed, "fixed")
    return {_key(cell, names): mark for cell, mark in sorted(marks.items())}


def _named(cells: list[Cell], grid: Grid, names: str) -> str:
    def equation(cell: Cell) -> str:
        value = grid.words[grid.values[cell]] if grid.words else digits(grid.values[cell])
        return (
            f"{'f' if names[1:] else 'a'}({_key(cell, names).replace(',', ', ')}) = {quote(value)}"
        )

    listed = [equation(cell) for cell in cells[: MOST_NAMED + 1]]
    return ", ".join([*listed, "…"] if len(cells) > len(listed) else listed)


def _remarks(account: Account, grid: Grid, names: str) -> list[Translated]:
    remarks = []
    if account.lawless:
        lines = "; ".join(conditions(region, names) for region in account.lawless)
        remarks.append(translated("laws.table.lawless", lines=lines))
    elif account.law.given:
        cells = _named(sorted(account.law.given), grid, names)
        remarks.append(translated("laws.table.given", cells=cells))
    return remarks


def _no_law(grid: Grid, names: str) -> Guess:
    size = len(grid.values)
    if not names[1:]:
        key = "no_period"
    else:
        key = "few" if size < _FEW_CELLS else "no_periods" if grid.words else "none"
    guess = no_guess(translated(f"laws.table.{key}", cells=size))
    mirrored = [
        value == grid.values[m, n]
        for (n, m), value in grid.values.items()
        if n < m and (m, n) in grid.values
    ]
    if 2 * len(mirrored) >= _FEW_CELLS and all(mirrored):
        guess["remarks"].append(translated("laws.table.symmetric", pairs=len(mirrored)))
    if grid.mod and not is_prime(grid.mod):
        guess["remarks"].append(translated("laws.table.composite", mod=grid.mod))
    return guess
