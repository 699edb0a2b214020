"""Simpler choices to try in place of some that fail, the boldest first."""

import re
from collections.abc import Iterator, Sequence

from ...programs.draws.recipe import Made

Choices = tuple[int, ...]

_NUMBER = re.compile(r"-?[0-9]{1,50}")
_SHORT = 60
"""With no more choices than this, there is time for the slower kinds of candidate."""


def with_value(choices: Choices, at: int, value: int) -> Choices:
    """The choices, with one changed."""
    return (*choices[:at], value, *choices[at + 1 :])


def halvings(most: int) -> Iterator[int]:
    """most, most / 2 and so on, down to 1."""
    while most > 0:
        yield most
        most //= 2


def deletions(made: Made, count_at: int, by: int, lost: int) -> Iterator[Choices]:
    """Lowering a count `by` some saves `lost` draws. These choose which, and not just the last."""
    choices = made.recipe.choices
    count = choices[count_at]
    lowered = with_value(choices, count_at, count - by)
    starts = range(count_at + 1, len(choices))
    width = max(lost // by, 1)
    step = max(len(starts) // (4 if by > 1 else 100) // width, 1) * width
    for start in starts[::step]:
        yield _without(lowered, range(start, start + lost))
    if by > 1 or len(choices) > _SHORT:
        return
    # Places in the array, such as a query's ends, move down when an item before them goes.
    for length in range(count, count + 3):
        places = [at for at in starts if choices[at] and made.bounds[at] == length]
        moved = _with_values(lowered, places, [choices[at] - 1 for at in places])
        for start in range(starts[0], places[0]) if places else ():
            yield _without(moved, range(start, start + lost))
    for start in starts:
        yield _without_a_node(lowered, made.bounds, start)
        # An item may start anywhere, and the count may govern a second array or a grid's columns.
        for length in sorted({lost, 2, 1}, reverse=True):
            yield _without(lowered, range(start, start + min(length, lost)))
        for stride in range(max(count, 2), count + 3) if lost > 1 else ():
            if start + (lost - 1) * stride < len(choices):
                yield _without(lowered, range(start, start + lost * stride, stride))


def relabellings(made: Made, count_at: int, probe: Made) -> Iterator[Choices]:
    """A count that is one less also narrows later choices, such as a graph's nodes: drop each."""
    choices = made.recipe.choices
    pairs = enumerate(zip(made.bounds, probe.bounds, strict=False))
    narrowed = {at for at, (bound, after) in pairs if after == bound - 1}
    lowered = with_value(choices, count_at, choices[count_at] - 1)
    for label in range(min(choices[count_at] + 3, _SHORT) if narrowed else 0):
        yield tuple(c - (at in narrowed and c > label) for at, c in enumerate(lowered))


def blocks(choices: Choices) -> Iterator[Choices]:
    """Runs of choices set to 0, and short ones taken out, as a draw that was rejected can be."""
    for length in list(halvings(len(choices) // 2))[:4]:
        for start in reversed(range(0, len(choices), length)):
            zeros = (0,) * len(choices[start : start + length])
            yield (*choices[:start], *zeros, *choices[start + length :])
    for length in (2, 1) if len(choices) <= _SHORT else ():
        for start in range(len(choices) - length + 1):
            yield _without(choices, range(start, start + length))


def origin(made: Made, at: int, zeroed: Made) -> int:
    """The choice that would print 0, if this one is a number from a range that starts below 0."""
    _, least = _changed_number(made, zeroed)
    return min(max(-least, 0), made.bounds[at] - 1)


def plainer(made: Made, at: int, zeroed: Made) -> Iterator[Choices]:
    """Two wide draws may make one number, as in `(rand() << 15 | rand()) % n` or their product.

    `zeroed` has 0 for both. If one alone can give the same number, it then shrinks with it.
    """
    now, least = _changed_number(made, zeroed)
    if now > least:
        for pair in ((0, now - least), (now - least, 0), (1, now - least)):
            yield _with_values(made.recipe.choices, (at, at + 1), pair)


def together(made: Made) -> Iterator[Choices]:
    """Changes to several choices at once, for a failure that needs them equal, apart or in sum."""
    choices, bounds = made.recipe.choices, made.bounds
    for bound in dict.fromkeys(bounds) if len(choices) <= _SHORT else ():
        alike = [at for at, each in enumerate(bounds) if each == bound]
        values = [choices[at] for at in alike]
        ranks = sorted(set(values))
        yield _with_values(choices, alike, [ranks.index(value) for value in values])
        yield _with_values(choices, alike, [value - ranks[0] for value in values])
        yield _with_values(choices, alike, [value // 2 for value in values])
        yield _with_values(choices, alike, [max(value - 1, 0) for value in values])
        yield _with_values(choices, alike, sorted(values))
        for value in (value for value in ranks if values.count(value) > 1):
            for lower in dict.fromkeys((0, 1, value // 2, value - 1)):
                if 0 <= lower < value:
                    yield _with_values(choices, alike, [lower if v == value else v for v in values])
        for index, one in enumerate(alike):
            for other in alike[index + 1 : index + 3]:
                a, b = choices[one], choices[other]
                shift, moved = min(a, b), min(a, bound - 1 - b)
                for pair in ((b, a), (a - moved, b + moved), (a - shift, b - shift)):
                    if pair < (a, b):
                        yield _with_values(choices, (one, other), pair)


def _changed_number(made: Made, other: Made) -> tuple[int, int]:
    """As each has it, if they differ in just one whole number; or else zeros."""
    words = zip(made.text.split(), other.text.split(), strict=False)
    changed = [pair for pair in words if pair[0] != pair[1]]
    if len(changed) != 1 or not all(map(_NUMBER.fullmatch, changed[0])):
        return 0, 0
    return int(changed[0][0]), int(changed[0][1])


def _without(choices: Choices, places: range) -> Choices:
    return tuple(choice for at, choice in enumerate(choices) if at not in places)


def _with_values(choices: Choices, places: Sequence[int], values: Sequence[int]) -> Choices:
    changed = dict(zip(places, values, strict=True))
    return tuple(changed.get(at, choice) for at, choice in enumerate(choices))


def _without_a_node(choices: Choices, bounds: Choices, at: int) -> Choices:
    """In a tree, node k chooses a parent below k. Its children get that parent once it is gone."""
    node, parent = bounds[at], choices[at]
    later = (parent if c == node else c - (c > node) for c in choices[at + 1 :])
    return (*choices[:at], *later)
