"""The order in which to sweep a region. Any order gives the same counts; a good one is quick.

A clue is open while some of its groups are swept and some are not. The sweep's states multiply
with every open clue, so a few orders are tried and the one that promises fewest is kept.
"""

from collections.abc import Iterable, Iterator

from .regions import Group, Region
from .work import STEP, Work

# With this few states for each group, sweeping costs less than trying another order.
_FEW_STATES = 24


def best_order(region: Region, stride: int, work: Work) -> list[Group]:
    """The region's groups, in a good order. `stride` is the step in index from row to row."""
    best = region.groups
    if len(best) <= 6:
        return best
    fewest = _most_states(region, best, work)
    candidates = _candidates(region, stride, work)
    while fewest > _FEW_STATES * len(best) and (order := next(candidates, None)):
        states = _most_states(region, order, work)
        if states < fewest:
            best, fewest = order, states
    return best


def _most_states(region: Region, order: list[Group], work: Work) -> int:
    """An upper bound on the states of a whole sweep: as if open clues were independent."""
    work.spend(25 * STEP * len(order))
    swept = dict.fromkeys(region.needs, 0)
    choices = dict.fromkeys(region.needs, 1)
    states, total = 1, 0
    for cells, clues in order:
        for clue in clues:
            need, size = region.needs[clue], region.sizes[clue]
            done = swept[clue] = swept[clue] + len(cells)
            now = min(need, size - need, done, size - done) + 1
            states = states // choices[clue] * now
            choices[clue] = now
        total += states
    return total


def _candidates(region: Region, stride: int, work: Work) -> Iterator[list[Group]]:
    work.spend(30 * STEP * len(region.groups))
    groups_at: dict[int, list[Group]] = {clue: [] for clue in region.needs}
    for group in region.groups:
        for clue in group.clues:
            groups_at[clue].append(group)
    neighbours = {
        clue: sorted({other for group in groups for other in group.clues})
        for clue, groups in groups_at.items()
    }

    def closing(clues: Iterable[int]) -> list[Group]:
        return list({group.clues: group for clue in clues for group in groups_at[clue]}.values())

    # The region was found breadth first, so its last clue is at a far end.
    end = next(reversed(region.needs))
    yield closing(_greedy(neighbours, end, True, work))
    yield sorted(region.groups, key=lambda group: (group.cells[0] % stride, group.cells[0]))
    yield sorted(region.groups, key=lambda group: group.cells[0])
    by_age = _greedy(neighbours, end, False, work)
    yield closing(by_age)
    yield closing(_greedy(neighbours, by_age[-1], True, work))
    yield closing(sorted(region.needs, key=lambda clue: (clue % stride, clue)))
    yield closing(sorted(region.needs))


def _greedy(neighbours: dict[int, list[int]], start: int, newest: bool, work: Work) -> list[int]:
    """Clues in the order to close them: always the one that opens fewest others.

    Ties to the `newest` follow one branch to its end; ties to the oldest keep a front straight.
    """
    unopened = {clue: len(others) for clue, others in neighbours.items()}
    reached: set[int] = set()
    front: list[int] = []
    order: list[int] = []
    opening = [start]
    while opening or front:
        reached.update(opening)
        front += opening
        for clue in opening:
            for other in neighbours[clue]:
                unopened[other] -= 1
        work.spend(STEP * (15 + len(front) // 3))
        clue = min(reversed(front) if newest else front, key=unopened.__getitem__)
        front.remove(clue)
        order.append(clue)
        opening = [other for other in neighbours[clue] if other not in reached]
    return order
