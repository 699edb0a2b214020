"""What a stress test found: a check's report, and what only a stress test has."""

from ...core.messages import Translated, translated
from ...programs.results import ACCEPTED, INCOMPLETE, NOT_JUDGED
from ..check.check import Check
from ..check.report import report
from ..check.wording import Worded, worded
from ..faults import FaultReply, fault_reply
from .stress import Stress

COMMAND = "gridcount stress a.cpp --against brute.cpp --generator gen.cpp"


class Findings(Worded):
    """docs/your-problem.md says what each field means."""

    distinct: int
    shrunk: bool
    first_length: int | None
    fault: FaultReply | None


def findings(stress: Stress) -> Findings:
    """The verdict so far."""
    check, first = stress.check, stress.first_failure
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
    words = worded(found, COMMAND, summary=_summary(stress, len(passed)))
    if fault:
        words["headline"], words["remarks"] = fault["headline"], fault["remarks"]
    if stress.supply and check.phase == "done":
        words["remarks"] = words["remarks"] + stress.supply.notes()
    return {
        **words,
        "distinct": len(check.judgements),
        "shrunk": stress.ending in ("shrunk", "spent") and not fault,
        "first_length": first and len(first.text),
        "fault": fault,
    }


def _summary(stress: Stress, passed: int) -> list[Translated]:
    check, first = stress.check, stress.first_failure
    if stress.fault or stress.judge.solution.error or check.phase != "done":
        return []
    if stress.ending == "samples":
        return [translated("own.ending.samples", distinct=passed)]
    if not check.counterexample:
        exhausted = [translated("own.exhausted")] if stress.ending == "exhausted" else []
        return [translated("own.accepted", distinct=passed), *exhausted]
    length = check.counterexample.test.input.size
    shorter = sum(each.size < length and check.passed(each) for each in check.judgements)
    ending = "shrunk_alone" if stress.ending == "shrunk" and not shorter else stress.ending
    summary = [translated(f"own.ending.{ending}", seeds=stress.generated, shorter=shorter)]
    if first and len(first.text) > length and ending != "seeds":
        summary.insert(0, translated("own.was_longer", before=len(first.text), after=length))
    return summary
