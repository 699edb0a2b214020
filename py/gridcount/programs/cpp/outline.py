"""A source's functions, and which of them can be reached from `main`.

Contest code carries a template, most of which it never calls.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from .macros import expanded
from .tokens import Code

_AFTER_PARAMETERS = ("const", "noexcept", "mutable", "override")
_MOST_IN_A_TYPE = 24


class Outline:
    """Places are indices into `code`. A function is known by its bare name."""

    def __init__(self, text: str) -> None:
        self.code = Code(expanded(text))
        self.words = [token.text for token in self.code.tokens]
        self.functions: dict[str, list[range]] = defaultdict(list)
        """Where each is defined, from its type to the end of its body."""
        for name, span in self._definitions():
            self.functions[name].append(span)
        self.used = self._used()
        """The places outside the functions that are never called, in order."""

    def line(self, at: int) -> int:
        """The source's line for a place."""
        return self.code.tokens[at].line

    def unused_lines(self) -> set[int]:
        """Those that hold nothing but functions that are never called."""
        return {token.line for token in self.code.tokens} - set(map(self.line, self.used))

    def _definitions(self) -> Iterator[tuple[str, range]]:
        code, at = self.code, 0
        while at < len(self.words):
            if code.word(at) == "(" and at in code.partner:
                body = self._body_after(code.partner[at])
                if body in code.partner:
                    is_operator = "operator" in self.words[max(at - 3, 0) : at]
                    name = "operator" if is_operator else code.word(at - 1)
                    start = at
                    while code.word(start - 1) not in (";", "{", "}", "="):
                        start -= 1
                    yield name, range(start, code.partner[body] + 1)
                    at = code.partner[body]
            at += 1

    def _body_after(self, closing: int) -> int:
        """Where the body opens, if these were a function's parameters; else -1."""
        code, at = self.code, closing + 1
        while code.word(at) in _AFTER_PARAMETERS:
            at += 1
        if code.word(at) == "->":
            ahead = self.words[at : at + _MOST_IN_A_TYPE]
            at += next((k for k, word in enumerate(ahead) if word in ("{", ";")), 0)
        while code.word(at) in (":", ",") and code.word(at + 2) == "(" and at + 2 in code.partner:
            at = code.partner[at + 2] + 1
        return at if code.word(at) == "{" else -1

    def _used(self) -> list[int]:
        # An operator or a lambda is called without its name.
        named = {
            name: spans
            for name, spans in self.functions.items()
            if name.isidentifier() and name not in ("main", "operator")
        }
        inside = {at for spans in named.values() for span in spans for at in span}
        used = [at for at in range(len(self.words)) if at not in inside]
        waiting = used.copy()
        while waiting:
            for span in named.pop(self.words[waiting.pop()], ()):
                used += span
                waiting += span
        return sorted(used)


@lru_cache(maxsize=4)
def outline_of(text: str) -> Outline:
    """Kept, since every build and every failing test asks."""
    return Outline(text)
