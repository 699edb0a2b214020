"""A plain sentence for the errors that beginners meet most."""

import re
from typing import NamedTuple

from .cpp.diagnostics import TOO_LARGE, first_error, undeclared_in
from .cpp.dialect import without_comments
from .cpp.includes import early_macro
from .cpp.outline import outline_of
from .cpp.streams import misuse_in
from .results import CompileError
from .source import Source

# By message key: what the error must say, and what the source must hold.
_PYTHON = {
    "cpp": (r"^(Syntax|Indentation)Error", r"#\s*include\s*[<\"]|\bint\s+main\s*\("),
    "python2": (
        r"Missing parentheses in call to|name '(raw_input|xrange|long|unicode)' is not defined",
        "",
    ),
    "punctuation": (r"^SyntaxError: invalid character", ""),
    "module": (r"^ModuleNotFoundError", ""),
    "recursion": (r"^RecursionError", ""),
}
_CRASHES = {
    "bad_memory": r"^(SIGSEGV|SIGBUS|0xC0000005|0xC00000FD)",
    "bad_division": r"^(SIGFPE|0xC000009[45])",
    "aborted": r"^SIGABRT",
}
_FULL_WIDTH = "[\u3000-\u303f\uff01-\uff5e‘’“”]"
_SEMICOLON = r"expected (?:['‘],['’] or )?['‘];['’]"
# GCC says this of any stray word in a declaration. Only at a line's start does it suggest a `;`.
_STRAY = r"expected initializer before ['‘](\w+)"
_TAKEN = (
    r"(\w+)(?: ?\[\d*\])*['’] (?:redeclared )?as different kind"
    r"|reference to ['‘](\w+)['’] is ambiguous"
)
_WINDOWS_HEADER = r"(?i)\b(?:windows|conio)\.h"
_NO_MAIN = r"undefined (?:reference to|symbol:) \W?(?:main|WinMain)\b"
_SCANF = r"\bscanf\s*\(\s*((?:,[^,;()]+)+)\)"
_TYPE = r"\b(?:int|long|short|unsigned|double|float|char|ll|LL)"


class Hint(NamedTuple):
    """A message key, the word of the source that it is about, and any line that it names."""

    key: str
    word: str = ""
    line: int = 0
    megabytes: int = 0
    """The size of the array that is called `word`."""


def hint_for(detail: str, line: int, source: Source) -> Hint | None:
    """Advice on an error at `line`, if it is a familiar one."""
    if source.language != "python":
        if re.search(_NO_MAIN, detail):
            return Hint("main")
        if array := re.search(TOO_LARGE, detail):
            return Hint("too_large", array[1], line, int(array[2]) >> 20)
        if defined := early_macro(CompileError(detail, line), source.text):
            return Hint("early_macro", "int", defined)
        if error := first_error(detail):
            return _for_compiler(error, line, source.text)
        return _for_scanf(source.text) or _for_streams(source.text) or _for_crash(detail)
    for key, (in_error, in_source) in _PYTHON.items():
        if re.search(in_error, detail, re.MULTILINE) and re.search(in_source, source.text):
            return Hint(key)
    return None


def _for_compiler(error: str, line: int, text: str) -> Hint | None:
    code = "".join(without_comments(text, literals=False).split("\n")[line - 1 : line])
    if re.search(_FULL_WIDTH, code):
        return Hint("punctuation")
    stray = re.search(_STRAY, error)
    if re.search(_SEMICOLON, error) or (stray and re.match(rf"\s*{stray[1]}\b", code)):
        return Hint("semicolon")
    if header := re.search(_WINDOWS_HEADER, error):
        return Hint("windows", header[0])
    if name := undeclared_in(error):
        return Hint("undeclared", name)
    taken = re.search(_TAKEN, error)
    return Hint("taken", taken[1] or taken[2]) if taken else None


def _for_crash(detail: str) -> Hint | None:
    ending = detail.rpartition("\n")[2]
    return next((Hint(key) for key, words in _CRASHES.items() if re.search(words, ending)), None)


def _for_streams(text: str) -> Hint | None:
    misuse = misuse_in(outline_of(text)) if "sync_with_stdio" in text else None
    return misuse and Hint(*misuse)


def _for_scanf(text: str) -> Hint | None:
    """A number that is read with no `&`. A name that is ever a pointer or an array is let be."""
    code = without_comments(text, literals=False)
    for name in re.findall(r",\s*(\w+)\s*(?=,|$)", "".join(re.findall(_SCANF, code))):
        is_number = re.search(rf"{_TYPE}\s(?:[^;(){{}}]*,)?\s*{name}\s*[,;=]", code)
        is_address = rf"(?:{_TYPE}|,)\s*\*\s*{name}\b|\b{name}\s*\["
        if is_number and not re.search(is_address, code):
            return Hint("ampersand", name)
    return None
