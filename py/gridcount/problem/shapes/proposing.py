"""A shape for some samples: the plainest that fits them all, with its ranges left open."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import chain, count, islice
from typing import NamedTuple

from ...core.errors import InputError
from .drafts import RANGE, Draft, Drafter, Kind, Rows, Slot
from .fitting import first_misfit
from .reading import read_shape
from .stated import Stated, stated_for

MOST_SAMPLE = 20_000
"""Characters. A longer sample is not looked at."""
_MOST_DRAFTS, _MOST_GUIDES = 400, 3
_NAMES: dict[Kind, str] = {
    "cases": "t",
    "number": "nmkqdefgh",
    "inner": "xyzwcdefgh",
    "counter": "ij",
    "array": "abcpq",
    "text": "srtw",
}


class Proposal(NamedTuple):
    """`stated` are the names whose ranges came from the statement."""

    text: str
    stated: Sequence[str]


def proposed(samples: Sequence[str], statement: str = "") -> Proposal:
    """It is a guess. What the statement gives is used only if every sample agrees with it."""
    short = [sample for sample in samples if len(sample) <= MOST_SAMPLE]
    if not short:
        raise InputError("shape.no_samples", most=MOST_SAMPLE)
    words = {word for sample in short for word in sample.split()}
    if real := min((word for word in words if re.fullmatch(r"-?\d+\.\d+", word)), default=""):
        raise InputError("shape.real_number", token=real[:20])
    for guide in sorted(short, key=len, reverse=True)[:_MOST_GUIDES]:
        rows = [line.split() for line in guide.split("\n") if line.strip()]
        for draft in islice(_cheapest_first(rows, words), _MOST_DRAFTS):
            if draft and _fits(_written(draft, Stated()), short):
                stated = stated_for(draft, statement)
                if stated.ranges and _fits(text := _written(draft, stated), short):
                    return Proposal(text, [stated.names[at] for at in stated.ranges])
                return Proposal(_written(draft, Stated()), [])
    raise InputError("shape.no_proposal")


def _cheapest_first(rows: Rows, words: set[str]) -> Iterator[Draft | None]:
    """Every draft in turn, or None for one that is plainly unfinished."""
    drafter, order = Drafter(rows, words), count()
    waiting = [(0.0, next(order), Draft())]
    if rows and len(rows[0]) == 1 and rows[0][0].isdecimal():
        # The lines that follow describe the first case, and must then do for the others.
        cases = Draft(done=1).plus(1.9, f"§ {RANGE}", Slot("cases")).plus(0, "repeat §0:")
        heappush(waiting, (cases.cost, next(order), cases))
    while waiting:
        *_, draft = heappop(waiting)
        if draft.slots[:1] == (Slot("cases"),):
            body = (f"    {line}" for line in draft.lines[2:])
            yield draft._replace(lines=(*draft.lines[:2], *body))
        else:
            yield draft if draft.done == len(rows) else None
        for longer in drafter.after(draft):
            heappush(waiting, (longer.cost, next(order), longer))


def _fits(text: str, samples: Sequence[str]) -> bool:
    anything = text.replace("?..", "-1e20..").replace("..?", "..1e20")
    # A string that may be empty would fit anywhere.
    with suppress(InputError):
        shape = read_shape(anything.replace("string -1e20..", "string 1.."))
        return not any(first_misfit(shape, sample) for sample in samples)
    return False


def _written(draft: Draft, stated: Stated) -> str:
    names = _named(draft.slots, stated.names)

    def with_range(found: re.Match[str]) -> str:
        return found[1] + stated.ranges.get(int(found[2]), RANGE)

    text = "\n".join([*draft.lines, *stated.sums, ""])
    text = re.sub(rf"(§(\d+)(?:\[[^]]*\])? (?:string )?){re.escape(RANGE)}", with_range, text)
    return re.sub(r"§(\d+)", lambda found: names[int(found[1])], text)


def _named(slots: Sequence[Slot], given: Mapping[int, str]) -> dict[int, str]:
    names = dict(given)
    for at, slot in enumerate(slots):
        usual = _NAMES[slot.kind]
        choices = chain(usual, (f"{usual[0]}{number}" for number in count(2)))
        names.setdefault(at, next(name for name in choices if name not in names.values()))
    return names
