"""What is wrong with a source that compiles: mostly the compiler's warnings, less the harmless.

A warning is known by its tag and by what it quotes, since its words may be in any language.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..results import Flaw
from ..source import Source
from .diagnostics import NOTE, PLACE, WARNING
from .order import unordered_lines
from .outline import Outline, outline_of

_MOST_OF_A_KIND = 3
_MOST_FOLLOWED = 16
_DIAGNOSTIC = re.compile(rf"(?m)^{PLACE} *(?:({WARNING})|{NOTE})(.*?)(?:\[-W([\w+-]+)=?\])?\r?$")
_QUOTED = re.compile(r"['‘“]([^'’”]*)['’”](?: [({]aka ['‘]([^'’]*)['’][)}])?")
_CONSTANTS = (
    *("overflow", "constant-conversion", "integer-overflow", "shift-count-overflow"),
    "float-overflow-conversion",
)
_TYPE_WORDS = {"char", "bool", "_Bool", "short", "int", "long", "__int128", "float", "double"}
_PASSED_BY_VALUE = ("max", "min", "printf", "if", "while", "abs")


class _Warning(NamedTuple):
    """`line` is 0 inside a header. `noted` is the line that its first note is on."""

    tag: str
    line: int
    text: str
    noted: int = 0


def flaws_in(messages: str, source: Source, standard: str) -> tuple[Flaw, ...]:
    """From what was said under dialect's warning flags. With no `standard`, a recent one."""
    outline, lines = outline_of(source.text), source.text.split("\n")
    found = [*_unset_extremes(outline)]
    for warning in _warnings(messages):
        if "uninitialized" in warning.tag:
            found += _unset(warning, outline)
        elif kind := _kind_of(warning, "".join(lines[warning.line - 1 : warning.line])):
            found.append(Flaw(kind, warning.line))
    is_recent = source.language == "cpp" and not standard.endswith(("98", "11", "14"))
    found += (Flaw("order", line) for line in unordered_lines(outline, is_recent))
    unused = outline.unused_lines() if found else set()
    flaws: list[Flaw] = []
    for flaw in sorted(set(found), key=lambda flaw: (flaw.line, flaw)):
        alike = [each.word for each in flaws if each.kind == flaw.kind]
        is_new = not (flaw.word and flaw.word in alike) and len(alike) < _MOST_OF_A_KIND
        if is_new and flaw.line and flaw.line not in unused:
            flaws.append(flaw)
    return tuple(flaws)


def _warnings(messages: str) -> list[_Warning]:
    warnings: list[_Warning] = []
    for file, number, is_warning, text, tag in _DIAGNOSTIC.findall(messages):
        line = int(number) if re.search(r"(?:^|[/\\])solution\.\w+$", file) else 0
        if is_warning:
            warnings.append(_Warning(tag, line, text))
        elif warnings and not warnings[-1].noted:
            warnings[-1] = warnings[-1]._replace(noted=line)
    return warnings


def _kind_of(warning: _Warning, code: str) -> str:
    tag, text = warning.tag, warning.text
    lacks_argument = tag == "format-insufficient-args" or "expects a matching" in text
    if lacks_argument or (tag == "format" and mismatch_in(text)):
        return "format"
    if tag in _CONSTANTS or (tag == "literal-conversion" and "out of range" in text):
        # Only a byte of what fills an array is wanted, and 200 is a byte as much as -56 is.
        is_byte = "memset" in code or re.search(r"'char' changes value from [12]\d\d ", text)
        return "" if is_byte else "constant"
    if tag in ("unsequenced", "sequence-point"):
        return "" if _is_an_idiom(text, code) else "order"
    return ""


def mismatch_in(warning: str) -> tuple[str, str] | None:
    """What a format expects and what it is given, if they differ in more than name or sign."""
    quoted = (known_as or name for name, known_as in _QUOTED.findall(warning))
    shapes = [_shape(each) for each in quoted if each[:1] not in "%*."]
    is_mismatch = len(shapes) == 2 and all(shapes) and shapes[0] != shapes[1]
    return (shapes[0], shapes[1]) if is_mismatch else None


def _shape(type_name: str) -> str:
    """What a 64-bit Linux passes for it; or "" for a name that may be an enumeration's."""
    if "std::" in type_name:
        return "object"
    words = [word for word in re.findall(r"[a-zA-Z_]\w*", type_name) if word in _TYPE_WORDS]
    if not words and "signed" not in type_name:
        return ""
    is_pointer = "*" in type_name or "[" in type_name
    shape = " ".join(sorted(set(words) - {"int"})).replace("_Bool", "bool") or "int"
    if is_pointer:
        return f"{shape.replace('bool', 'char')} *"
    return {"char": "int", "bool": "int", "short": "int", "float": "double"}.get(shape, shape)


def _is_an_idiom(text: str, code: str) -> bool:
    """`a ^= b ^= a ^= b` and `i = ++i % n` come out the same under every compiler."""
    name = _QUOTED.search(text)
    same = re.escape(name[1]) if name else r"\w+"
    stores_twice = rf"\b{same}\s*=[\s(]*(?:(?:\+\+|--)\s*{same}\b|{same}\s*[-+*]=)"
    return code.count("^=") >= 3 or bool(re.search(stores_twice, code))


def _unset(warning: _Warning, outline: Outline) -> Iterator[Flaw]:
    """GCC says "may be" of much that is sound. That counts only where nothing sets the variable."""
    name = _QUOTED.search(warning.text)
    if not name or not name[1].isidentifier():
        return
    if warning.tag == "sometimes-uninitialized":
        # Clang says this of every `if` with no `else`, though the branch may never be taken.
        if re.search("is called|declaration is reached", warning.text):
            yield Flaw("unset", warning.noted, name[1])
        return
    places = (at for at, word in enumerate(outline.words) if word == name[1])
    declared = next((at for at in places if outline.line(at) == warning.noted), None)
    if declared and (flaws := _if_never_set(outline, declared)):
        yield from flaws
    elif warning.tag != "maybe-uninitialized":
        yield Flaw("unset", warning.line, name[1])


def _unset_extremes(outline: Outline) -> Iterator[Flaw]:
    """Clang loses sight of a variable that is passed by reference, as in `x = max(x, y)`."""
    code, words = outline.code, outline.words
    for span in (span for spans in outline.functions.values() for span in spans):
        updates = (at for at in span if words[at] in ("max", "min") and code.word(at - 1) == "=")
        names = dict.fromkeys(words[at - 2] for at in updates if at - 2 in span)
        for name in islice(names, _MOST_FOLLOWED):
            first = start = words.index(name, span.start)
            while code.word(start - 1) not in (";", "{", "}", "(", ")"):
                start -= 1
            is_listed = code.word(first - 1) in (*_TYPE_WORDS, ",")
            is_local = code.word(start - 1) in (";", "{", "}") and words[start] in _TYPE_WORDS
            if is_local and is_listed and code.word(first + 1) in (",", ";"):
                yield from _if_never_set(outline, first)


def _if_never_set(outline: Outline, declared: int) -> list[Flaw]:
    uses = _uses(outline, declared)
    if not uses or any(_may_set(outline, at) for at in uses):
        return []
    return [Flaw("unset", outline.line(uses[0]), outline.words[declared])]


def _uses(outline: Outline, declared: int) -> list[int]:
    """The other places of a variable, to the end of its block."""
    code, words = outline.code, outline.words
    end = declared
    while end < len(words) and words[end] != "}":
        end = max(end, code.partner.get(end, end)) + 1
    places = (at for at in range(declared + 1, end) if words[at] == words[declared])
    return [at for at in places if words[at - 1] not in (".", "->", "::")]


def _may_set(outline: Outline, at: int) -> bool:
    """Could it get a value here that does not come from its own?"""
    code = outline.code
    before, name, after = code.word(at - 1), code.word(at), code.word(at + 1)
    if before in _TYPE_WORDS:
        # From here on the name may be another variable's.
        return True
    if after == "=":
        end = at + 2
        while code.word(end) not in (";", ",", ")", "}"):
            end = max(end, code.partner.get(end, end)) + 1
        value = outline.words[at + 2 : end]
        return name not in value or "?" in value
    if before in ("(", ",") and after in (",", ")"):
        opening = at
        while code.word(opening) not in ("(", "{", ";"):
            opening = min(opening, code.partner.get(opening, opening)) - 1
        return code.word(opening - 1) not in _PASSED_BY_VALUE
    is_referred_to = before == "=" and code.word(at - 3) == "&"
    is_read_in = before == code.word(at - 2) == ">"
    return is_referred_to or is_read_in or before == "&" or after in (".", "[", ":", "(", "{")
