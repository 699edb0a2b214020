"""The ways to describe the next lines of a sample. The plainer a way, the less it costs.

A draft's text has "§3" for the name in its slot 3, and "?..?" for each range.
"""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Literal, NamedTuple

Rows = Sequence[Sequence[str]]
Kind = Literal["cases", "number", "inner", "counter", "array", "text"]
RANGE = "?..?"
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,18}")
_MOST_ITEMS, _MOST_KINDS = 8, 6
_FOR_A_LINE, _FOR_AN_ITEM, _FOR_A_REPEAT = 1.0, 0.6, 0.8
_FOR_A_FORMULA, _FOR_AN_ODDITY = 1.4, 0.3


class Slot(NamedTuple):
    """A name. A number outside any repeat has its `value` in the sample."""

    kind: Kind
    value: int | None = None


class Draft(NamedTuple):
    """A shape for the sample's first rows, as many as are `done`. `used` slots give a length."""

    cost: float = 0
    done: int = 0
    lines: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()
    used: frozenset[int] = frozenset()

    def plus(self, cost: float, line: str, *slots: Slot) -> "Draft":
        """With one more line, in which each bare "§" is the next of `slots`."""
        places = iter(range(len(self.slots), len(self.slots) + len(slots)))
        text = re.sub(r"§(?!\d)", lambda _: f"§{next(places)}", line)
        return Draft(
            self.cost + cost, self.done, (*self.lines, text), self.slots + slots, self.used
        )

    def lengths(self) -> Iterator[tuple[int, str, "Draft"]]:
        """Each length that its numbers give, how it is written, and the draft that uses it."""
        for at, (_, n) in enumerate(self.slots):
            if n is not None:
                cost = self.cost + 0.01 * at + (_FOR_AN_ODDITY if at in self.used else 0)
                draft = self._replace(cost=cost, used=self.used | {at})
                yield n, f"§{at}", draft
                # After "n m", m lines are likelier than n-1 of them.
                has_rival = Slot("number", n - 1) in self.slots[at + 1 : at + 2]
                less = _FOR_A_FORMULA + _FOR_A_LINE if has_rival else _FOR_AN_ITEM
                yield n - 1, f"§{at}-1", draft._replace(cost=cost + less)
                yield n + 1, f"§{at}+1", draft._replace(cost=cost + _FOR_A_FORMULA)
                yield 2 * n, f"2*§{at}", draft._replace(cost=cost + _FOR_A_FORMULA)

    def as_long_as(self, length: int) -> Iterator[tuple[str, "Draft"]]:
        """Those of `lengths` that are this one."""
        return ((text, draft) for each, text, draft in self.lengths() if each == length)


class Drafter:
    """For one sample's `rows`. `words` are those of every sample, from which alphabets come."""

    def __init__(self, rows: Rows, words: set[str]) -> None:
        self._rows, self._words = rows, {word for word in words if not _WHOLE.fullmatch(word)}

    def after(self, draft: Draft) -> Iterator[Draft]:
        """Each draft that has one more block."""
        rest = self._rows[draft.done :]
        if rest:
            yield from self._lines(draft._replace(done=draft.done + 1), rest[:1], "")
        for turns, text, counted in draft.lengths():
            if 0 <= turns <= len(rest):
                counted = counted._replace(done=draft.done + turns)
                yield from _graphs(counted, text, rest[:turns], draft.used)
                yield from self._repeats(counted, text, rest[:turns]) if turns else ()

    def _repeats(self, draft: Draft, turns: str, rows: Rows) -> Iterator[Draft]:
        widths = [len(row) for row in rows]
        if set(widths) == {1} and len({len(word) for [word] in rows}) == 1 and len(rows[0][0]) > 1:
            alphabet = self._alphabet([word for [word] in rows], is_grid=True)
            for columns, sized in draft.as_long_as(len(rows[0][0])):
                yield sized.plus(
                    _FOR_A_LINE + _doubt(rows[0][0]), f"grid {turns} {columns} {alphabet}"
                )
        if widths == list(range(1, len(rows) + 1)) and len(rows) > 2:
            opened = draft.plus(_FOR_A_REPEAT, f"repeat {turns} as §:", Slot("counter"))
            yield opened.plus(_FOR_A_LINE, f"    §[§{len(draft.slots)}] {RANGE}", Slot("array"))
        draft = draft.plus(_FOR_A_REPEAT, f"repeat {turns}:")
        yield from self._lines(draft, rows, "    ")
        yield from self._kinds(draft, rows)

    def _kinds(self, draft: Draft, rows: Rows) -> Iterator[Draft]:
        """Queries, each of which starts with a digit or a word that says what follows."""
        kinds, widths = sorted({row[0] for row in rows}), {len(row) for row in rows}
        are_digits = set(kinds) <= set(digits[: len(kinds) + 2]) and len(widths) > 1
        are_words = not any(_WHOLE.fullmatch(kind) for kind in kinds) and len(kinds) < len(rows)
        if not (1 < len(kinds) <= _MOST_KINDS and max(widths) > 1 and (are_digits or are_words)):
            return
        draft = draft.plus(_FOR_A_LINE if are_digits else -_FOR_A_LINE * len(kinds), "    one of:")
        for kind in kinds:
            alike = [row[1:] for row in rows if row[0] == kind]
            head = kind if are_digits else f'"{kind}"'
            if not (longer := next(self._items(draft, alike, " " * 8, head), None)):
                return
            draft = longer
        yield draft

    def _lines(self, draft: Draft, rows: Rows, indent: str) -> Iterator[Draft]:
        """One line that describes each of the rows."""
        yield from self._items(draft, rows, indent)
        if not all(_WHOLE.fullmatch(word) for row in rows for word in row):
            return
        width, array = len(rows[0]), Slot("array")
        if all(int(row[0]) == len(row) - 1 for row in rows):
            line = f"{indent}§ {RANGE}, §[§{len(draft.slots)}] {RANGE}"
            yield draft.plus(_FOR_A_LINE + _FOR_AN_ITEM + 0.1, line, Slot("inner"), array)
        if any(len(row) != width for row in rows):
            return
        # Rows of two or three numbers are seldom a matrix, unless its width has nothing else to do.
        cost = _FOR_A_LINE + (_FOR_AN_ITEM + _FOR_AN_ODDITY if indent else 0.05)
        for length, sized in draft.as_long_as(width):
            yield sized.plus(cost, f"{indent}§[{length}] {RANGE}", array)
            if width > 3 and all(sorted(map(int, row)) == [*range(1, width + 1)] for row in rows):
                yield sized.plus(cost - 0.1, f"{indent}§ permutation {length}", array)
            if length.endswith("-1") and all(0 < int(p) <= n for n, p in enumerate(rows[0], 1)):
                yield sized.plus(cost - 0.1, f"{indent}§ parents {length[:-2]}", array)

    def _items(self, draft: Draft, rows: Rows, indent: str, *head: str) -> Iterator[Draft]:
        """A line with an item for each column."""
        if len(rows[0]) > _MOST_ITEMS or len({len(row) for row in rows}) > 1:
            return
        cost = _FOR_A_LINE + _FOR_AN_ITEM * (len(rows[0]) - 1)
        items, slots = [*head], []
        for column in zip(*rows, strict=True):
            if all(map(_WHOLE.fullmatch, column)):
                items.append(f"§ {RANGE}")
                slots.append(Slot("inner") if indent else Slot("number", int(column[0])))
            elif any(map(_WHOLE.fullmatch, column)) and not all(map(str.isdigit, column)):
                # Numbers among words are likelier to be counts of them.
                return
            else:
                items.append(f"§ string {RANGE} {self._alphabet(column)}")
                slots.append(Slot("text"))
        yield draft.plus(cost, indent + ", ".join(items), *slots)
        if len(rows) == len(rows[0]) == 1 and not head and not rows[0][0].startswith("-"):
            [[word]] = rows
            for length, sized in draft.as_long_as(len(word)):
                line = f"{indent}§ string {length} {self._alphabet([word])}"
                yield sized.plus(cost - 1.5 * _FOR_AN_ODDITY + _doubt(word), line, Slot("text"))

    def _alphabet(self, words: Sequence[str], is_grid: bool = False) -> str:
        """The letters of these words and of any like them. Outside a grid, whole ranges."""
        own = set("".join(words))
        letters = own.union(*(word for word in self._words if not own.isdisjoint(word)))
        spelling = ""
        for whole in (ascii_lowercase, ascii_uppercase, digits):
            seen = letters & set(whole)
            if seen - set("01") and (len(seen) > 4 or not is_grid):
                spelling, letters = f"{spelling}{whole[0]}-{whole[-1]}", letters - seen
        # A dash that comes last is never part of a range.
        spelling += "".join(sorted(letters, key=lambda letter: (letter == "-", letter)))
        return f'"{spelling}"' if "," in spelling else spelling


def _doubt(word: str) -> float:
    """A short string of digits is likelier to be a number."""
    return 2 * _FOR_A_LINE if _WHOLE.fullmatch(word) and len(word) < 3 else 0


def _graphs(draft: Draft, edges: str, rows: Rows, used: frozenset[int]) -> Iterator[Draft]:
    """Whether the edges do make a tree or a simple graph is left to the check of every sample."""
    width = len(rows[0]) if rows else 2
    is_table = all(len(row) == width and all(map(_WHOLE.fullmatch, row)) for row in rows)
    if not (is_table and 2 <= width <= 4) or any("tree" in s or "graph" in s for s in draft.lines):
        return
    first = " from 0" if any("0" in row[:2] for row in rows) else ""
    tail, slots = first + f", § {RANGE}" * (width - 2), [Slot("inner")] * (width - 2)
    cost = _FOR_A_LINE + _FOR_AN_ITEM * (width - 2)
    if edges.endswith("-1"):
        yield draft.plus(cost - _FOR_AN_ODDITY, f"tree {edges[:-2]}{tail}", *slots)
    elif len(rows) > 1 and edges[1:].isdigit():
        nodes = int(edges[1:]) - 1
        # After an array, pairs that never descend are stretches of it.
        are_stretches = nodes in used and all(int(row[0]) <= int(row[1]) for row in rows)
        if nodes >= 0 and draft.slots[nodes].value and not are_stretches:
            draft = draft._replace(used=draft.used | {nodes})
            for extra, options in ((_FOR_AN_ITEM, ""), (_FOR_A_LINE, " directed")):
                yield draft.plus(cost + extra, f"graph §{nodes} {edges}{options}{tail}", *slots)
