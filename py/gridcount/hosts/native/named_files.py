"""The files that a program seems to read, for one that we cannot see open them."""

import re

MOST_NAMES = 30

# In a program's binary or a Java class, a string lies between control characters.
_EDGE = r"""["'\x00-\x1f]"""
_NAME = r"(?:\./)?([\w-]{1,40}(?:\.\w+)?\.(?:in|inp|txt|dat))"
_FILE_NAME = re.compile(f"(?<={_EDGE}){_NAME}(?={_EDGE})")
_BARE_SUFFIX = re.compile(r"""["'}s]\.in["']""")
_QUOTED_WORD = re.compile(r"""["'(](\w{1,20})["')]""")
_ASKS_IF_THERE = re.compile(r"\b(?:exists|isfile|is_file|os\.access)\(")


def input_names(source: str) -> list[str]:
    """The files that a program seems to read, going by the strings in its source or binary."""
    names = _FILE_NAME.findall(source)
    if _BARE_SUFFIX.search(source):
        # The name is put together, as in NAME + ".in".
        names += (f"{word}.in" for word in _QUOTED_WORD.findall(source))
    if questions := list(filter(_ASKS_IF_THERE.search, source.split("\n"))):
        # A program asks whether a file is there to learn if it is at home. On a judge it is not.
        asked = _FILE_NAME.findall("\n".join(questions))
        names = [name for name in names if name not in asked and (asked or name.endswith(".in"))]
    wanted = (name for name in names if name.endswith(".in") or not re.search("out|ans", name))
    return list(dict.fromkeys(wanted))[:MOST_NAMES]
