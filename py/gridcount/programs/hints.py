"""A plain sentence for the errors that beginners meet most."""

import re
from typing import NamedTuple

from .cpp.diagnostics import first_error
from .cpp.dialect import without_comments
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
_FULL_WIDTH = "[\u3000-\u303f\uff01-\uff5e‘’“”]"
_SEMICOLON = r"expected (?:['‘],['’] or )?['‘];['’]"
# GCC says this of any stray word in a declaration. Only at a line's start does it suggest a `;`.
_STRAY = r"expected initializer before ['‘](\w+)"
_UNDECLARED = r"undeclared identifier '(\w+)'|['‘](\w+)['’] (?:was not declared|undeclared)"
_TAKEN = (
    r"(\w+)(?: ?\[\d*\])*['’] (?:redeclared )?as different kind"
    r"|reference to ['‘](\w+)['’] is ambiguous"
)
_WINDOWS_HEADER = r"(?i)\b(?:windows|conio)\.h"
_NO_MAIN = r"undefined (?:reference to|symbol:) \W?(?:main|WinMain)\b"
_SCANF = r"\bscanf\s*\(\s*((?:,[^,;()]+)+)\)"
_TYPE = r"\b(?:int|long|short|unsigned|double|float|char|ll|LL)"


class Hint(NamedTuple):
    """A message key, and the word of the source that it is about."""

    key: str
    word: str = ""


def hint_for(detail: str, line: int, source: Source) -> Hint | None:
    """Advice on an error at `line`, if it is a familiar one."""
    if source.language != "python":
        if re.search(_NO_MAIN, detail):
            return Hint("main")
        error = first_error(detail)
        return _for_compiler(error, line, source.text) if error else _for_scanf(source.text)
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
    for key, pattern in (("undeclared", _UNDECLARED), ("taken", _TAKEN)):
        if name := re.search(pattern, error):
            return Hint(key, name[1] or name[2])
    return None


def _for_scanf(text: str) -> Hint | None:
    """A number that is read with no `&`. A name that is ever a pointer or an array is let be."""
    code = without_comments(text, literals=False)
    for name in re.findall(r",\s*(\w+)\s*(?=,|$)", "".join(re.findall(_SCANF, code))):
        is_number = re.search(rf"{_TYPE}\s(?:[^;(){{}}]*,)?\s*{name}\s*[,;=]", code)
        is_address = rf"(?:{_TYPE}|,)\s*\*\s*{name}\b|\b{name}\s*\["
        if is_number and not re.search(is_address, code):
            return Hint("ampersand", name)
    return None
