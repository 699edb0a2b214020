"""The sweep over diagonals: counts completions, finds forced cells and samples evenly.

It rests on two rules that together equal the definition (docs/puzzles.md has the proof):
  1. A diagonal is some 1s and then 0s. Its *turn* is the first column that holds a 0.
  2. The cells below and to the right of a tied cell are equal: no turn falls between them.
So the next diagonal needs to know only which of its cells are tied and which turns are barred.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..core.arguments import check_random
from .grid import GRID_COLUMNS, GRID_ROWS, Cell, Grid, checked, diagonal, shape


class State(NamedTuple):
    """What the diagonals so far mean for the next one, as bit masks by column."""

    tied: int
    barred: int


Layer = dict[State, dict[int, State]]
"""For one diagonal: state -> turn -> the state of the next diagonal."""

START = State(0, 0)


@lru_cache(maxsize=4)
def layers(n: int, m: int) -> list[Layer]:
    """Every state that an n x m grid can reach. No diagonal up to 200 x 200 has more than 16."""
    result: list[Layer] = []
    states = [START]
    for moves in range(n + m - 1):
        cells = diagonal(n, m, moves)
        following = sum(1 << col for _, col in diagonal(n, m, moves + 1))
        result.append({state: dict(_choices(state, cells, following)) for state in states})
        states = sorted({state for turns in result[-1].values() for state in turns.values()})
    return result


def _choices(state: State, cells: list[Cell], following: int) -> Iterator[tuple[int, State]]:
    first, last = cells[0][1], cells[-1][1]
    has_both_parents = (1 << last + 1) - (2 << first)
    inherited = state.tied | state.tied << 1
    barred = state.tied << 1 & following & following << 1
    for turn in range(first, last + 2):
        if not state.barred >> turn & 1:
            equal_parents = has_both_parents & ~(1 << turn)
            yield turn, State((inherited | equal_parents) & following, barred)


def fitting(grid: Grid) -> list[Layer]:
    """The layers, less the turns that disagree with a digit of `grid`."""
    n, m = shape(grid)
    result = []
    for moves, layer in enumerate(layers(n, m)):
        cells = diagonal(n, m, moves)
        low = max((col + 1 for row, col in cells if grid[row][col] == 1), default=0)
        high = min((col for row, col in cells if grid[row][col] == 0), default=m)
        result.append(
            {
                state: {turn: after for turn, after in turns.items() if low <= turn <= high}
                for state, turns in layer.items()
            }
        )
    return result


def ways_to_finish(sweep: list[Layer]) -> list[dict[State, int]]:
    """For each diagonal and state, the ways to fill that diagonal and the rest."""
    ways = [{START: 1}]
    for layer in reversed(sweep):
        later = ways[-1]
        ways.append({state: sum(map(later.__getitem__, layer[state].values())) for state in layer})
    return ways[::-1]


def ways_to_reach(sweep: list[Layer]) -> list[Counter[State]]:
    """For each diagonal and state, the ways to fill the diagonals before it."""
    ways = [Counter({START: 1})]
    for layer in sweep:
        later: Counter[State] = Counter()
        for state, so_far in ways[-1].items():
            for after in layer[state].values():
                later[after] += so_far
        ways.append(later)
    return ways


def completions(grid: Grid) -> int:
    """The number of valid fillings that agree with `grid`, whose cells are 0, 1 or None.

    Needs sides from 1 to 200. Takes O(n m) steps.
    """
    return ways_to_finish(fitting(checked(grid)))[0][START]


def forced(grid: Grid) -> dict[Cell, int]:
    """The blank cells that hold the same digit in every completion; none if there is none."""
    sweep = fitting(grid)
    finish = ways_to_finish(sweep)
    result = {}
    for moves, reached in enumerate(ways_to_reach(sweep)[:-1]):
        turns = {
            turn
            for state in reached
            for turn, after in sweep[moves][state].items()
            if finish[moves + 1][after]
        }
        for row, col in diagonal(len(grid), len(grid[0]), moves):
            digits = {int(col < turn) for turn in turns}
            if grid[row][col] is None and len(digits) == 1:
                result[row, col] = digits.pop()
    return result


def sample(n: int, m: int, rng: Random) -> list[list[int]]:
    """A valid filling of an n x m grid, each equally likely. Needs sides from 1 to 200."""
    n, m = GRID_ROWS.check(n), GRID_COLUMNS.check(m)
    turns = [turn for _, turn in draw_turns(n, m, check_random(rng))]
    return [[int(col < turns[row + col]) for col in range(m)] for row in range(n)]


def draw_turns(n: int, m: int, rng: Random) -> Iterator[tuple[State, int]]:
    """The state and the turn of each diagonal of a random valid filling."""
    sweep = layers(n, m)
    finish = ways_to_finish(sweep)
    rank = rng.randrange(finish[0][START])
    state = START
    for layer, later in zip(sweep, finish[1:], strict=True):
        for turn, after in layer[state].items():
            if rank < later[after]:
                yield state, turn
                state = after
                break
            rank -= later[after]
