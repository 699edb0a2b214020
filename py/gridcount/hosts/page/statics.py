"""Static arrays that can never fit. They crash the page's compiler, which writes them out whole."""

import re

from ...programs.cpp.diagnostics import MOST_STATIC_BYTES

ASK = ("-S", "-emit-llvm", "-o", "-", "-g", "-Xclang", "-disable-llvm-passes")

_VARIABLE = r'!DIGlobalVariable\(name: "(\w+)".*? line: (\d+), type: (!\d+)'
_TYPE = r"(?m)^(!\d+) = (?:distinct )?!DI\w+Type\((.*)"


def too_large(printed: str) -> str:
    """An error that names the largest, if there is too much in all. `printed` came of ASK."""
    types = dict(re.findall(_TYPE, printed))

    def bytes_of(kind: str) -> int:
        if bits := re.search(r"\bsize: (\d+)", types.get(kind, "")):
            return int(bits[1]) // 8
        base = re.search(r"baseType: (!\d+)", types.get(kind, ""))
        return bytes_of(base[1]) if base else 0

    found = [(bytes_of(kind), name, line) for name, line, kind in re.findall(_VARIABLE, printed)]
    if sum(size for size, _, _ in found) < MOST_STATIC_BYTES:
        return ""
    size, name, line = max(found)
    return f"solution.cpp:{line}:1: error: '{name}' takes {size} bytes"
