"""One test's judgement, as a row that the page draws and the command line prints."""

from typing import TypedDict

from ..core.messages import Translated, translated
from ..problem.blob import both_ends
from ..problem.comparing import Difference
from ..problem.limits import MOST_QUOTED
from ..problem.scoring import as_number
from ..programs.results import ACCEPTED, MARKS, Result
from ..programs.source import Source
from .faults import causes_of, last_hazard, line_of
from .judge import Judgement
from .score import OPEN

_MOST_SHOWN = 600


class TestRow(TypedDict):
    """One test. Its texts are their ends. What is not known, or not yet, is None."""

    name: str
    verdict: str
    mark: str
    share: float | None
    """Of the test's points, from 0 to 1."""
    milliseconds: int | None
    megabytes: int | None
    difference: Difference | None
    message: str | None
    input: str | None
    expected: str | None
    actual: str | None
    detail: str | None
    line: int | None
    remarks: list[Translated]


def row_of(name: str, verdict: str, judged: Judgement | None, remarks: list[Translated]) -> TestRow:
    """A test that has not been `judged` has only its name, its verdict and the remarks."""
    result = judged.result if judged else None
    return {
        "name": name,
        "verdict": verdict,
        "mark": MARKS[verdict],
        "share": as_number(judged.share) if judged and verdict not in OPEN else None,
        "milliseconds": round(1000 * result.seconds) if result else None,
        "megabytes": (result and result.megabytes) or None,
        "difference": judged and judged.difference,
        "message": (judged and judged.message) or None,
        "input": judged and both_ends(judged.input, _MOST_SHOWN),
        "expected": judged and judged.expected and both_ends(judged.expected, _MOST_SHOWN),
        "actual": both_ends(result.output, _MOST_SHOWN) if result else None,
        "detail": (result and result.detail[:MOST_QUOTED]) or None,
        "line": line_of(result) if result else None,
        "remarks": remarks,
    }


def remarks_on(verdict: str, result: Result, source: Source) -> list[Translated]:
    """Where a run went wrong, and what may explain it."""
    if verdict == ACCEPTED:
        return last_hazard(result)
    at_line = [translated("check.line", line=result.line)] if result.line else []
    return at_line + causes_of(result, source)
