"""Run once: one input, and all that the program wrote."""

from typing import TypedDict

from ...core.messages import translated
from ...problem.limits import MOST_QUOTED
from ...problem.model import Test
from ...programs.asks import Job
from ...programs.results import ACCEPTED, FINISHED
from ..faults import FaultError, FaultReply, fault_reply
from ..judge import Judge, with_line
from .check import Check
from .report import Log, logs_of, report
from .wording import Worded, worded


class Tried(TypedDict):
    """`expected` is None if no right answer is known. One input is too few to be "accepted"."""

    output: str | None
    expected: str | None
    errors: str
    logs: list[Log]
    report: Worded
    fault: FaultReply | None


class Trial:
    """`command` is one that can tell what the page cannot."""

    def __init__(self, judge: Judge, test: Test, command: str) -> None:
        self._check, self._test, self._command = Check(judge), test, command
        self._fault: FaultReply | None = None

    def run(self) -> Job[None]:
        """Build, and run once."""
        check = self._check
        try:
            yield from check.judge.build()
            if not check.judge.solution.error:
                yield from check.passes(self._test)
        except FaultError as error:
            self._fault = fault_reply((yield from with_line(error.fault)))
        check.phase = "done"

    def standing(self) -> Tried:
        """How it went."""
        found, judged = report(self._check), self._check.judgements.get(self._test.input)
        is_right = judged is not None and judged.verdict == ACCEPTED
        if judged and judged.verdict in (ACCEPTED, FINISHED):
            found["verdict"] = FINISHED
        summary = [translated("check.trial_right")] if is_right else []
        logs = logs_of(judged.result) if judged else []
        return {
            "output": judged and judged.result.output[:MOST_QUOTED],
            "expected": judged and judged.expected,
            "errors": judged.result.errors if judged else "",
            "logs": [log for log in logs if log["stream"] != "stderr"],
            "report": worded(found, self._command, summary),
            "fault": self._fault,
        }
