"""The tests and the known mistakes that Check uses. A case is the clues."""

from collections.abc import Iterator
from itertools import product
from random import Random

from ..core.ending import Pitfalls
from ..core.mistakes import Model, prints, wrong_only_if
from ..core.puzzle import Case, Gap, Judge
from .counting import count
from .naive import clues_of

LONGEST = 10_000


def _small() -> Iterator[Case]:
    for length in range(1, 5):
        # The statement gives clues no range, so the shortest strips also try a 4.
        yield from product(range(5 if length < 4 else 4), repeat=length)


def _pair(rng: Random, length: int) -> Iterator[Case]:
    """A strip that has a layout, and the same with one clue changed."""
    clues = clues_of([rng.randrange(2) for _ in range(length)])
    yield tuple(clues)
    index = rng.choice((length - 1, rng.randrange(length)))
    clues[index] = (clues[index] + rng.randint(1, 3)) % 4
    yield tuple(clues)


def _random(rng: Random) -> Iterator[Case]:
    for length in (*range(5, 17), 20, 50, 101, 500, 1001, 4000):
        yield from _pair(rng, length)
    for length in (5, 8, 11, 98):
        two_ways = [rng.randrange(2) if i % 3 == 2 else i % 3 for i in range(length)]
        yield tuple(clues_of(two_ways))


def _limits(rng: Random) -> Iterator[Case]:
    yield (1,) * (LONGEST - 2)
    yield from _pair(rng, LONGEST)
    yield from (tuple(clues_of([cell] * LONGEST)) for cell in (0, 1))


def _smaller(case: Case) -> Iterator[Case]:
    length = len(case)
    yield (0,) * length
    cuts = [length >> shift for shift in range(1, length.bit_length())]
    for cut in cuts:
        yield (0,) * (length - cut)
        # A strip that has a layout keeps it only if the clue at the new end is mended.
        for drop in (0, 1):
            head, tail = case[: length - cut], case[cut:]
            yield (*head[:-1], max(head[-1] - drop, 0))
            yield (max(tail[0] - drop, 0), *tail[1:])
    if length <= 40:
        for width, i in product((3, 2, 1), range(length)):
            if width < length:
                yield case[:i] + case[i + width :]
        for i in range(length):
            yield (*case[:i], 0, *case[i + 1 :])
            yield tuple(max(clue - (abs(j - i) <= 1), 0) for j, clue in enumerate(case))
            yield (*case[:i], max(case[i] - 1, 0), *case[i + 1 :])


def _derived(case: Case, guess: int) -> list[int]:
    """Cells 1 to N as the recurrence gives them, unchecked. Cell N lies past the end."""
    cells = [0, guess]
    for clue in case:
        cells.append(clue - cells[-1] - cells[-2])
    return cells[2:]


def _without_last_clue(case: Case) -> list[int]:
    return [sum(set(_derived(case, guess)[:-1]) <= {0, 1} for guess in (0, 1))]


def _allowing_a_mine_past_the_end(case: Case) -> list[int]:
    return [sum(set(_derived(case, guess)) <= {0, 1} for guess in (0, 1))]


def _without_range_check(case: Case) -> list[int]:
    return [sum(_derived(case, guess)[-1] == 0 for guess in (0, 1))]


def _with_a_second_cell(case: Case) -> list[int]:
    """Starts by choosing two cells for the first clue, even where there is only one."""
    pairs = product((0, 1), repeat=2)
    return [count(case) if len(case) > 1 else sum(sum(pair) == case[0] for pair in pairs)]


def _with_one_wrong_entry(entry: Case, given: int | None) -> Model:
    """A table from (cell before, cell, clue) to the next cell, which has `given` for one entry."""

    def fits(case: Case, guess: int) -> bool:
        before, cell = 0, guess
        for clue in case:
            after = given if (before, cell, clue) == entry else clue - before - cell
            if after not in (0, 1):
                return False
            before, cell = cell, after or 0
        return cell == 0

    return lambda case: [fits(case, 0) + fits(case, 1)]


_WRONG_TABLES = [
    _with_one_wrong_entry(entry, given)
    for entry in product((0, 1), (0, 1), range(4))
    for given in (0, 1, None)
]

JUDGE = Judge(
    write=lambda case: f"{len(case)}\n{' '.join(map(str, case))}\n",
    size=lambda case: (len(case), *case),
    title="扫雷",
    samples=[(1, 1)],
    small=_small,
    random=_random,
    limits=_limits,
    smaller=_smaller,
    mistakes={
        "mines.last_clue": prints(_without_last_clue, _allowing_a_mine_past_the_end),
        "mines.cell_range": prints(_without_range_check),
        "mines.one_row": wrong_only_if(lambda case: len(case) == 1),
        "mines.transition": prints(*_WRONG_TABLES),
    },
    gap=Gap("mines.no_layout", lambda case: not count(case)),
)

PITFALLS = Pitfalls(
    right=lambda case: [count(case)],
    wrong={
        "last_clue": _without_last_clue,
        "cell_range": _without_range_check,
        "one_row": _with_a_second_cell,
        "transition": _with_one_wrong_entry((1, 1, 0), 0),
    },
    cases=_small,
    write=JUDGE.write,
)
