"""A sample's input, out of as much of a judge's page as was copied with it."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..errors import InputError
from .headings import Heading, headings, is_bare

# Two Chinese characters, or letters with a vowel: no number or board has either.
_WORD = r"[\u4e00-\u9fff]{2}|[A-Za-z][aeiou]|[AEIOUaeiou][a-z]"
_DESCRIBES = r"(?i)格式|描述|format|description|specification"
_ENOUGH_OF_A_LINE = 200


class _Section(NamedTuple):
    """A heading, and the first line under it that is no fence or comment."""

    heading: Heading
    title: str
    opening: str

    def is_prose(self) -> bool:
        return bool(re.search(_WORD, self.opening))

    def is_numbered(self) -> bool:
        return bool(re.search(r"\d", self.title))


def only_the_input(text: str, error: Callable[[str, int, int], InputError]) -> str:
    """`text` with the statement, the headings, the output and the notes blanked out."""
    found = list(headings(text))
    sections = {section.heading: section for section in _sections(text, found)}
    position = _end_of_statement(list(sections.values()))
    pieces = [_blank(text[:position])]
    part = "input"
    filled: set[str] = set()
    # The heading that began a part again. It is at fault only if something follows it.
    second: Heading | None = None
    for heading in (*found, Heading("comment", len(text), len(text))):
        is_aside = part != "input" and heading in sections and _is_aside(sections[heading])
        if heading.start < position or is_aside:
            continue
        between = text[position : heading.start]
        if between.strip():
            if second:
                raise error("two_samples", second.start, second.end)
            filled.add(part)
        pieces.append(between if part == "input" else _blank(between))
        pieces.append(" " * (heading.end - heading.start))
        position = heading.end
        if heading.kind == "comment" or (heading.kind == "fence" and part != "input"):
            continue
        # Before any data, a word such as "hint" or "范围" is no reason to skip what follows.
        leaves_input = heading.kind == "output" or (heading.kind == "notes" and filled)
        part = heading.kind if leaves_input else "input"
        if part not in filled or part == "notes":
            second = None
        elif not second or second.kind == "fence":
            second = heading
    return "".join(pieces)


def _sections(text: str, found: list[Heading]) -> Iterator[_Section]:
    """The first has no title: it is whatever stands above every heading."""
    first_line = re.compile(rf"\S.{{0,{_ENOUGH_OF_A_LINE}}}")
    section, position = _Section(Heading("comment", 0, 0), "", ""), 0
    for heading in (*found, Heading("notes", len(text), len(text))):
        if not section.opening and (line := first_line.search(text, position, heading.start)):
            section = section._replace(opening=line[0])
        position = heading.end
        if heading.kind not in ("fence", "comment"):
            yield section
            section = _Section(heading, text[heading.start : heading.end], "")


def _end_of_statement(sections: list[_Section]) -> int:
    """Where the first sample starts, if only prose comes before it; or else 0."""
    in_statement = False
    for section in sections:
        kind = section.heading.kind
        # A statement's limits and input format may be bare formulas, which look like data.
        describes = kind == "notes" or re.search(_DESCRIBES, section.title)
        if not section.opening or (in_statement and describes):
            continue
        if section.is_numbered() or not section.is_prose():
            return section.heading.start if kind in ("input", "sample") else 0
        in_statement = True
    return 0


def _is_aside(section: _Section) -> bool:
    """Past the input, "样例 2" over a sentence, or a table's "测试点编号", starts no sample."""
    if section.heading.kind == "notes":
        return False
    return section.is_prose() or not (section.is_numbered() or is_bare(section.title))


def _blank(text: str) -> str:
    """As many characters and lines as `text`, all empty."""
    return ("\n" * text.count("\n")).rjust(len(text))
