"""What a stress test found: a check's report, and what only a stress test has."""

from collections.abc import Collection

from ...core.messages import Translated, translated
from ...problem.blob import Blob
from ...programs.results import ACCEPTED, FINISHED, INCOMPLETE, NOT_JUDGED
from ..check.check import Check
from ..check.report import report
from ..check.wording import Worded, worded
from ..faults import FaultReply, fault_reply
from .large_findings import LargeRow, large_rows, large_summary, with_failure
from .stress import Stress

COMMAND = "gridcount stress a.cpp --against brute.cpp --generator gen.cpp"


class Findings(Worded):
    """docs/stress.md says what each field means."""

    distinct: int
    shrunk: bool
    first_length: int | None
    fault: FaultReply | None
    large: list[LargeRow]
    large_done: int
    large_total: int
    milliseconds: int
    """The solution's time limit."""


def findings(stress: Stress) -> Findings:
    """The verdict so far."""
    check, first, full = stress.check, stress.first_failure, stress.full_size
    solution = stress.judge.solution.source
    fault = stress.fault and fault_reply(stress.fault)
    found = report(Check(stress.judge, check.lore) if fault else check)
    if fault:
        found["verdict"], found["phase"] = NOT_JUDGED, "done"
    elif found["verdict"] == ACCEPTED and check.phase != "done":
        found["verdict"] = INCOMPLETE
    passed = set(filter(check.passed, check.judgements))
    kept = sum(case.input in passed for case in stress.cases)
    found["tests"], found["ran"] = stress.tests, stress.generated
    found["passed"] |= {"sample": kept, "random": len(passed) - kept}
    found["minimal"] = stress.ending == "shrunk" and check.is_steady() and not fault
    words = worded(found, COMMAND, summary=_summary(stress, passed))
    if fault:
        words["headline"], words["remarks"] = fault["headline"], fault["remarks"]
    elif full and check.phase == "done" and (failure := full.failure()):
        words = with_failure(words, full, failure, solution)
    elif full and check.phase == "done" and not stress.has_brute:
        words["verdict"], words["headline"] = FINISHED, translated("large.finished")
    if stress.supply and check.phase == "done":
        words["remarks"] = words["remarks"] + stress.supply.notes()
    return {
        **words,
        "distinct": len(check.judgements),
        "shrunk": stress.ending in ("shrunk", "spent") and not fault,
        "first_length": first and len(first.text),
        "fault": fault,
        "large": large_rows(full, solution) if full else [],
        "large_done": full.done if full else 0,
        "large_total": len(full.plan) if full else 0,
        "milliseconds": _limits(stress)["milliseconds"],
    }


def _summary(stress: Stress, passed: Collection[Blob]) -> list[Translated]:
    check, first = stress.check, stress.first_failure
    if stress.fault or stress.judge.solution.error or check.phase != "done":
        return []
    if stress.ending == "samples":
        return [translated("own.ending.samples", distinct=len(passed))]
    if not check.counterexample:
        return _covered(stress, passed)
    length = check.counterexample.test.input.size
    shorter = sum(each.size < length for each in passed)
    ending = "shrunk_alone" if stress.ending == "shrunk" and not shorter else stress.ending
    summary = [translated(f"own.ending.{ending}", seeds=stress.generated, shorter=shorter)]
    if first and len(first.text) > length and ending != "seeds":
        summary.insert(0, translated("own.was_longer", before=len(first.text), after=length))
    return summary


def _covered(stress: Stress, passed: Collection[Blob]) -> list[Translated]:
    """What was tried, when no answer was seen to be wrong."""
    said = []
    if stress.has_brute:
        longest = max((each.size for each in passed), default=0)
        said.append(translated("own.accepted", distinct=len(passed), longest=longest))
    elif passed:
        said.append(translated("own.samples_passed", count=len(passed)))
    if stress.ending == "exhausted":
        said.append(translated("own.exhausted"))
    if stress.reach.errors and stress.left_out():
        said.append(translated("own.too_slow", count=stress.left_out()))
    if stress.reach.is_spent():
        said.append(translated("own.gave_up"))
    if stress.full_size:
        said += large_summary(stress.full_size, _limits(stress), stress.has_brute)
    return said


def _limits(stress: Stress) -> dict[str, int]:
    limits = stress.judge.problem.limits
    seconds = limits.seconds(stress.judge.solution.source.is_compiled())
    return {"milliseconds": round(1000 * seconds), "megabytes": limits.megabytes}
