"""What a stress test found: a check's report, and what only a stress test has."""

from collections.abc import Mapping

from ..check.checker import Checker
from ..check.problem import SOLUTION
from ..check.report import report
from ..check.run import ACCEPTED, INCOMPLETE, NOT_JUDGED, WRONG_ANSWER
from ..check.source import Source
from ..check.wording import Worded, worded
from ..core.messages import Translated, translated
from .comparing import Difference
from .programs import FaultReply, fault_reply
from .stress import Stress

COMMAND = "gridcount stress a.cpp --against brute.cpp --generator gen.cpp"


class Findings(Worded):
    """docs/your-problem.md says what each field means."""

    distinct: int
    shrunk: bool
    first_length: int | None
    difference: Difference | None
    fault: FaultReply | None


def findings(stress: Stress, sources: Mapping[str, Source], standard: str = "") -> Findings:
    """The verdict so far."""
    checker, first = stress.checker, stress.first_failure
    found = report(checker, sources[SOLUTION], standard)
    text = None if stress.fault else checker.counterexample
    if stress.fault:
        found = report(Checker(checker.problem))
        found["verdict"], found["phase"] = NOT_JUDGED, "done"
    elif found["verdict"] == ACCEPTED and checker.phase != "done":
        found["verdict"] = INCOMPLETE
    passed = set(filter(checker.passed, checker.outcomes))
    kept = sum(case.input in passed for case in stress.cases)
    found["tests"], found["ran"] = stress.tests, stress.generated
    found["passed"] |= {"sample": kept, "random": len(passed) - kept}
    steady = not checker.repeat or checker.repeat.verdict != ACCEPTED
    found["minimal"] = stress.ending == "shrunk" and steady and not stress.fault
    outcome = None if text is None else checker.outcomes[text]
    difference = None
    if outcome and outcome.verdict == WRONG_ANSWER:
        difference = stress.comparison.difference(outcome.run.output, outcome.expected)
    fault = stress.fault and fault_reply(stress.fault, sources[stress.fault.program])
    words = worded(found, COMMAND, summary=_summary(stress, len(passed)))
    if fault:
        words["headline"], words["remarks"] = fault["headline"], fault["remarks"]
    return {
        **words,
        "distinct": len(checker.outcomes),
        "shrunk": stress.ending in ("shrunk", "spent") and not fault,
        "first_length": first and len(first.text),
        "difference": difference,
        "fault": fault,
    }


def _summary(stress: Stress, passed: int) -> list[Translated]:
    checker, first, text = stress.checker, stress.first_failure, stress.checker.counterexample
    if stress.fault or checker.compile_error or checker.phase != "done":
        return []
    if stress.ending == "samples":
        return [translated("own.ending.samples", distinct=passed)]
    if text is None:
        exhausted = [translated("own.exhausted")] * (stress.ending == "exhausted")
        return [translated("own.accepted", distinct=passed), *exhausted]
    shorter = sum(len(each) < len(text) and checker.passed(each) for each in checker.outcomes)
    ending = "shrunk_alone" if stress.ending == "shrunk" and not shorter else stress.ending
    summary = [translated(f"own.ending.{ending}", seeds=stress.generated, shorter=shorter)]
    if first and len(first.text) > len(text) and ending != "seeds":
        summary.insert(0, translated("own.was_longer", before=len(first.text), after=len(text)))
    return summary
