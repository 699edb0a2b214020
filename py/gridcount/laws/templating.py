"""The texts in templates/, and the input that a generated program reads."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..core.messages import translate


class InputForm(NamedTuple):
    """The inputs that the values came from: `pieces`, with a variable's value between each two.

    `blanks` has that variable's letter for each such place. All space is single blanks.
    """

    blanks: str
    pieces: Sequence[str]

    @classmethod
    def of(cls, template: str) -> "InputForm":
        """From a template such as "1\\n{n} {m}"."""
        parts = re.split(r"\{(\w)\}", " ".join(template.split()))
        return cls("".join(parts[1::2]), parts[::2])

    def variables(self) -> str:
        """One letter, or "nm"."""
        return "".join(sorted(set(self.blanks), reverse=True))

    def shown(self) -> str:
        """Such as "5 m"."""
        return "".join(map("".join, zip(self.pieces, [*self.blanks, ""], strict=True)))

    def at(self, place: int) -> str:
        """The input where its one variable has this value."""
        return str(place).join(self.pieces)

    def in_cpp(self) -> str:
        """An expression for the whole input. A visitor's text goes in only as string literals."""
        parts = [cpp_string(self.pieces[0])] if self.pieces[0] else []
        for name, piece in zip(self.blanks, self.pieces[1:], strict=True):
            parts += [f"to_string({name})", *([cpp_string(piece)] if piece else [])]
        return " + ".join(parts)

    def in_python(self) -> str:
        """A literal for the pattern of the whole input, with a named group for each variable."""
        pattern, *after = (re.escape(piece).replace("\\ ", " ") for piece in self.pieces)
        for at, (name, piece) in enumerate(zip(self.blanks, after, strict=True)):
            is_again = name in self.blanks[:at]
            pattern += f"(?P={name}){piece}" if is_again else f"(?P<{name}>-?[0-9]{{1,19}}){piece}"
        return repr(pattern)


ALONE = InputForm("n", ("", ""))
BOTH = InputForm("nm", ("", " ", ""))


def cpp_string(text: str) -> str:
    """Octal for all but plain characters. Two question marks could begin a trigraph."""

    def plain(character: str) -> str:
        if character.isprintable() and character not in '"\\?':
            return character
        return "".join(f"\\{byte:03o}" for byte in character.encode())

    return f'"{"".join(map(plain, text))}"'


def filled(name: str, flags: set[str], values: Mapping[str, str], language: str = "en") -> str:
    """A template's `$name` is a value, and `$say_name` a comment from the catalogue.

    A line that starts "?flag " needs that flag.
    """

    def value(found: re.Match[str]) -> str:
        key = found[1].removeprefix("say_")
        if key == found[1]:
            return values[key]
        return translate(f"laws.comment.{key}", language, n=values.get("n"))

    lines = []
    for line in _template(name):
        while line.startswith("?") and line[1:].partition(" ")[0] in flags:
            line = line.partition(" ")[2]
        if not line.startswith("?"):
            lines.append(line)
    return re.sub(r"\$(\w+)", value, "\n".join(lines)) + "\n"


@cache
def _template(name: str) -> list[str]:
    return (Path(__file__).parent / "templates" / f"{name}.txt").read_text("utf-8").splitlines()
