"""A visitor's source: which language it is in, and the text that is really built."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from .cpp import dialect
from .listing import without_line_numbers

_C_FAMILY = r"(?m)^\s*#\s*include\s*[<\"]|^\s*(?:using\s+namespace|(?:int|signed|void)\s+main\s*\()"
_ONLY_CPP = (
    r"#\s*include\s*<(?:\w+|bits/.*)>|::|\b(?:namespace|template|cin|cout|operator|constexpr)\b"
)


class Source(NamedTuple):
    """`text` has the lines of the original. `notes` name what was changed, as message keys."""

    text: str
    language: str
    notes: tuple[str, ...] = ()
    prelude: str = ""
    """Code of ours that comes first, and takes up no line of the text."""
    headers: Mapping[str, str] = {}
    home: str = ""
    is_guessed: bool = False
    """Did the text decide the language?"""
    command: tuple[str, ...] = ()
    """On the command line, what runs a program that has no text of ours to build."""
    arguments: tuple[str, ...] = ()
    """A generator's, beside its seed."""
    checks_shifts: bool = False
    """Is a signed shift that loses bits a hazard? Solutions do that all the time, and mean to."""
    fallback: "Source | None" = None
    """What to build in its place if it does not compile."""

    def is_compiled(self) -> bool:
        """Is it C or C++?"""
        return self.language in ("c", "cpp")


def prepared(original: str, language: str | None = None) -> Source:
    """The source as it is built. With no `language`, the text decides."""
    # Code copied from a web page is often indented with no-break spaces.
    plain = original.removeprefix("\ufeff").replace("\xa0", " ")
    text = without_line_numbers(plain)
    notes: tuple[str, ...] = ("line_numbers",) if text != plain else ()
    is_guessed, language = not language, language or _language_of(text)
    if language == "python":
        return Source(text, language, notes)
    if language == "c" and (defined := dialect.without_bare_inline(text)) != text:
        text, notes = defined, (*notes, "inline")
    windows = ("windows",) if dialect.needs_windows(text) else ()
    return Source(dialect.portable(text), language, notes + windows, is_guessed=is_guessed)


def _language_of(text: str) -> str:
    if not re.search(_C_FAMILY, text):
        return "python" if text.strip() else "cpp"
    code = dialect.without_comments(text)
    lacks_bool = re.search(r"\bbool\b", code) and "stdbool.h" not in code
    return "cpp" if lacks_bool or re.search(_ONLY_CPP, code) else "c"
