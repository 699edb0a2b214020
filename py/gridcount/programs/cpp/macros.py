"""A source's own tokens with its own macros expanded, and with no header read.

To ask the compiler would take as long again as the build.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .dialect import without_comments
from .tokens import Token, tokens_in

_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w*)((?:\\\r?\n|.)*)", re.MULTILINE)
_DEFINITION = re.compile(r"\s*(\w+)(?:\(([^)]*)\))?(.*)", re.DOTALL)
_SIMPLE_CONDITION = re.compile(r"\s*(!)?\s*(?:defined\b)?[\s(]*(\w+)[\s)]*")
_PREDEFINED = ("1", "ONLINE_JUDGE", "__cplusplus", "__GNUC__", "__linux__")
# A few lines of macros can stand for billions of tokens.
_MOST_EXPANDED = 100_000
_MOST_NESTED = 30


class _Macro(NamedTuple):
    parameters: list[str] | None
    body: list[str]


def expanded(text: str) -> list[Token]:
    """Without literals. What a macro stands for is on the line where it is used."""
    code, macros = without_comments(text, literals=False), _Macros()
    tokens: list[Token] = []
    # Of each open #if: is this branch taken, and has any been?
    branches: list[tuple[bool, bool]] = []
    start, line = 0, 1
    for directive in _DIRECTIVE.finditer(code + "\n#"):
        name, rest = directive[1], re.sub(r"\\\r?\n", " ", directive[2])
        is_taken = all(taken for taken, _ in branches)
        if is_taken:
            tokens += macros.expand(tokens_in(code, start, directive.start(), line))
        line += code.count("\n", start, directive.end())
        start = directive.end()
        if name in ("if", "ifdef", "ifndef"):
            holds = macros.holds(rest) != (name == "ifndef")
            branches.append((holds, holds))
        elif name in ("elif", "else") and branches:
            was_taken = branches.pop()[1]
            holds = not was_taken and (name == "else" or macros.holds(rest))
            branches.append((holds, holds or was_taken))
        elif name == "endif" and branches:
            branches.pop()
        elif name in ("define", "undef") and is_taken:
            macros.change(rest, is_defined=name == "define")
    return tokens


class _Macros:
    def __init__(self) -> None:
        self._defined: dict[str, _Macro] = {}
        self._budget = _MOST_EXPANDED

    def holds(self, condition: str) -> bool:
        """One that is more than a name is taken to hold."""
        simple = _SIMPLE_CONDITION.fullmatch(condition)
        if not simple:
            return True
        return (simple[2] in self._defined or simple[2] in _PREDEFINED) != bool(simple[1])

    def change(self, definition: str, is_defined: bool) -> None:
        found = _DEFINITION.match(definition)
        if found and is_defined:
            name, listed, body = found.groups()
            parameters = listed and re.findall(r"\w+|\.\.\.", re.sub(r"(?<=\w)\.\.\.", "", listed))
            words = [token.text for token in tokens_in(f" {body}", 0, len(body) + 1, 0)]
            self._defined[name] = _Macro(None if listed is None else parameters or [], words)
        elif found:
            self._defined.pop(found[1], None)

    def expand(self, tokens: list[Token], within: tuple[str, ...] = ()) -> Iterator[Token]:
        at = 0
        while at < len(tokens):
            token, at = tokens[at], at + 1
            macro = self._defined.get(token.text)
            is_spent = self._budget <= 0 or len(within) > _MOST_NESTED
            if not macro or token.text in within or is_spent:
                yield token
            elif macro.parameters is None:
                yield from self._use(token, macro, [], within)
            elif call := _arguments(tokens, at, len(macro.parameters)):
                arguments, at = call
                given = [[*self.expand(each, (*within, ""))] for each in arguments]
                yield from self._use(token, macro, given, within)
            else:
                if at < len(tokens) and tokens[at].text == "(":
                    # The search for a closing bracket read all the rest.
                    self._budget -= len(tokens) - at
                yield token

    def _use(
        self, name: Token, macro: _Macro, given: list[list[Token]], within: tuple[str, ...]
    ) -> Iterator[Token]:
        parameters = ("__VA_ARGS__" if each == "..." else each for each in macro.parameters or ())
        arguments = dict(zip(parameters, given, strict=False))
        body: list[Token] = []
        for before, word in zip(["", *macro.body], macro.body, strict=False):
            # After a #, an argument is only text.
            is_argument = word in arguments and before != "#"
            body += arguments[word] if is_argument else [name._replace(text=word)]
        self._budget -= len(body) + 1
        return self.expand(body, (*within, name.text))


def _arguments(tokens: list[Token], start: int, count: int) -> tuple[list[list[Token]], int] | None:
    """Those of a call that opens at `start`, and where it ends. The last takes any surplus."""
    if start == len(tokens) or tokens[start].text != "(":
        return None
    arguments: list[list[Token]] = [[]]
    depth = 0
    for at in range(start + 1, len(tokens)):
        word = tokens[at].text
        if word == ")" and not depth:
            return arguments, at + 1
        depth += (word == "(") - (word == ")")
        if word == "," and not depth and len(arguments) < count:
            arguments.append([])
        else:
            arguments[-1].append(tokens[at])
    return None
