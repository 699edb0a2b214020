"""Reading along one line of a shape: its words, its arithmetic and its alphabets."""

import re
from collections.abc import Mapping

from ...core.errors import InputError
from ...core.reader import Source, numerals
from .expressions import Expression, Name, combined, span
from .model import Origin

NAME = r"[A-Za-z\u4e00-\u9fff][A-Za-z0-9_\u4e00-\u9fff]*"
END_OF_WORD = r"(?![A-Za-z0-9_\u4e00-\u9fff])"
MOST_DIGITS = 90
_NUMERAL = r"[0-9][0-9_']*(?:\.[0-9]+)?(?:[eE]\+?[0-9]+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+)?"
_SIGNS = (r"[-+]", r"\*(?!\*)|[×·/]", r"\^|\*\*")
_AS_PYTHON = {"×": "*", "·": "*", "/": "//", "^": "**"}
_MOST_OPERANDS = 60


class Cursor:
    """A place in `source.text[start:end]`. `names` are the numbers that the line may use."""

    def __init__(self, source: Source, start: int, end: int) -> None:
        self.source, self.start, self.at, self.end = source, start, start, end
        self.origin = Origin(source.place(start, end), source.text[start:end])
        self.names: Mapping[str, Name] = {}
        self._operands = 0

    def sees(self, pattern: str) -> re.Match[str] | None:
        """What comes next, after any blanks, if it matches. Group 1 is all of it."""
        return self._match(f" *({pattern})")

    def take(self, pattern: str) -> str:
        """Step over what comes next, if it matches. Otherwise, ""."""
        found = self.sees(pattern)
        self.at = found.end() if found else self.at
        return found[1] if found else ""

    def word(self, words: str) -> str:
        """`take`, for a whole word."""
        return self.take(f"(?:{words}){END_OF_WORD}")

    def expect(self, pattern: str, code: str) -> str:
        """`take`, or else that error."""
        if not (text := self.take(pattern)):
            raise self.error(code)
        return text

    def error(self, code: str, start: int | None = None, **params: str | int) -> InputError:
        """An error at what was read since `start`, or else at the next word."""
        if start is None:
            found = self.sees(r"\S+")
            start, end = found.span(1) if found else (self.start, self.end)
        else:
            start, end = self.at - len(self.source.text[start : self.at].lstrip()), self.at
        return self.source.error(code, start, end, **params)

    def expression(self, level: int = 0) -> Expression:
        """Sums of products of powers."""
        if level == len(_SIGNS):
            return self._operand()
        start = self.at
        if level == 1 and self.take("-"):
            return combined("-", 0, self._signed())
        total = self.expression(level + 1)
        # In "grid n m *o" and "a[n] -1..1" the sign belongs to what follows it.
        signs = _SIGNS[level]
        while found := self._match(rf"({signs})(?= *[\w(|?])| +({signs}) +(?=[\w(|?])"):
            self.at, sign = found.end(), found[1] or found[2]
            right = self.expression(min(level + 1, len(_SIGNS) - 1))
            total = self._checked(_AS_PYTHON.get(sign, sign), total, right, start)
        return total

    def alphabet(self) -> tuple[str, str]:
        """Its letters, and how they were written."""
        start = self.at
        spelling = self.expect(r'"[^" ]+"|[^ ]+?(?=,? |,?$)', "shape.no_alphabet")
        listed = spelling[1:-1] if re.fullmatch('".+"', spelling) else spelling
        if listed == spelling and "," in listed:
            raise self.error("shape.comma_in_alphabet", start)
        letters = ""
        for part in re.findall("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]|.", listed):
            if part[0] > part[-1] or not (part.isascii() and part.isprintable()):
                raise self.error("shape.bad_alphabet", start)
            letters += "".join(map(chr, range(ord(part[0]), ord(part[-1]) + 1)))
        # These would be read as a few letters, which is not what their writer meant.
        if re.fullmatch(r"\w\.\.\w|\[.+-.+\]", spelling):
            raise self.error("shape.bad_alphabet", start)
        return "".join(dict.fromkeys(letters)), spelling

    def _match(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.source.text, self.at, self.end)

    def _signed(self) -> Expression:
        if self.sees("-"):
            raise self.error("shape.no_number")
        return self.expression(1)

    def _operand(self) -> Expression:
        start, self._operands = self.at, self._operands + 1
        if self._operands > _MOST_OPERANDS:
            raise self.error("shape.long_line", most=_MOST_OPERANDS)
        if self.take(r"\?"):
            raise self.error("shape.unfilled", start)
        if function := self.take(r"(?:min|max)?\("):
            inner = self.expression()
            while function != "(" and self.take(","):
                inner = combined(function[:-1], inner, self.expression())
            self.expect(r"\)", "shape.no_bracket")
            return inner
        if spelling := self.take(rf"{NAME}|\|{NAME}\|"):
            if spelling not in self.names:
                raise self.error("shape.unknown_name", start)
            return self.names[spelling]
        number = self._numeral()
        if self._match("[A-Za-z(]"):
            return self._checked("*", number, self.expression(len(_SIGNS) - 1), start)
        return number

    def _numeral(self) -> int:
        start = self.at
        if self.take(r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])"):
            raise self.error("shape.thousands", start)
        text = self.expect(_NUMERAL, "shape.no_number")
        try:
            number = numerals.value(text)
        except InputError:
            raise self.error("shape.not_whole", start) from None
        # "0.0..1.0" asks for real numbers, and would get only 0 and 1.
        if "." in text and "e" not in text.lower():
            raise self.error("shape.not_whole", start)
        if number > 10**MOST_DIGITS:
            raise self.error("shape.huge_number", start, digits=MOST_DIGITS)
        return number

    def _checked(self, sign: str, left: Expression, right: Expression, start: int) -> Expression:
        is_bad_power = sign == "**" and (span(left)[0] < 1 or span(right)[0] < 0)
        if is_bad_power or (sign == "//" and span(right)[0] < 1):
            raise self.error("shape.not_positive", start)
        if sign != "**" or span(right)[1] <= 4 * MOST_DIGITS:
            result = combined(sign, left, right)
            if max(map(abs, span(result))) <= 10**MOST_DIGITS:
                return result
        raise self.error("shape.huge_number", start, digits=MOST_DIGITS)
