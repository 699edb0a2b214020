"""What the runs at full size found, in rows and in words."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import log

from ...core.errors import InputError
from ...core.messages import Translated, in_every_language, in_language, translate, translated
from ...problem.limits import MOST_QUOTED
from ...programs.results import CANNOT_TELL, FINISHED, HAZARD
from ...programs.source import Source
from ..check.wording import Worded
from ..faults import Fault, fault_reply, hazard_in_words, line_of
from ..rows import TestRow, remarks_on, row_of
from .full_size import FullSize, LargeRun, has_styles

_COMMAND = "gridcount stress a.cpp --shape shape.txt"
_LEAST_TO_COMPARE = 0.015
"""Seconds. A shorter time is mostly chance."""
_QUADRATIC = 1.7
"""An exponent that neither n log n nor a cache accounts for."""


class LargeRow(TestRow):
    """A run. Its `name` is its place in the plan. `key` and `size` are its input's."""

    label: Translated
    key: str
    size: int
    is_plotted: bool


def large_rows(full: FullSize, solution: Source) -> list[LargeRow]:
    """In the order of the runs."""

    def row(run: LargeRun) -> LargeRow:
        wanted, key, size, judged = run
        remarks = remarks_on(judged.verdict, judged.result, solution)
        return {
            **row_of(str(full.plan.index(wanted)), judged.verdict, judged, remarks),
            "label": in_every_language(partial(_label, full, run)),
            "key": key,
            "size": size,
            "is_plotted": wanted.is_on_the_way_up(),
        }

    return list(map(row, full.runs.values()))


def with_failure(report: Worded, full: FullSize, failure: LargeRun, solution: Source) -> Worded:
    """The report of the small tests, under the verdict of a large one."""
    verdict, result = failure.judgement.verdict, failure.judgement.result
    is_named = verdict == HAZARD and result.hazards[-1].kind in ("overflow", "index")
    headline = f"large.{result.hazards[-1].kind}" if is_named else f"verdict.{verdict}"
    remarks = remarks_on(verdict, result, solution)
    remarks.append(
        in_every_language(lambda to: translate("large.on", to, label=_label(full, failure, to)))
    )
    if verdict == CANNOT_TELL:
        remarks.append(translated("check.can_tell", command=_COMMAND))
    seen = (each for run in full.runs.values() for each in run.judgement.result.hazards)
    others = dict.fromkeys(each for each in seen if each not in result.hazards[-1:])
    remarks += (in_every_language(partial(hazard_in_words, *each)) for each in others)
    return report | {
        "verdict": verdict,
        "headline": translated(headline),
        "line": line_of(result),
        "detail": result.detail[:MOST_QUOTED] or None,
        "doubt": result.doubt or None,
        "remarks": remarks + report["remarks"],
    }


def large_summary(full: FullSize, limits: Mapping[str, int], has_brute: bool) -> list[Translated]:
    """What was run and what came of it, and that no answer was checked."""
    runs, failure = list(full.runs.values()), full.failure()
    stopped = [in_every_language(partial(_why_not, full.obstacle))] if full.obstacle else []
    if not runs:
        return stopped
    slowest = round(1000 * max(run.judgement.result.seconds for run in runs))
    figures = {"count": len(runs), "size": _in_units(max(r.size for r in runs)), "most": slowest}
    said = [translated("large.failed" if failure else "large.passed", **figures, **limits)]
    if not failure and slowest > limits["milliseconds"]:
        said.append(translated("large.over"))
    said += _growth(runs)
    said.append(translated("large.only_small" if has_brute else "large.unchecked"))
    if not (failure or has_styles(full.generator) or full.generator.large_arguments):
        said.append(translated("large.as_generated"))
    return said + stopped


def _why_not(obstacle: Fault | InputError, language: str) -> str:
    if isinstance(obstacle, InputError):
        return translate("large.not_made", language, why=obstacle.message(language))
    fault = fault_reply(obstacle)
    what, *why = (in_language(each, language) for each in (fault["headline"], *fault["remarks"]))
    return translate("large.not_generated", language, what=what, why=" ".join(why))


def _growth(runs: Sequence[LargeRun]) -> list[Translated]:
    """Over the last two doublings, or the last one if there is no time to be seen before that."""
    timed = [
        (run.size, run.judgement.result.seconds)
        for run in runs
        if run.wanted.is_on_the_way_up() and run.judgement.verdict in (FINISHED, HAZARD)
    ]
    # What the smallest input takes is mostly the program's start.
    start = min((seconds for _, seconds in timed[:-2]), default=0)
    clear = [(size, each - start) for size, each in timed[-3:] if each - start >= _LEAST_TO_COMPARE]
    if len(clear) < 2:
        return []
    larger, slower = (last / first for first, last in zip(clear[0], clear[-1], strict=True))
    if larger < 1.5 or log(slower) / log(larger) < _QUADRATIC:
        return []
    return [translated("large.quadratic", larger=f"{larger:.1f}", slower=f"{slower:.1f}")]


def _label(full: FullSize, run: LargeRun, language: str) -> str:
    share, style = run.wanted
    if share < 1:
        kind = translate("large.share", language, parts=round(1 / share))
    else:
        key = f"large.style.{style}" if has_styles(full.generator) else "large.largest"
        kind = translate(key, language)
    return translate("large.label", language, kind=kind, size=_in_units(run.size))


def _in_units(size: int) -> str:
    if size < 1000:
        return f"{size} B"
    return f"{size / 2**10:.0f} KB" if size < 10**6 else f"{size / 2**20:.1f} MB"
