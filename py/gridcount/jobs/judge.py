"""Judging one test. Every other job is made of this."""

from collections.abc import Sequence
from copy import copy
from fractions import Fraction
from typing import NamedTuple

from ..core.errors import InputError
from ..problem.blob import Blob, both_ends
from ..problem.checkers import Ruling
from ..problem.comparing import Difference
from ..problem.limits import MOST_OUTPUT, MOST_SOURCE, MOST_TEST_BYTES, Limits
from ..problem.model import BRUTE, CHECKER, SOLUTION, Problem, Test
from ..programs.asks import Job, together
from ..programs.outputs import answered, place_of_answer
from ..programs.program import Call, Program
from ..programs.results import (
    ACCEPTED,
    CANNOT_TELL,
    FINISHED,
    PARTIALLY_CORRECT,
    RUNTIME_ERROR,
    WRONG_ANSWER,
    Result,
)
from ..programs.roles import source_for
from ..programs.source import Source
from .checker import Checker
from .faults import Fault, FaultError, fault_in, fault_of_build

_MOST_KEPT = 2**16


class Judgement(NamedTuple):
    """How the solution did on one test. It holds only the ends of a large text.

    With no answer to compare, a run that ends well is FINISHED.
    """

    test: Test
    verdict: str
    share: Fraction
    result: Result
    input: str
    expected: str | None
    difference: Difference | None = None
    message: str = ""
    """The checker's."""


class Judge:
    """A problem's programs: those in `roles`, and its checker if it has one.

    A fault of any but the solution raises FaultError. A `command` takes the solution's place.
    """

    def __init__(
        self,
        problem: Problem,
        roles: Sequence[str] = (SOLUTION,),
        standard: str = "",
        command: Sequence[str] = (),
    ) -> None:
        self.problem = problem
        self.programs: dict[str, Program] = {}
        for role in (*roles, *problem.programs.keys() & {CHECKER}):
            if role != SOLUTION:
                source = source_for(role, problem.programs[role])
                self.programs[role] = Program(role, source, problem.limits.patient())
                continue
            typed = Source("", "command", command=tuple(command))
            source = typed if command else source_for(role, problem.programs[role])
            self.programs[role] = Program(
                role, source, _roomiest(problem), problem.profile, standard
            )
        checker = self.programs.get(CHECKER)
        self._checker = checker and Checker(checker, problem.protocol)
        self.is_timed = False
        """Is the solution's time on each test to be shown?"""
        self.most_output = MOST_OUTPUT
        """What the solution may print, besides twice the right answer."""
        self.answers: dict[Blob, Blob] = {}
        """The brute force's, by input."""
        self._suspect: dict[Blob, Fault] = {}
        self._answer_place: str | None = None

    @property
    def solution(self) -> Program:
        """The program under test."""
        return self.programs[SOLUTION]

    def for_large_inputs(self) -> "Judge":
        """The same solution, timed, on inputs that nobody answers. It may print a whole test."""
        alone = copy(self)
        alone.programs = {SOLUTION: self.solution}
        alone.is_timed, alone.most_output = True, MOST_TEST_BYTES
        return alone

    def build(self) -> Job[None]:
        """Build them all. If the solution does not compile, that is all there is to say."""
        yield from together([program.build() for program in self.programs.values()])
        if SOLUTION in self.programs and self.solution.error:
            return
        for program in self.programs.values():
            if fault := fault_of_build(program):
                raise FaultError(fault)

    def call_for(self, test: Test, given: str, answer_size: int) -> Call:
        """The solution's run on a test whose input is `given`."""
        problem = self.problem
        # Where several answers are right, one may be far longer than another.
        most_output = self.most_output + (MOST_TEST_BYTES if self._checker else 2 * answer_size)
        limits = test.limits or problem.limits
        call = Call(given, limits=limits, most_output=most_output, is_timed=self.is_timed)
        if not (real := problem.real_files()):
            return call
        name, _ = real
        return call._replace(input="", files={name: given}) if name else call._replace(files={})

    def judge(self, test: Test, ready: Result | None = None) -> Job[Judgement]:
        """Run the solution, unless its result is `ready`, and judge it."""
        suspicion = None
        if not test.answer and BRUTE in self.programs:
            test = test._replace(answer=(yield from self.answer_to(test.input)))
            suspicion = self._suspect.get(test.input)
        given, expected = test.input.read(), test.answer.read() if test.answer else None
        call = self.call_for(test, given, len(expected or ""))
        result = ready or (yield from self.solution.run(call))
        place = self._place(result, expected)
        result = answered(result, place, call.most_output)
        ruling, difference = None, None
        if expected is not None and not result.fault and not result.is_unreliable():
            ruling, difference = yield from self._rule(test, given, result.output, expected)
        verdict = _verdict(result, ruling)
        if verdict == ACCEPTED:
            self._answer_place = place
        elif ruling and suspicion:
            raise FaultError(suspicion)
        return Judgement(
            test,
            verdict,
            ruling.share if ruling and verdict in (ACCEPTED, PARTIALLY_CORRECT) else Fraction(0),
            result._replace(output=both_ends(result.output, _MOST_KEPT)),
            both_ends(given),
            expected and both_ends(expected),
            difference if verdict == WRONG_ANSWER else None,
            ruling.message if ruling else "",
        )

    def with_line(self, judgement: Judgement) -> Job[Judgement]:
        """The judgement, with the line of a crash that lacks one."""
        if judgement.verdict != RUNTIME_ERROR:
            return judgement
        call = self.call_for(judgement.test, judgement.test.input.read(), 0)
        return judgement._replace(
            result=(yield from self.solution.with_line(call, judgement.result))
        )

    def answer_to(self, given: Blob, ready: Result | None = None) -> Job[Blob]:
        """The brute force's output. It is run once, and not at all if its result is `ready`."""
        if given not in self.answers:
            brute, text = self.programs[BRUTE], given.read()
            result = ready or (yield from brute.run(Call(text)))
            result = answered(result, place_of_answer(result, self.problem.files), MOST_OUTPUT)
            if fault := fault_in(brute, text, result, may_be_silent=True):
                raise FaultError(fault)
            # It may be right all the same, but its word does not stand against another's.
            if result.hazards:
                kind = CANNOT_TELL if result.doubt else "hazard"
                self._suspect[given] = Fault(brute, kind, text, result)
            self.answers[given] = Blob.of(result.output)
        return self.answers[given]

    def sound_answer_to(self, given: Blob) -> Job[Blob]:
        """The brute force's output, if nothing in its run speaks against it."""
        answer = yield from self.answer_to(given)
        if given in self._suspect:
            raise FaultError(self._suspect[given])
        return answer

    def try_brute_force(self, sample: Test) -> Job[None]:
        """It must agree with a sample's own answer."""
        if sample.answer:
            given, output = sample.input.read(), (yield from self.answer_to(sample.input)).read()
            ruling, _ = yield from self._rule(sample, given, output, sample.answer.read())
            if ruling.share < 1:
                raise FaultError(Fault(self.programs[BRUTE], "wrong_sample", given, Result(output)))

    def _rule(
        self, test: Test, given: str, output: str, expected: str
    ) -> Job[tuple[Ruling, Difference | None]]:
        if self._checker:
            return (yield from self._checker.rule(given, output, expected, test.full_score)), None
        difference = self.problem.comparison.difference(output, expected)
        return Ruling(Fraction(0 if difference else 1), ""), difference

    def _place(self, result: Result, expected: str | None) -> str:
        problem = self.problem
        if real := problem.real_files():
            return real[1]

        def is_right(output: str) -> bool:
            return expected is not None and not problem.comparison.difference(output, expected)

        return place_of_answer(result, problem.files, is_right, self._answer_place)


def require_code(problem: Problem, *roles: str) -> None:
    """Refuse, before anything runs, a problem that lacks one of these programs."""
    for role in roles:
        if role not in problem.programs or not problem.programs[role].text.strip():
            raise InputError("own.no_source", name=role)
    for role, code in problem.programs.items():
        if len(code.text) > MOST_SOURCE:
            raise InputError("own.long_source", name=role, most=MOST_SOURCE)


def with_line(fault: Fault) -> Job[Fault]:
    """The fault, with the line of a crash that lacks one."""
    if not isinstance(fault.result, Result) or fault.program.role == CHECKER:
        return fault
    call = Call(fault.input, fault.arguments)
    return fault._replace(result=(yield from fault.program.with_line(call, fault.result)))


def _roomiest(problem: Problem) -> Limits:
    """A program's stack is set as it is built, and must do for every test."""
    own = (test.limits.megabytes for test in problem.tests if test.limits)
    return problem.limits._replace(megabytes=max([problem.limits.megabytes, *own]))


def _verdict(result: Result, ruling: Ruling | None) -> str:
    if result.is_unreliable():
        return CANNOT_TELL
    if ruling and ruling.share == 1:
        return ACCEPTED
    if not ruling and not result.fault and not result.has_crashed():
        return FINISHED
    if result.doubt:
        return CANNOT_TELL
    if any(hazard.is_fatal for hazard in result.hazards):
        return RUNTIME_ERROR
    if result.fault or result.detail:
        return result.fault or RUNTIME_ERROR
    return PARTIALLY_CORRECT if ruling and ruling.share else WRONG_ANSWER
