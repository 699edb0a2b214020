"""What a statement says beside its samples: its name, its limits and its files."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ....core.errors import Limit, quote
from ....core.messages import Translated, translated
from ... import limits


class Measure(NamedTuple):
    """How a limit is written. `units` says what each is worth in the unit of its `range`."""

    label: str
    units: Mapping[str, Fraction]
    range: Limit


TIME = Measure(
    r"time limit(?: per test)?|时间限制|时限|(?:実行)?時間制限",
    {r"ms|milliseconds?|毫秒": Fraction(1), r"s|secs?|seconds?|秒": Fraction(1000)},
    limits.TIME,
)
MEMORY = Measure(
    r"memory limit(?: per test)?|[内空][存间]限制|メモリ制限",
    {
        r"ki?b?|kilobytes?": Fraction(1, 1024),
        r"mi?b?|megabytes?": Fraction(1),
        r"gi?b?|gigabytes?": Fraction(1024),
    },
    limits.MEMORY,
)

_NUMBER = r"\d{1,9}(?:\.\d{1,3})?"
_FIRST_SECTION = r"(?i)[\W_]*(?:题目背景|题目描述|问题描述|problem statement|description|問題文)\W*"
# "A. Name" at Codeforces, "A - Name" at AtCoder, and "P1001 Name" at Luogu.
_NUMBERED = r"(?:[A-Z][\dx]?(?:\.| -)|(?:[PBUT]|CF|SP|UVA)\d+[A-Z]?\d?|AT_\w+) +\S"
_BESIDE_A_NAME = r"(?: +/| *(?:Editorial|解説|复制 ?Markdown|展开))+$"
_LONGEST_NAME = 100


def name(lines: Sequence[str]) -> str:
    """The title among the `lines` before the samples. A whole page has its menus above it."""
    ends = [at for at, line in enumerate(lines) if re.fullmatch(_FIRST_SECTION, line[:40])]
    ends = ends or [at for at, line in enumerate(lines) if re.search(TIME.label, line, re.I)]
    above = [line.strip() for line in lines[: ends[0] if ends else 1] if line.strip()]
    above = [line for line in above if len(line) <= _LONGEST_NAME]
    titles = [re.sub(_BESIDE_A_NAME, "", line.lstrip("#").strip(" *")) for line in above]
    if numbered := [title for title in titles if re.match(_NUMBERED, title)]:
        return numbered[-1]
    if not above or re.search(
        rf"(?i){TIME.label}|{MEMORY.label}|^(?:score|配点)|[.。]$", titles[0]
    ):
        return ""
    return titles[0] if above[0].startswith("# ") or (ends and len(above) == 1) else ""


def limit(text: str, measure: Measure) -> tuple[int | None, list[Translated]]:
    """The limit that `text` states. Of several, it is the largest, and a note says so."""
    amount = rf"({_NUMBER}) *({'|'.join(measure.units)})(?![a-z])"
    # In the middle of a sentence, the label may be part of the story.
    label = rf"(?:^|[/,;|])[ #*>\[-]{{0,9}}(?:{measure.label})[\s:*\]|]{{0,9}}"
    stated = [*re.finditer(rf"(?im){label}{amount}(?: *[~-] *{amount})?", text)]
    values = {
        _value(number, unit, measure): found
        for found in stated
        for number, unit in (found.group(1, 2), found.group(3, 4))
        if number
    }
    if not values:
        return None, []
    largest = max(values)
    said = quote(" ".join(values[largest][0].lstrip("/,;| #*>-").split()))
    if not measure.range.low <= largest <= measure.range.high:
        return None, [translated("statement.odd_limit", said=said)]
    return largest, [translated("statement.several_limits", said=said)] if len(values) > 1 else []


def _value(number: str, unit: str, measure: Measure) -> int:
    worth = next(worth for name, worth in measure.units.items() if re.fullmatch(name, unit, re.I))
    return round(Fraction(number) * worth)


def file_name(text: str) -> str:
    """`game`, if `text` names game.in and game.out, and no other such pair."""
    # Codeforces leaves nothing between the label and the name.
    text = re.sub(r"(?m)^(?:in|out)put(?=[\w-]+\.(?:in|out) *$)", "", text)
    files = re.findall(r"(?a)(?<![\w-])([\w-]{1,64})\.(in|out)\b", text)
    names = {stem for stem, end in files if end == "in"} & {s for s, end in files if end == "out"}
    return names.pop() if len(names) == 1 else ""
