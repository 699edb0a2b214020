"""A source's flaws, as they are reported. Each is told whatever the verdict."""

from collections.abc import Sequence
from typing import TypedDict

from ..core.messages import Translated, translated
from ..programs.program import Program


class FlawFound(TypedDict):
    """`kind` is "unset", "format", "constant" or "order". `word` is the variable that is unset."""

    kind: str
    line: int
    word: str | None


def flaws_of(program: Program) -> list[FlawFound]:
    """In the order of their lines."""
    return [
        {"kind": kind, "line": line, "word": word or None} for kind, line, word in program.flaws
    ]


def flaws_in_words(flaws: Sequence[FlawFound]) -> list[Translated]:
    """A warning for each."""
    return [translated(f"flaw.{f['kind']}", line=f["line"], word=f["word"]) for f in flaws]
