"""Expressions whose result depends on the order of evaluation, and of which no compiler warns."""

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
        if word == "(" and search.has_two_reading_arguments(at):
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

    def has_two_reading_arguments(self, opening: int) -> bool:
        """As in `add(read(), read())`."""
        code = self._code
        closing = code.partner.get(opening, opening)
        if self._reads(range(opening, closing)) < 2 or not (name := self._callee(opening)):
            return False
        arguments, start, at = [], opening + 1, opening + 1
        while at <= closing:
            if at == closing or code.word(at) == ",":
                arguments.append(range(start, at))
                start = at + 1
            at = max(at, code.partner.get(at, at)) + 1
        # To pass a lambda is not to call it.
        reading = [each for each in arguments if self._reads(each) and code.word(each[0]) != "["]
        if name.strip("_").lower() in _SYMMETRIC:
            return len({code.spelled(each[0], each[-1]) for each in reading}) > 1
        return len(reading) > 1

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
