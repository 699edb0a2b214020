"""Which numbers decide an input's size, and how large that gets."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from ...core.errors import InputError, quote
from .bounds import Bounds
from .expressions import Expression, Name, Operation, names_in, span, value_of
from .model import (
    Array,
    Choice,
    Condition,
    Line,
    Number,
    Parents,
    Repeat,
    Shape,
    Sum,
    Text,
    items_in,
    parts_in,
)

MOST_ITEMS = 5_000_000
"""Numbers and letters, in one input."""
_ROUND_PERCENTS = (100, 50, 25, 10, 1, 0.1, 0.01, 0.001)
_LEAST_OF_A_SPREAD = 16
_AT_THE_TOP = 3


class Sizes:
    """What each number is for."""

    def __init__(self, shape: Shape) -> None:
        self.shape, self.bounds = shape, Bounds(shape)
        parts = list(parts_in(shape))
        numbers = [item for item in items_in(shape) if isinstance(item, Number)]
        repeats = [part for part in parts if isinstance(part, Repeat)]
        self.counts = names_in(*_lengths(shape)).union(*map(_places, repeats))
        for number in reversed(numbers):
            if number.name in self.counts:
                self.counts |= names_in(number.low, number.high)
        ends = [(i.low, i.high) for i in items_in(shape) if isinstance(i, Number | Array)]
        self.starts = names_in(*(low for low, _ in ends)) - self.counts
        """Values such as l in "r l..n", which leave the widest choice when they are least."""
        self.sides = {name for repeat in repeats for name in _sides(repeat)}
        """Counts that multiply each other, as a grid's do."""
        used = [*_lengths(shape), *(high for _, high in ends)]
        self.cases = {
            repeat.turns: _fewest_cases(repeat)
            for repeat in repeats
            if isinstance(repeat.turns, Name)
            and not repeat.counter
            and sum(repeat.turns in names_in(each) for each in used) == 1
            and _own_names(repeat) & self.counts
        }
        """Counts that only repeat a whole case. Each has how many cases use up a sum, or 0."""
        limited = [(part.lesser, part.greater) for part in parts if isinstance(part, Condition)]
        limited += ((each.term, each.room) for repeat in repeats for each in repeat.sums)
        self.factors = {
            min(names): area
            for term, area in limited
            if isinstance(term, Operation) and term.sign == "*" and len(names := names_in(term)) > 1
            if all(known < min(names) for known in names_in(area))
        }
        """Counts such as n in "n*m <= 1e6", with the bound. At their most, m would be 1."""

    def items(self, percent: float) -> int:
        """About how many numbers and letters the largest input of that percent has."""
        return max(self._items(self.shape, {}, percent / 100, many) for many in (False, True))

    def most_percent(self) -> float:
        """100, or else a round one that is within the limit."""
        return next((each for each in _ROUND_PERCENTS if self.items(each) <= MOST_ITEMS), 0)

    def _items(self, shape: Shape, values: dict[Name, int], part: float, many: bool) -> int:
        total = 0
        for each in shape:
            if isinstance(each, Choice):
                total += max(self._items([one], values, part, many) for one in each.body)
            elif isinstance(each, Repeat) and (turns := value_of(each.turns, values)):
                if each.counter:
                    values[each.counter] = (turns + 1) // 2
                for bound in each.sums:
                    share = int(value_of(bound.limit, values) * part) // turns
                    values[bound.room] = max(share, value_of(self.bounds.low(bound.room), values))
                total += turns * self._items(each.body, values, part, many)
            elif isinstance(each, Line):
                width = 0
                for item in each.items:
                    if isinstance(item, Number):
                        values[item.name] = self._largest(item.name, values, part, many)
                    length = _length(item)
                    width += 1 if length is None else value_of(length, values)
                edges = value_of(each.graph.edges, values) if each.graph else 0
                total += max(1, (width + 2) * edges if each.graph else width)
        return total

    def _largest(self, name: Name, values: dict[Name, int], part: float, many: bool) -> int:
        wanted = ceil(name.high * part)
        if name in self.cases and part and not (self.cases[name] and many):
            wanted = self.cases[name] or name.high
        low, high = (value_of(end(name), values) for end in (self.bounds.low, self.bounds.high))
        return max(low, min(high, wanted))


def require_room(shape: Shape, percent: float = 100) -> None:
    """Refuse, before anything runs, a size that is too large to make."""
    if (items := Sizes(shape).items(percent)) > MOST_ITEMS:
        raise InputError("shape.too_large", items=items, most=MOST_ITEMS)


def spread_of(shape: Shape, wanted: int) -> list[str]:
    """So many sizes, which grow by one factor from just past tiny. The last few are the largest."""
    sizes = Sizes(shape)
    top = sizes.most_percent()
    longest = max((name.high for name in sizes.counts), default=1)
    bottom = min(top, 100 * _LEAST_OF_A_SPREAD / min(max(longest, 1), MOST_ITEMS))
    steps = max(wanted - _AT_THE_TOP, 1)
    shares = (min(step / steps, 1) if wanted > 1 else 1 for step in range(wanted))
    return [f"{bottom ** (1 - share) * top**share:.9f}%" for share in shares] if top else []


def percent_in(arguments: Sequence[str]) -> float:
    """The size that a shape's arguments ask for. The tiny one is 0."""
    size = " ".join(arguments)
    if not re.fullmatch(r"|tiny|max|100%|[0-9]{1,2}(?:\.[0-9]+)?%", size):
        raise InputError("shape.bad_size", token=quote(size))
    return float({"": "0", "tiny": "0", "max": "100"}.get(size, size.rstrip("%")))


def _length(item: object) -> Expression | None:
    if isinstance(item, Parents):
        return item.nodes
    return item.length if isinstance(item, Array | Text) else None


def _lengths(shape: Shape) -> Iterator[Expression]:
    for part in parts_in(shape):
        if isinstance(part, Repeat):
            yield part.turns
        elif isinstance(part, Line):
            yield from (part.graph.nodes, part.graph.edges) if part.graph else ()
            yield from filter(None, map(_length, part.items))


def _own_names(repeat: Repeat) -> set[Name]:
    return {item.name for item in items_in(repeat.body) if isinstance(item, Number)}


def _places(repeat: Repeat) -> set[Name]:
    """Such as n, when each turn picks a node in 1..n. It is a size, though nothing has length n."""
    highs = (item.high for item in items_in(repeat.body) if isinstance(item, Number))
    return names_in(*highs) - _own_names(repeat)


def _sides(repeat: Repeat) -> set[Name]:
    widths = names_in(*_lengths(repeat.body)) - _own_names(repeat)
    return widths | names_in(repeat.turns) if widths else set()


def _fewest_cases(repeat: Repeat) -> int:
    def to_use_up(bound: Sum) -> int:
        return -(-span(bound.limit)[1] // max(span(bound.term)[1], 1))

    if repeat.sums:
        return max(1, min(map(to_use_up, repeat.sums)))
    inner = (s for part in parts_in(repeat.body) if isinstance(part, Repeat) for s in part.sums)
    return int(any(repeat.turns in names_in(each.limit) for each in inner))
