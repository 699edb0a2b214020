"""Which of a source's headers may be read precompiled, with no change in what it means."""

import re

from ...programs.cpp.dialect import without_comments

EVERY_HEADER = "#include <bits/stdc++.h>\n"
"""This one comes with the compiler. Any other set is precompiled when it is first met, and kept."""

_INCLUDE = re.compile(r'#\s*include\s*(?:<([\w+/.]+)>|"(bits/\w+\+\+\.h)")')
# A macro of one of these names changes what the headers after it mean.
_TELLING = r"int|long|short|char|double|float|bool|private|endl|min|max|NDEBUG|_(?!CRT|USE_MATH)\w+"
_HARMLESS = re.compile(rf"#\s*(?:pragma\b|define\s+(?!(?:{_TELLING})\b))|using\s+namespace\s+std")
# C's headers take no time to read, and each would double the sets that a class has.
_QUICK = re.compile(r"(?!bits/).*\.h|c(?!omplex|hrono|math|oncepts|harconv)[a-z]+")


def precompilable(text: str) -> str:
    """Lines of #include for the slow headers at the top of a C++ source, in a fixed order."""
    headers = set()
    for line in filter(None, map(str.strip, without_comments(text).split("\n"))):
        if include := _INCLUDE.fullmatch(line):
            headers.add(include[1] or include[2])
        elif not _HARMLESS.match(line):
            break
    if headers & {"bits/stdc++.h", "bits/extc++.h"}:
        return EVERY_HEADER
    return "".join(f"#include <{name}>\n" for name in sorted(headers) if not _QUICK.fullmatch(name))
