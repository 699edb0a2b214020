"""Expressions whose result depends on the order of evaluation, and of which no compiler warns."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from .outline import Outline
from .streams import C_INPUT

_NOT_CALLS = ("if", "while", "for", "switch", "return", "else", "do", "sizeof", "and", "or", "not")
_SYMMETRIC = ("max", "min", "minmax", "gcd", "lcm", "hypot")
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=")
_MAPS = ("map", "unordered_map", "gp_hash_table", "cc_hash_table")
_ENDS = (";", ",", ":", ")", "]", "}")
_MOST_IN_A_TYPE = 40


def unordered_lines(outline: Outline, orders_assignments: bool) -> Iterator[int]:
    """Since C++17 the right of an assignment comes first. No standard orders a call's arguments."""
    search = _Search(outline)
    for at in outline.used:
        word = outline.words[at]
        if word == "(" and search.has_dependent_arguments(at):
            yield outline.line(at)
        if word in _ASSIGNMENTS and not orders_assignments and search.has_dependent_sides(at):
            yield outline.line(at)


class _Search:
    def __init__(self, outline: Outline) -> None:
        self._code, self._words = outline.code, outline.words
        readers = self._readers(outline)
        reads = (self._reads_at(at, readers) for at in range(len(self._words)))
        self._reads_before = [0, *accumulate(reads)]
        self._maps = self._map_names()
        self._takers = {
            name
            for name, spans in outline.functions.items()
            if all(self._takes_the_next(name, span) for span in spans)
        }
        takes = (
            word in self._takers and self._code.word(at + 1) == "("
            for at, word in enumerate(self._words)
        )
        self._takes_before = [0, *accumulate(takes)]

    def has_dependent_arguments(self, opening: int) -> bool:
        """As in `add(read(), read())`, or `add(pop(), pop())`."""
        code = self._code
        closing = code.partner.get(opening, opening)
        takes = self._takes_before[closing] - self._takes_before[opening]
        if max(self._reads(range(opening, closing)), takes) < 2 or not (
            name := self._callee(opening)
        ):
            return False
        arguments, start, at = [], opening + 1, opening + 1
        while at <= closing:
            if at == closing or code.word(at) == ",":
                arguments.append(range(start, at))
                start = at + 1
            at = max(at, code.partner.get(at, at)) + 1
        # To pass a lambda is not to call it.
        reading = [each for each in arguments if self._reads(each) and code.word(each[0]) != "["]
        taking = (
            [each for each in arguments if taker in self._words[each.start : each.stop]]
            for taker in self._takers.intersection(self._words[opening:closing])
        )
        groups = (reading, *taking)
        if name.strip("_").lower() in _SYMMETRIC:
            return any(len({code.spelled(a[0], a[-1]) for a in group}) > 1 for group in groups)
        return any(len(group) > 1 for group in groups)

    def has_dependent_sides(self, sign: int) -> bool:
        """As in `a[read()] = read()`, or `id[k] = id.size()`, where the left adds to the map."""
        code, first = self._code, sign - 1
        while True:
            while code.word(first) in ("]", ")") and first in code.partner:
                first = code.partner[first] - 1
                if code.word(first + 1) == "(" and code.word(first - 1) not in (".", "->"):
                    return False
            if code.word(first - 1) not in (".", "->"):
                break
            first -= 2
        name = code.word(first)
        reads, inserts = self._reads(range(max(first, 0), sign)), name in self._maps
        if not reads and not (inserts and code.word(first + 1) == "["):
            return False
        end = sign + 1
        while code.word(end) not in _ENDS:
            end = max(end, code.partner.get(end, end)) + 1
        asks_size = inserts and f" {name} . size (" in code.spelled(sign, end)
        return asks_size or bool(reads and self._reads(range(sign, min(end, len(self._words)))))

    def _takes_the_next(self, name: str, span: range) -> bool:
        """Does it take no arguments, and give one item after another, as `return a[top--]` does?"""
        body = " ".join(self._words[span.start : span.stop])
        moves_on = re.search(r"return [^;]*(?:\+\+|--)|\. pop(?:_back|_front)? \(", body)
        return bool(moves_on) and f"{name} ( )" in body.partition("{")[0]

    def _reads(self, span: range) -> int:
        return self._reads_before[span.stop] - self._reads_before[span.start]

    def _reads_at(self, at: int, readers: set[str]) -> bool:
        word, code = self._words[at], self._code
        if word == "cin":
            return code.word(at + 2) in (">", "get", "getline", "read")
        if word == "getline":
            return "cin" in self._words[at + 2 : at + 5]
        if word not in readers and word not in C_INPUT:
            return False
        return code.word(self._past_template_arguments(at + 1)) == "("

    def _readers(self, outline: Outline) -> set[str]:
        """The functions that consume input. Of several with one name, all must."""
        bodies = {**outline.functions, **dict(self._lambdas())}
        callers: dict[str, list[tuple[str, range]]] = defaultdict(list)
        waiting = []
        for name, spans in bodies.items():
            for span in spans:
                for at in span:
                    if self._reads_at(at, set()):
                        waiting.append((name, span))
                    elif self._words[at] in bodies and self._reads_at(at, {self._words[at]}):
                        callers[self._words[at]].append((name, span))
        unproven = {name: set(spans) for name, spans in bodies.items()}
        while waiting:
            name, span = waiting.pop()
            unproven[name].discard(span)
            if not unproven[name]:
                waiting += callers.pop(name, ())
        return {name for name, spans in unproven.items() if not spans and name.isidentifier()}

    def _lambdas(self) -> Iterator[tuple[str, list[range]]]:
        code = self._code
        for at, word in enumerate(self._words):
            if word == "=" and code.word(at + 1) == "[":
                body = at + 1
                while code.word(body) not in ("{", ";", "="):
                    body = max(body, code.partner.get(body, body)) + 1
                if body in code.partner:
                    yield code.word(at - 1), [range(body, code.partner[body])]

    def _callee(self, opening: int) -> str:
        """The name before a call's brackets; or "", if they only group."""
        at = opening - 1
        if self._code.word(at) == ">":
            starts = range(at - 1, max(at - _MOST_IN_A_TYPE, 0), -1)
            at = next((k for k in starts if self._past_template_arguments(k) == opening), 0) - 1
        name = self._code.word(at)
        return name if name.isidentifier() and name not in _NOT_CALLS else ""

    def _past_template_arguments(self, start: int) -> int:
        """Just past the `<...>` that opens at `start`; or `start` itself, if none does."""
        depth = 0
        for at in range(start, start + _MOST_IN_A_TYPE):
            word = self._code.word(at)
            depth += (word == "<") - (word == ">")
            if depth <= 0:
                return at + 1 if at > start else start
            if not word.replace("_", "a").isalnum() and word not in ("<", ">", ",", "::", "*"):
                break
        return start

    def _map_names(self) -> set[str]:
        code, types = self._code, set(_MAPS)
        names: set[str] = set()
        for at, word in enumerate(self._words):
            if word not in types:
                continue
            first = at - 2 if code.word(at - 1) == "::" else at
            if code.word(first - 1) == "=" and code.word(first - 3) == "using":
                types.add(code.word(first - 2))
            declared = self._past_template_arguments(at + 1)
            declared += code.word(declared) == "&"
            while code.word(declared).isidentifier() and code.word(declared + 1) != "[":
                (types if code.word(first - 1) == "typedef" else names).add(code.word(declared))
                if code.word(declared + 1) != "," or code.word(declared + 3) not in (",", ";"):
                    break
                declared += 2
        return names
