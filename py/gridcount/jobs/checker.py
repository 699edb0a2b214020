"""Asking a problem's checker about an output."""

from ..problem.checkers import Ruling, by_lemon, by_testlib
from ..problem.model import Protocol
from ..programs.asks import Job
from ..programs.program import Call, Program
from ..programs.results import CANNOT_TELL, RUNTIME_ERROR, Result
from .faults import Fault, FaultError

_TESTLIB_ARGUMENTS = ("input", "output", "answer")


class Checker:
    """With no `protocol`, it is seen which one the program follows."""

    def __init__(self, program: Program, protocol: Protocol) -> None:
        self._program, self._protocol = program, protocol

    def rule(self, given: str, output: str, answer: str, full_score: int) -> Job[Ruling]:
        """Raises FaultError if the checker itself fails."""
        lemons = (*_TESTLIB_ARGUMENTS, str(full_score), "score", "message")
        if not self._protocol:
            # On the answer itself, since a checker may leave a wrong output with no score at all.
            probe = yield from self._run(lemons, given, answer, answer)
            self._protocol = "lemon" if "score" in probe.files else "testlib"
        is_lemon = self._protocol == "lemon"
        arguments = lemons if is_lemon else _TESTLIB_ARGUMENTS
        result = yield from self._run(arguments, given, output, answer)
        was_stopped = result.fault not in ("", RUNTIME_ERROR)
        if result.status is None or was_stopped or result.is_unreliable():
            kind = CANNOT_TELL if result.doubt else result.fault
            raise FaultError(Fault(self._program, kind, given, result))
        if not is_lemon:
            ruling = by_testlib(result.status, result.errors)
        elif result.status:
            ruling = None
        else:
            score, message = result.files.get("score"), result.files.get("message", "")
            ruling = by_lemon(score, message, full_score)
        if ruling is None:
            said = result.detail or result.files.get("score") or result.errors
            raise FaultError(Fault(self._program, "no_ruling", given, result._replace(detail=said)))
        return ruling

    def _run(self, arguments: tuple[str, ...], *texts: str) -> Job[Result]:
        files = dict(zip(_TESTLIB_ARGUMENTS, texts, strict=True))
        return self._program.run(Call(arguments=arguments, files=files))
