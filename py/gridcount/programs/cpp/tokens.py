"""The tokens of preprocessed C++, and the arithmetic in them.

GCC cannot be asked: it folds expressions before any of its dumps, which then put `u = u * 3 * 4`
at the `=` alone. Taking something else for arithmetic is safe, since the result does not compile.
"""

import re
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?:u8|[uUL])?(?:R"(?P<fence>[^(\s]*)\(.*?\)(?P=fence)"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')
    |^\#[^\n]*|\.?\d(?:[eEpP][+-]|[\w.'])*|[\w$\\\x80-\xff]+
    |<<=|>>=|<=>|\.\.\.|->\*?|\.\*|::|\+\+|--|<<|&&|\|\||[-+*/%&|^<>=!]=|\S""",
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.ASCII,
)
_LITERAL_OR_NAME = re.compile(r"""[\w$\\\x80-\xff"']|\.\d""", re.ASCII)
_STANDARD_NUMBER = re.compile(r"(?:__)?u?int\w*_t|s?size_t|ptrdiff_t|uint|ulong")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NUMBERS = _words("char short int long signed unsigned float double __int128")
_OTHER_TYPES = _words("void bool auto const volatile wchar_t FILE string iterator")
_NAMES_A_TYPE = _words("struct class union enum typename")
_CONDITIONS = _words("if while for switch constexpr decltype typeof __typeof__")
_NO_OPERANDS = _CONDITIONS | _words(
    "return case else do throw new delete operator sizeof and or not xor __restrict __restrict__"
)
_BEFORE_A_DECLARATION = _NAMES_A_TYPE | _words(
    "; { } ( , : :: < > const static inline friend typedef extern register constexpr new operator"
)
_BEFORE_A_VALUE = _words("= += -= *= /= %= + - / % << ? return")
_MEMBERS = (".", "->", "::")
_OPENING = {")": "(", "]": "[", "}": "{"}


class Token(NamedTuple):
    """`start` is its offset in the text, and `line` the line to report."""

    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        """The offset just past it."""
        return self.start + len(self.text)


def tokens_in(text: str, start: int, end: int, line: int) -> list[Token]:
    """Those of a stretch of `text` that begins on `line`. If that is 0, so is every line."""
    tokens = []
    for found in _TOKEN.finditer(text, start, end):
        if line:
            line += text.count("\n", start, found.start())
        start = found.start()
        if not found[0].startswith("#"):
            tokens.append(Token(found[0], start, line))
    return tokens


class Code:
    """Answers what the token at an index is there for."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.partner: dict[int, int] = {}
        """The index of each bracket's other half."""
        opened: list[int] = []
        for at, token in enumerate(tokens):
            if token.text in _OPENING.values():
                opened.append(at)
            elif token.text in _OPENING and opened:
                self.partner[at] = opened.pop()
                self.partner[self.partner[at]] = at
        self._numbers = {*_NUMBERS, *(t.text for t in tokens if _STANDARD_NUMBER.fullmatch(t.text))}
        self._types = {*_OTHER_TYPES}
        for at in range(len(tokens)):
            self._learn_type(at)

    def word(self, at: int) -> str:
        """The token's text. Beyond either end, a statement has ended."""
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ";"

    def spelled(self, first: int, last: int) -> str:
        """The tokens from `first` to `last`, on one line."""
        return " ".join(token.text for token in self.tokens[first : last + 1])

    def is_binary(self, at: int) -> bool:
        """Does this operator stand between two operands?"""
        after = self.word(at + 1)
        begins_operand = self._is_value(at + 1) or after in _NUMBERS or after == "sizeof"
        if not begins_operand and after not in (
            "(",
            "::",
            "+",
            "-",
            "*",
            "&",
            "!",
            "~",
            "++",
            "--",
        ):
            return False
        if self.word(at) not in ("+", "-", "*"):
            return self.word(at - 1) != "operator"
        declares = self.word(at - 1) in self._types | self._numbers and (
            self.word(at - 2) in _BEFORE_A_DECLARATION
        )
        return self.ends_operand(at - 1) and not (declares and self.word(at) == "*")

    def ends_operand(self, at: int) -> bool:
        """Can an expression end with this token?"""
        word = self.word(at)
        if word in ("++", "--"):
            return self.ends_operand(at - 1)
        if word == ")" and at in self.partner:
            return self.word(self.partner[at] - 1) not in _CONDITIONS and not self._closes_cast(at)
        if word == "}" and at in self.partner:
            return self.word(self.partner[at] - 1) in self._numbers
        return word == "]" or self._is_value(at)

    def cast_ending_at(self, at: int) -> str:
        """The type of number that the cast `(T)` gives, if this is its last token."""
        if self.word(at) == ")" and at in self.partner and self._closes_cast(at):
            return self._number_in(self.partner[at] + 1, at - 1)
        return ""

    def cast_opening_at(self, at: int) -> str:
        """The type of number in `T(x)` or `static_cast<T>(x)`, if this is its `(`."""
        if self.word(at) != "(" or self.partner.get(at, at + 1) == at + 1:
            return ""
        if self.word(at - 1) != ">":
            return self._number_in(at - 1, at - 1) if self.word(at - 2) in _BEFORE_A_VALUE else ""
        first = at - 1
        while self.word(first - 1) in self._numbers or self.word(first - 1) in ("std", "::"):
            first -= 1
        return self._number_in(first, at - 2) if self.word(first - 2) == "static_cast" else ""

    def call_at(self, at: int) -> tuple[int, int] | None:
        """The first and last token of a call of the function with this name, if it is one."""
        first = at
        if self.word(at - 1) == "::":
            first -= 2 if self.word(at - 2) == "std" else 1
        before = self.word(first - 1)
        is_declared = self._is_value(first - 1) or before in _NUMBERS | _OTHER_TYPES
        if self.word(at + 1) != "(" or at + 1 not in self.partner or before in _MEMBERS:
            return None
        last = self.partner[at + 1]
        return None if is_declared or self.word(last + 1) in ("{", "const") else (first, last)

    def stepped_at(self, at: int) -> tuple[int, int] | None:
        """The first and last token of what this ++ or -- changes, such as `a[i].b`."""
        if self.ends_operand(at - 1):
            first = at - 1
            while True:
                while self.word(first) == "]" and first in self.partner:
                    first = self.partner[first] - 1
                if not self._is_value(first):
                    return None
                if self.word(first - 1) not in _MEMBERS:
                    return first, at - 1
                first -= 2
        last = at + 1
        while self._is_value(last):
            while self.word(last + 1) in ("[", "(") and last + 1 in self.partner:
                last = self.partner[last + 1]
            if self.word(last + 1) not in _MEMBERS:
                return at + 1, last
            last += 2
        return None

    def stands_alone(self, at: int) -> bool:
        """Is this token a whole operand?"""
        return self._is_value(at) and self.word(at - 1) not in _MEMBERS

    def earlier_in_expression(self, at: int, words: tuple[str, ...]) -> int | None:
        """The nearest of `words` before this token, within the same brackets and statement."""
        while self.word(at) not in (";", ",", "}", *_OPENING.values()):
            if self.word(at) in words:
                return at
            at = min(at, self.partner.get(at, at)) - 1
        return None

    def _is_value(self, at: int) -> bool:
        """A literal, or a name that is no keyword."""
        word = self.word(at)
        is_keyword = word in _NO_OPERANDS or word in _NUMBERS or word in _OTHER_TYPES
        return bool(_LITERAL_OR_NAME.match(word)) and not is_keyword

    def _number_in(self, first: int, last: int) -> str:
        words = {self.word(at) for at in range(first, last + 1)} - {"std", "::", "const"}
        return self.spelled(first, last) if words and words <= self._numbers else ""

    def _closes_cast(self, at: int) -> bool:
        opening = self.partner[at]
        before = self.word(opening - 1)
        if self._is_value(opening - 1) or before in ("sizeof", "operator", "]", *_NUMBERS):
            return False
        is_type = self.word(at - 1) in ("*", "&", *_OTHER_TYPES) or self._number_in(
            opening + 1, at - 1
        )
        # In `[](int) {` and `(*f)(int);` the brackets hold parameters.
        return bool(is_type) and self.word(at + 1) not in (";", "{", ",", ")", ">", "=", "->")

    def _learn_type(self, at: int) -> None:
        word = self.word(at)
        if word in _NAMES_A_TYPE and self._is_value(at + 1):
            self._types.add(self.word(at + 1))
        elif word == "typedef" or (word == "using" and self.word(at + 2) == "="):
            end = at
            while self.word(end) != ";":
                end = max(end, self.partner.get(end, end)) + 1
            name, first, last = (
                (end - 1, at + 1, end - 2) if word == "typedef" else (at + 1, at + 3, end - 1)
            )
            if self._is_value(name):
                known = self._numbers if self._number_in(first, last) else self._types
                known.add(self.word(name))
