"""The samples among a statement's lines. Each part is fenced, or runs to the next heading."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ....core.errors import InputError, quote
from ....core.messages import Translated, translated
from ...limits import MOST_CASES
from ...stored import KeptCase
from ..notes import listing
from .endings import ending, is_prose
from .titles import BUTTON, Title, title_of

_FENCE = r"( *)(`{3,}|~{3,}) ?[\w+]* *"
_MARKDOWN_HEADING = r"#{1,6} +[^\W\d]{2}"
_RULE = r"-{3,}|\* \* \*"
_IS_ELSEWHERE = r"见.{0,40}(?:附件|附加|下发|目录|文件|\.in)"


class _Part(NamedTuple):
    """The heading on the line `at`, and the lines under it, of which the first is line `start`."""

    title: Title
    at: int
    start: int
    lines: Sequence[str]
    is_closed: bool
    """Is it known that nothing but data is among the lines?"""


_Pair = tuple[_Part, _Part | None]
"""An input, and its output if it has one."""


def read_samples(lines: Sequence[str]) -> tuple[list[KeptCase], int, list[Translated]]:
    """The samples, how many lines stand before them, and notes on what was left out."""
    titles = [title_of(line) for line in lines]
    pairs = [*islice(_pairs(lines, titles), MOST_CASES + 1)]
    if len(pairs) > MOST_CASES:
        raise InputError("own.many_cases", most=MOST_CASES)
    samples: list[KeptCase] = []
    notes: list[Translated] = []
    explained: list[str] = []
    for given, wanted in _of_one_problem(pairs, titles):
        if not (wanted and wanted.lines) or not _is_usable(given):
            notes.append(translated("statement.left_out", line=given.at + 1))
            continue
        length, is_sure = (len(wanted.lines), True) if wanted.is_closed else ending(wanted.lines)
        output = _text(wanted.lines[:length]) if is_sure else ""
        samples.append({"input": _text(given.lines), "output": output})
        if length < len(wanted.lines):
            said, line = quote(wanted.lines[length].strip()), wanted.start + length + 1
            if is_sure:
                explained.append(str(len(samples)))
            else:
                notes.append(
                    translated("statement.unsure", number=len(samples), line=line, said=said)
                )
    start = pairs[0][0].at if pairs else len(lines)
    return samples, start, notes + listing("statement.explained", explained)


def _pairs(lines: Sequence[str], titles: Sequence[Title | None]) -> Iterator[_Pair]:
    at, last, is_announced = 0, None, False
    while at < len(lines):
        title = titles[at]
        if title and title.kind == "input" and (is_announced or _heads_a_sample(title, last)):
            last, given = title, _part(lines, titles, at, title)
            at = _next_title(titles, given.start + len(given.lines), title)
            if at < len(lines) and (following := titles[at]) and following.kind == "output":
                wanted = _part(lines, titles, at, title)
                at = wanted.start + len(wanted.lines)
                yield given, wanted
            else:
                yield given, None
            is_announced = False
            continue
        if lines[at].strip():
            is_announced = bool(title and title.kind == "sample")
        at += 1


def _heads_a_sample(title: Title, last: Title | None) -> bool:
    """A bare "Input" heads the input's description, unless the last sample had just that."""
    return title.is_marked or (last is not None and title.form == last.form)


def _next_title(titles: Sequence[Title | None], start: int, sample: Title) -> int:
    """Where the next heading is. In a marked `sample`, a bare "input" or "output" is data."""
    for at in range(start, len(titles)):
        title = titles[at]
        if title and (title.is_marked or not sample.is_marked or title.kind == "notes"):
            return at
    return len(titles)


def _part(lines: Sequence[str], titles: Sequence[Title | None], at: int, sample: Title) -> _Part:
    title, start = titles[at] or sample, at + 1
    while start < len(lines) and re.fullmatch(rf"(?:{BUTTON} ?)*", lines[start].strip()):
        start += 1
    if start < len(lines) and (fence := re.fullmatch(_FENCE, lines[start])):
        indent, mark = fence.groups()
        closings = (n for n in range(start + 1, len(lines)) if lines[n].strip() == mark)
        end = next(closings, None)
        # With no closing fence, the copy was cut short.
        inside = [line.removeprefix(indent) for line in lines[start + 1 : end]] if end else []
        return _Part(title, at, start + 1, inside, is_closed=True)
    end = _next_title(titles, start, sample)
    is_closed = end < len(lines) and not sample.may_be_explained()
    if lines[at].startswith("#"):
        end = next((n for n in range(start, end) if _is_markdown(lines, n)), end)
    while end > start and not lines[end - 1].strip():
        end -= 1
    return _Part(title, at, start, lines[start:end], is_closed)


def _is_markdown(lines: Sequence[str], at: int) -> bool:
    """Is this line a heading, or a rule that stands apart?"""
    is_rule = re.fullmatch(_RULE, lines[at].strip()) and not lines[at - 1].strip()
    return bool(is_rule or re.match(_MARKDOWN_HEADING, lines[at]))


def _is_usable(given: _Part) -> bool:
    """Not if it is empty, or points to a file, or may end with a remark."""
    text = _text(given.lines)
    _, gap, last = text.rpartition("\n\n")
    has_remark = bool(gap) and is_prose(last) and not given.is_closed
    return bool(text) and not has_remark and not re.search(_IS_ELSEWHERE, text[:100])


def _of_one_problem(pairs: Sequence[_Pair], titles: Sequence[Title | None]) -> Iterator[_Pair]:
    """Each sample once, since AtCoder's page has them in two languages."""
    earlier: list[_Part] = []
    for given, wanted in pairs:
        if any(_text(given.lines) == _text(each.lines) for each in earlier):
            continue
        if earlier and _starts_again(given, earlier, titles):
            raise InputError("statement.two_problems", line=given.at + 1)
        earlier.append(given)
        yield given, wanted


def _starts_again(given: _Part, earlier: Sequence[_Part], titles: Sequence[Title | None]) -> bool:
    """Is its heading another judge's, or its number taken, or is it under a second "Examples"?"""
    if given.title.form != earlier[0].title.form:
        return True
    if given.title.number:
        return any(each.title.number == given.title.number for each in earlier)
    between = filter(None, titles[earlier[-1].at : given.at])
    return any(title.kind == "sample" and not title.number for title in between)


def _text(lines: Sequence[str]) -> str:
    return "\n".join(line.rstrip() for line in lines).rstrip("\n")
