"""Static arrays that no program can hold. The linker names no line, and may not even refuse."""

import re
import struct
from pathlib import Path

from ...programs.cpp.diagnostics import MOST_STATIC_BYTES
from ...programs.cpp.outline import outline_of
from .compiler import Compiler

_OUT_OF_REACH = r"R_\w+_(?:PC32|32S?|ADR_PREL\w+)\b|IMAGE_REL_\w+|out of range|too large"
# An object and its size, as the assemblers of Linux, macOS and Windows take them.
_OBJECT = re.compile(
    r"(?m)^\s*\.(?:size|l?comm|zerofill \w+,\w+,)\s*([\w.$]+), ?(\d+)|^([\w.$]+):\s+\.space (\d+)"
)


def is_suspect(made: Path | str) -> bool:
    """Given a program or the compiler's messages: may its statics be too large?"""
    if isinstance(made, str):
        return "error:" in made and bool(re.search(_OUT_OF_REACH, made))
    with made.open("rb") as file:
        head = file.read(4096)
    if not head.startswith(b"\x7fELF\x02\x01"):
        return False
    [start], (size, count) = struct.unpack_from("<Q", head, 32), struct.unpack_from("<HH", head, 54)
    segments = range(start, min(start + size * count, len(head) - size), size)
    return any(struct.unpack_from("<Q", head, at + 40)[0] >= MOST_STATIC_BYTES for at in segments)


def too_large(compiler: Compiler, flags: list[str], text: str) -> str:
    """An error about the largest array, if the statics cannot fit; else ""."""
    assembly = compiler.ask(*flags, "-w", "-S", "-o", "-", compiler.source.name)
    sizes = {a or b: int(m or n) for a, m, b, n in _OBJECT.findall(assembly)}
    if sum(sizes.values()) < MOST_STATIC_BYTES:
        return ""
    symbol = max(sizes, key=sizes.__getitem__)
    name, line = _declaration(symbol, text)
    column = re.search(rf"\b{re.escape(name)}\b", text.split("\n")[line - 1])
    place = f"{compiler.source.name}:{line}:{column.start() + 1 if column else 1}"
    return f"{place}: error: '{name}' takes {sizes[symbol]} bytes, which no program has room for"


def _declaration(symbol: str, text: str) -> tuple[str, int]:
    """The name and line. A symbol has its function or namespace in it too, if there is one."""
    outline = outline_of(text)
    words = outline.words

    def is_named(word: str) -> bool:
        if symbol.lstrip("_").startswith("Z"):
            return bool(re.search(rf"{len(word)}{re.escape(word)}E?(?:B\d\w+|_\d+)?$", symbol))
        return word in (symbol, symbol[1:], re.sub(r"\.\d+$", "", symbol).rpartition(".")[2])

    places = [at for at, word in enumerate(words) if word.isidentifier() and is_named(word)]
    arrays = [at for at in places if outline.code.word(at + 1) == "["]
    return next(((words[at], outline.line(at)) for at in arrays or places), (symbol, 1))
