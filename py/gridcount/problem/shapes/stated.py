"""The names and ranges that a statement gives plainly, as in "1 ≤ n ≤ 2×10^5"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...core.errors import InputError
from ...core.reader import Source, numerals
from .drafts import RANGE, Draft

_AS_PLAIN = {
    # As a typeset formula is copied: each raised or lowered figure is on a line of its own.
    r"(?<=\d) +\n(\d\d?) ?\n ": r"^\1",
    r"(?<=[A-Za-z]) +\n(\w) ?\n ?\n ": r"_\1",
    r"\\le(?:q|qslant)?(?![a-z])|[≤⩽≦]|<=": "≤",
    r"\\lt(?![a-z])": "<",
    r"\\times|\\cdot(?!s)|[×⋅·]": "*",
    r"\\sum|∑": " sum of ",
    r"\\[lr]?vert|∣": "|",
    r"(?<=\d)(?:\\,|\{,\}|,)(?=\d{3}(?!\d))|\\[,;! ]|\\left|\\right|\*\*|[${}`]": "",
}
_INPUT_FORMAT = r"(?im)^\W*(?:input(?: format)?|输入格式|输入描述|输入|入力)\W*$"
_NUMERAL = r"(?:\d+ ?\* ?)?\d+(?:\^\d+|e\d+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+)?(?: ?[-+] ?\d+)?"
_NAME = r"(?<![A-Za-z_\\])[A-Za-z](?:_\w(?:,[ij]\b|[ij])?|\[\w\])?(?![A-Za-z])"
_TERM = rf"\|? ?{_NAME} ?\|?(?: ?- ?1(?!\d))?"
_LINK = rf"(?:-? ?{_NUMERAL}|{_TERM}(?: *, *{_TERM}){{0,9}})"
_ALONE = r"(?![ ]*[-+*/^\\]|[A-Za-z0-9_(]|\.\d)"
_CHAIN = rf"(?<![-+*/^_\d.])(?<![-+*/] )(?<!of )(?<!of  ){_LINK}(?: *[≤<] *{_LINK})+{_ALONE}"
_SUM = (
    rf"(?:sum of +(?:all )?(?:values (?:of )?)?({_NAME})|({_NAME}) ?的?(?:总和|之和|和(?=不)))"
    rf"[^.\d\n]{{0,60}}?(?:≤|exceed|at most|不超过) *({_NUMERAL}){_ALONE}"
)
# A copy from a web page loses a power's raised figure: 10^5 becomes "105", or "10 5".
_FLATTENED = (
    r"(?<![\d^])(?:10(?:[2-9]|1[0-8])(?!\d)|2(?:3[012]|6[034])(?= ?-)"
    r"|(?:10|2)(?=\s+\d+(?!\d|\.\d| *[≤<])))"
)


class Stated(NamedTuple):
    """Names and ranges by a draft's slot, and lines that bound a sum."""

    names: Mapping[int, str] = {}
    ranges: Mapping[int, str] = {}
    sums: Sequence[str] = ()


def stated_for(draft: Draft, statement: str) -> Stated:
    """Nothing, unless the names that have ranges pair off in order with the draft's."""
    # A comma between formulas parts them, where one inside a formula lists names.
    text = Source(re.sub(r"[，。]|(?<=\$), *(?=\$)", ";", statement), is_sample=False).text
    for written, plain in _AS_PLAIN.items():
        text = re.sub(written, plain, text)
    text = re.sub(_FLATTENED, "?", text)
    heading = re.search(_INPUT_FORMAT, text)
    ends = _ends_in(text)
    # "a" before a word is the article, and i only ever numbers things.
    mentions = re.findall(
        rf"(?!a [a-z]{{2}}|[ij]){_NAME}", text[heading.end() :] if heading else ""
    )
    waiting = [name for name in dict.fromkeys(each[0] for each in mentions) if name in ends]
    names: dict[int, str] = {}
    ranges = {}
    for at in _ranged_slots(draft):
        if at is None:
            # The two ends of an edge, or a permutation's values: a range would tell nothing new.
            waiting = waiting[1:] if waiting and ends[waiting[0]][1] in names.values() else waiting
            continue
        if not waiting:
            return Stated()
        name = waiting.pop(0)
        ranges[at] = "..".join(
            _known(end, ends, names, side) for side, end in enumerate(ends[name])
        )
        names[at] = name
    totals = {one or other: limit for one, other, limit in re.findall(_SUM, text)}
    is_repeated = draft.slots[0].kind == "cases"
    sums = [f"sum {n} <= {_tidy(limit)}" for n, limit in totals.items() if n in names.values()]
    return Stated() if waiting else Stated(names, ranges, sums if is_repeated else ())


def _ranged_slots(draft: Draft) -> Iterator[int | None]:
    for line in draft.lines:
        yield from [None] * len(re.findall("permutation|parents", line))
        yield from (None, None) if re.match(" *(?:tree|graph) ", line) else ()
        found = re.findall(rf"§(\d+)(?:\[[^]]*\])? (?:string )?{re.escape(RANGE)}", line)
        yield from map(int, found)


def _ends_in(text: str) -> dict[str, tuple[str, str]]:
    """Each name's low and high end, or "?". Of a subtask's and the whole problem's, the wider."""
    ends: dict[str, tuple[str, str]] = {}
    for chain in re.findall(_CHAIN, text):
        links = re.split("([≤<])", re.sub(r" |_\w(?:,[ij]\b|[ij])?|\[\w\]", "", chain))
        for at in range(0, len(links), 2):
            low = _end(links[at - 2], links[at - 1], "+1") if at else "?"
            high = _end(links[at + 2], links[at + 1], "-1") if links[at + 1 :] else "?"
            # In "x ≤ n, y ≤ 9" the comma may list names, or end a formula.
            is_unclear = "," in links[at] and at > 0 and any(map(str.isalpha, links[at - 2][:1]))
            for term in () if is_unclear else links[at].split(","):
                if re.fullmatch(r"\|?[A-Za-z]\|?", term) and links[at + 1 :]:
                    is_magnitude = term[0] == "|" and low in ("?", "0") and _size(high) > 0
                    pair = (f"-{high}" if is_magnitude and "-" not in high else low), high
                    name = term.strip("|")
                    ends[name] = max(ends.get(name, pair), pair, key=lambda each: _size(each[1]))
    return ends


def _end(link: str, sign: str, step: str) -> str:
    return "?" if "," in link else _tidy(link) + (step if sign == "<" else "")


def _known(
    end: str, ends: Mapping[str, tuple[str, str]], names: Mapping[int, str], side: int
) -> str:
    """In "1 ≤ l ≤ r ≤ n", l is read before r, and so has r's high end."""
    for _ in ends:
        name = end.lstrip("|")[0]
        if not name.isalpha() or name in names.values():
            return end
        end = ends.get(name, "??")[side] + end.replace("|", "")[1:]
    return "?"


def _tidy(numeral: str) -> str:
    return re.sub(
        r"^(-?)(?:(\d+)\*)?10\^(?=\d)", lambda f: f"{f[1]}{f[2] or 1}e", numeral.replace(" ", "")
    )


def _size(end: str) -> int:
    with suppress(InputError):
        return numerals.value(end)
    return 0
