"""The layouts themselves: the k-th one, the clue where all fail, and each cell's share of mines."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate

from .counting import START, Clue, State, advance, finished, mirrored, state_after


def _capped_states(clues: Iterable[Clue], cap: int) -> list[State]:
    """The state before each clue and after the last, with no count above `cap`.

    Capped states repeat, so a million of them are a million references to a few tuples.
    """

    @cache
    def step(state: State, clue: Clue) -> State:
        a, b, c, d = (min(ways, cap) for ways in advance(state, (clue,)))
        return a, b, c, d

    return list(accumulate(clues, step, initial=START))


def count_up_to(clues: Sequence[Clue], most: int) -> int:
    """The number of layouts, or `most` if there are more."""
    return min(finished(_capped_states(clues, most)[-1]), most)


def first_unmet(clues: Sequence[Clue]) -> int | None:
    """The first clue that cannot be met together with those before it; None if all can."""
    states = _capped_states(clues, 1)
    if finished(states[-1]):
        return None
    return len(clues) - 1 if any(states[-1]) else states.index((0, 0, 0, 0)) - 1


def layout(clues: Sequence[Clue], rank: int, length: int) -> list[int] | None:
    """The first `length` cells of layout number `rank` in dictionary order, if there is one."""
    behind = _capped_states(reversed(clues), rank + 1)
    behind.reverse()
    # behind[i][2 * b + a] counts the ways to meet clues i onward when cells i-1 and i are a and b.
    if rank >= finished(behind[0]):
        return None
    cells: list[int] = []
    before = last = 0
    for i in range(length):
        allows_empty = i == 0 or clues[i - 1] in (None, before + last)
        ways_if_empty = behind[i][last] if allows_empty else 0
        cell = int(rank >= ways_if_empty)
        rank -= ways_if_empty * cell
        cells.append(cell)
        before, last = last, cell
    return cells


def mine_counts(clues: Sequence[Clue], start: int, stop: int) -> tuple[list[int], int]:
    """For each cell in `range(start, stop)`, the layouts with a mine there; and all layouts."""

    def states(first: State, window: Sequence[Clue]) -> list[State]:
        return list(accumulate(window, lambda state, clue: advance(state, (clue,)), initial=first))

    window = clues[start:stop]
    ahead = states(state_after(clues[:start]), window)
    behind = [mirrored(state) for state in states(state_after(clues[stop:][::-1]), window[::-1])]
    behind.reverse()
    mined = [a[1] * b[1] + a[3] * b[3] for a, b in zip(ahead[:-1], behind[:-1], strict=True)]
    return mined, sum(a * b for a, b in zip(ahead[0], behind[0], strict=True))
