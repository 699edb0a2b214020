"""Narrowing each number's range, so that whatever is drawn leaves room for all that follows.

"graph n m" needs m <= n(n-1)/2, which bounds m, the later of the two. That bound must in turn be
no less than m's least value, which bounds n. So no draw is ever taken back.
"""

from functools import partial, reduce

from ...core.errors import InputError, quote
from .expressions import (
    Expression,
    Name,
    Operation,
    added,
    combined,
    names_in,
    span,
    sum_of,
    terms_of,
    value_of,
)
from .model import (
    Line,
    Number,
    Part,
    Repeat,
    Shape,
    parts_in,
)
from .needs import needs_of

_MOST_STEPS = 3000


class _ImpossibleError(Exception):
    """No input meets the needs."""


class _TangledError(Exception):
    """A need cannot be made into a bound on one number."""


class Bounds:
    """The ranges to draw from. A shape that allows no input is refused, at its line."""

    def __init__(self, shape: Shape) -> None:
        self._lows: dict[Name, list[Expression]] = {}
        self._highs: dict[Name, list[Expression]] = {}
        self._turns: dict[Name, Expression] = {}
        self._steps = 0
        parts = list(parts_in(shape))
        sums = [(part, each) for part in parts if isinstance(part, Repeat) for each in part.sums]
        try:
            for part in parts:
                origin = part.origin
                self._declare(part)
            for _, each in sums:
                origin = each.origin
                self._lows[each.room], self._highs[each.room] = [0], []
                self._require(each.term, each.room)
            # Inner repeats come first, since they may add to what an outer one's turn needs.
            for repeat, each in reversed(sums):
                origin = each.origin
                self._require(combined("*", repeat.turns, self.low(each.room)), each.limit)
                if self._highs[each.room]:
                    raise _TangledError
        except _ImpossibleError:
            raise InputError("shape.impossible", origin.place, token=quote(origin.text)) from None
        except _TangledError:
            raise InputError("shape.tangled", origin.place, token=quote(origin.text)) from None

    def low(self, name: Name) -> Expression:
        """The least that it may be, given the numbers before it."""
        return reduce(partial(combined, "max"), self._lows[name])

    def high(self, name: Name) -> Expression:
        """The most."""
        return reduce(partial(combined, "min"), self._highs[name])

    def _declare(self, part: Part) -> None:
        if isinstance(part, Repeat) and part.counter:
            self._turns[part.counter] = part.turns
        for item in part.items if isinstance(part, Line) else ():
            if isinstance(item, Number):
                self._lows[item.name], self._highs[item.name] = [item.low], [item.high]
        for lesser, greater in needs_of(part):
            self._require(lesser, greater)

    def _require(self, lesser: Expression, greater: Expression) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _TangledError
        terms = terms_of(combined("-", greater, lesser))
        slack = sum_of(terms)
        least, most = span(slack)
        if least >= 0:
            return
        if most < 0:
            raise _ImpossibleError
        name = max(names_in(slack))
        own = [term for term in terms if name in names_in(term)]
        if own != [name] and names_in(slack) == {name}:
            low, high = _where_it_holds(slack, name)
            self._bound(name, low, is_low=True)
            self._bound(name, high, is_low=False)
            return
        if len(own) > 1:
            raise _TangledError
        times = terms.pop(own[0])
        if times < 0:
            self._pass_on(own[0], name, combined("//", sum_of(terms), -times), is_low=False)
        else:
            rest = sum_of({term: -each for term, each in terms.items()})
            self._pass_on(own[0], name, _rounded_up(rest, times), is_low=True)

    def _pass_on(self, term: Expression, name: Name, bound: Expression, is_low: bool) -> None:
        """Turn a bound on `term` into one on the `name` in it."""

        def keep_within(inner: Expression, limit: Expression) -> None:
            self._require(*((limit, inner) if is_low else (inner, limit)))

        if not isinstance(term, Operation):
            self._bound(name, bound, is_low)
            return
        sign, left, right = term
        own, other = (left, right) if name in names_in(left) else (right, left)
        if sign == ("min" if is_low else "max"):
            keep_within(left, bound)
            keep_within(right, bound)
        elif sign in ("min", "max"):
            keep_within(own, bound)
        elif sign == "//":
            multiple = combined("*", bound, right)
            keep_within(left, multiple if is_low else added(multiple, right, -1))
        elif sign != "*" or name in names_in(other) or min(span(own)[0], span(other)[0]) < 0:
            raise _TangledError
        else:
            divisor = other if span(other)[0] else combined("max", other, 1)
            if is_low:
                self._require(1, other)
            keep_within(own, (_rounded_up if is_low else partial(combined, "//"))(bound, divisor))

    def _bound(self, name: Name, bound: Expression, is_low: bool) -> None:
        def implies(one: Expression, other: Expression) -> bool:
            return _is_at_most(other, one) if is_low else _is_at_most(one, other)

        # A repeat's counter is not drawn, so the bound must hold on every turn.
        if name in self._turns:
            self._require(*((bound, 1) if is_low else (self._turns[name], bound)))
            return
        own, opposite = (self._lows, self._highs) if is_low else (self._highs, self._lows)
        if any(implies(known, bound) for known in own[name]):
            return
        own[name] = [*(known for known in own[name] if not implies(bound, known)), bound]
        for other in list(opposite[name]):
            self._require(*((bound, other) if is_low else (other, bound)))


def _where_it_holds(slack: Expression, name: Name) -> tuple[int, int]:
    """The first and last value at which `slack` is not negative, if those that were tried agree."""

    def holds(value: int) -> bool:
        return value_of(slack, {name: value}) >= 0

    steps = [*range(64), *(2**power for power in range((name.high - name.low).bit_length()))]
    near_an_end = {value for step in steps for value in (name.low + step, name.high - step)}
    tried = sorted(value for value in near_an_end if name.low <= value <= name.high)
    good = [at for at, value in enumerate(tried) if holds(value)]
    if not good:
        raise _ImpossibleError
    if len(good) <= good[-1] - good[0]:
        raise _TangledError

    def edge(inside: int, outside: int) -> int:
        while abs(inside - outside) > 1:
            middle = (inside + outside) // 2
            inside, outside = (middle, outside) if holds(middle) else (inside, middle)
        return inside

    below, above = max(good[0] - 1, 0), min(good[-1] + 1, len(tried) - 1)
    return edge(tried[good[0]], tried[below]), edge(tried[good[-1]], tried[above])


def _is_at_most(lesser: Expression, greater: Expression) -> bool:
    return span(sum_of(terms_of(combined("-", greater, lesser))))[0] >= 0


def _rounded_up(dividend: Expression, divisor: Expression) -> Expression:
    return combined("//", added(dividend, divisor, -1), divisor)
