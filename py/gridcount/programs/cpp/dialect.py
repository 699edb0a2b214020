"""What contest code expects of a compiler, and the standards that it is tried in."""

import re

from ...core.errors import InputError, quote

STANDARDS = {"cpp": ("98", "11", "14", "17", "20", "23"), "c": ("89", "99", "11", "17")}
# NOIP compiles as C++14, and a global named `data` or `size` does not compile as anything newer.
_TRIED = {"cpp": ("gnu++14", "gnu++17", "gnu++20"), "c": ("gnu17",)}

PRELUDE_NAME = "gridcount-prelude.h"
FLAGS = ("-O2",)
# The warnings that flaws.py reads. GCC gives those about constants unasked.
GCC_FLAGS = ("-Wuninitialized", "-Wmaybe-uninitialized", "-Wformat", "-Wsequence-point")
# Clang must also refuse just what GCC does, since that is what judges use: not `register` or a
# narrowed variable, but a full-width space.
CLANG_FLAGS = (
    *("-Wno-everything", "-Werror=unicode-whitespace", "-Werror=return-mismatch"),
    *("-Wuninitialized", "-Wformat", "-Wunsequenced"),
    *("-Wconstant-conversion", "-Wliteral-conversion", "-Wfloat-overflow-conversion"),
    *("-Winteger-overflow", "-Wshift-count-overflow"),
)

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,4}'""", re.DOTALL
)
_WINDOWS_FORMAT = r"(%[-+ #\d.*]*)I64(?=[diuoxX])"
# A lone GBK character can pass for a Western letter and a backslash, which hides the next line.
_SPLIT_CHARACTER = r"(?m)(//.*[\x80-\u2122])\\(?=\r?$)"
_OWN_INT64 = r"\b__int64\s*[;=]|#\s*define\s+__int64\b"


def without_comments(text: str, literals: bool = True) -> str:
    """The text with its comments blanked, and its literals too unless kept. Lines stay put."""

    def blank(found: re.Match[str]) -> str:
        kept = literals and not found[0].startswith("/")
        return found[0] if kept else " " + "\n" * found[0].count("\n")

    return _COMMENT_OR_LITERAL.sub(blank, text)


def with_added_after(text: str, pattern: str, addition: str) -> str:
    """The text with more after each match that is in no comment or literal."""
    either = re.compile(rf"{_COMMENT_OR_LITERAL.pattern}|({pattern})", re.DOTALL)
    return either.sub(lambda found: found[0] + addition if found[1] else found[0], text)


def needs_windows(text: str) -> bool:
    """Does it use `__int64` or `%I64d` with no regard for the system?"""
    code = without_comments(text)
    foreign_type = re.search(r"\b__int64\b", code) and not re.search(_OWN_INT64, code)
    return bool(foreign_type or re.search(_WINDOWS_FORMAT, code)) and not re.search(
        "WIN(32|64)", code
    )


def without_bare_inline(text: str) -> str:
    """Since C99, a function that is only `inline` is no definition.

    Whether it links is then up to the optimiser, and a call of `write` may go to the system's.
    """
    code = without_comments(text, literals=False)
    heads = re.findall(r"\b(?:\w+[ \t]+){0,3}inline\b[\w \t]*", code)
    is_bare = any(not {"static", "extern"} & set(head.split()) for head in heads)
    if not is_bare or re.search(r"#\s*define\s+inline\b", code):
        return text
    word = re.compile(rf"{_COMMENT_OR_LITERAL.pattern}|(\binline\b)", re.DOTALL)
    return word.sub(lambda found: " " * len(found[0]) if found[1] else found[0], text)


def portable(text: str) -> str:
    """The text without what only Windows or only GCC would take."""
    if not re.search(_OWN_INT64, without_comments(text)):
        text = re.sub(r"\b__int64\b", "long long", text)
    text = re.sub(_WINDOWS_FORMAT, r"\1ll", text)
    text = re.sub(_SPLIT_CHARACTER, r"\1", text)
    declarations = re.sub(r"(?m)^[ \t]*#.*", "", without_comments(text))
    if re.search(r"(?:\A|[;}])\s*main\s*\([^()]*\)\s*\{", declarations):
        # `int` may be a macro for `long long`.
        return re.sub(r"\bmain(?=\s*\([^()]*\)\s*[{/])", "signed main", text)
    return text


def standards(language: str, chosen: str = "") -> tuple[str, ...]:
    """The values of -std to try in turn. `chosen` is like "c++17", "gnu++17" or just "17"."""
    if not chosen:
        return _TRIED[language]
    pluses = "++" if language == "cpp" else ""
    pattern = rf"(?:-?std=)?(?:(c|gnu){re.escape(pluses)})?(\d\d)"
    found = re.fullmatch(pattern, chosen.strip().lower())
    if not found or found[2] not in STANDARDS[language]:
        choices = ", ".join(f"c{pluses}{year}" for year in STANDARDS[language])
        raise InputError("check.standard", token=quote(chosen), choices=choices)
    return (f"{found[1] or 'gnu'}{pluses}{found[2]}",)


def is_standard_of(language: str, chosen: str) -> bool:
    """Would `standards` take it?"""
    try:
        return bool(standards(language, chosen))
    except InputError:
        return False


def flag_for(standard: str) -> list[str]:
    """With no standard, the compiler uses its own."""
    return [f"-std={standard}"] if standard else []


def name_of(standard: str) -> str:
    """A standard as people write it, such as GNU C++14."""
    return standard.replace("gnu", "GNU c").upper()


def offered_standards(language: str) -> dict[str, str]:
    """The GNU dialect of each of the language's standards, with its name."""
    return {
        each: name_of(each) for year in STANDARDS[language] for each in standards(language, year)
    }
