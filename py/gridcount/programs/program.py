"""One program, from its source to its runs: the standards to try, and when to run it again."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..problem.limits import MOST_OUTPUT, Limits
from ..problem.model import CHECKER, ONLINE, SOLUTION, Profile
from .asks import REAL_FILES, STAND_IN, Build, BuildKind, Job, Run
from .cpp import dialect
from .cpp.diagnostics import likeliest
from .cpp.finality import is_beyond_mending
from .python.files import observing_files
from .results import RUNTIME_ERROR, TIME_LIMIT, Built, CompileError, Flaw, Hazard, Result
from .source import Source
from .watch.python import watched

TRIES_NEAR_THE_TIME_LIMIT = 3

# How GCC's library ends a program whose index is out of range. It says nothing of where.
_BAD_VECTOR_INDEX = "__n < this->size()"


class Call(NamedTuple):
    """What one run is given. With `files` it gets just those, and they are real."""

    input: str = ""
    arguments: Sequence[str] = ()
    files: Mapping[str, str] | None = None
    limits: Limits | None = None
    most_output: int = MOST_OUTPUT
    is_apart: bool = False
    is_timed: bool = False


class Program:
    """Once it is built, either `error` says why not, or `standard` is the one that took it."""

    def __init__(
        self,
        role: str,
        source: Source,
        limits: Limits,
        profile: Profile = ONLINE,
        standard: str = "",
    ) -> None:
        self.role, self.source, self.limits = role, source, limits
        self.error: CompileError | None = None
        self.error_so_far: CompileError | None = None
        """What the standards that have been tried say, while others are still to come."""
        self.standard = ""
        self.flaws: tuple[Flaw, ...] = ()
        self.seconds = 0.0
        """The time of all its runs."""
        self._defines = profile.defines
        self._chosen = standard or (profile.standard if source.language == "cpp" else "")
        self._kind: BuildKind = "checked" if source.is_compiled() and role != CHECKER else "plain"
        self._builds: dict[BuildKind, str] = {}
        self._has_ended = False
        self._was_late_after_ending: bool | None = None

    def build(self) -> Job[None]:
        """Compile it, under the first standard that takes it."""
        yield from self._build_first(_attempts(self.source, self._chosen))
        if self.error and (fallback := self.source.fallback):
            self.source, self.error = fallback, None
            yield from self.build()

    def _build_first(self, attempts: list[tuple[Source, str]]) -> Job[None]:
        errors = []
        for source, standard in attempts:
            built = yield from self._build(source, self._kind, standard)
            if built.program:
                self.source, self.standard, self.error_so_far = source, built.standard, None
                self.flaws = built.flaws
                self._builds[self._kind] = built.program
                return
            errors.append(built.error or CompileError(""))
            self.error_so_far = likeliest(errors)
            if built.is_final:
                break
            if source.language == "cpp" and is_beyond_mending(errors[-1], source.text):
                break
        self.error, self.error_so_far = self.error_so_far, None

    def run(self, call: Call) -> Job[Result]:
        """One run."""
        [result] = yield from self.run_each([call])
        return result

    def run_each(self, calls: Sequence[Call]) -> Job[list[Result]]:
        """The runs in turn, as far as the first that has a fault."""
        results: list[Result] = []
        while (rest := calls[len(results) :]) and not (results and results[-1].fault):
            answers = yield [self._ask(self._kind, call) for call in rest]
            results += (self._noted(result) for result in answers if result)
            if results[-1].fault:
                results[-1] = yield from self._confirmed(calls[len(results) - 1], results[-1])
        return results

    def run_as(self, kind: BuildKind, call: Call) -> Job[Result | None]:
        """One run of another kind of build, which is made when first needed, if it can be."""
        if kind not in self._builds:
            is_rewritten = kind == "watched" and not self.source.is_compiled()
            source = watched(self.source) if is_rewritten else self.source
            built = (yield from self._build(source, kind, self.standard)) if source else Built()
            self._builds[kind] = built.program
        if not self._builds[kind]:
            return None
        answers: list[Result] = yield [self._ask(kind, call)]
        return self._noted(answers[0])

    def with_line(self, call: Call, result: Result) -> Job[Result]:
        """The result, with the line of a crash that lacks one. That may take a slow build."""
        if result.fault != RUNTIME_ERROR or result.line or result.hazards:
            return result
        return result._replace(line=(yield from self._line_of_crash(call)))

    def _build(self, source: Source, kind: BuildKind, standard: str) -> Job[Built]:
        is_chosen, is_shared = bool(self._chosen), self.role != SOLUTION
        megabytes = self.limits.megabytes
        source = observing_files(source)
        answers: list[Built] = yield [
            Build(source, kind, standard, is_chosen, self._defines, megabytes, is_shared)
        ]
        return answers[0]

    def _ask(self, kind: BuildKind, call: Call) -> Run:
        files = {STAND_IN: call.input} if call.files is None else {REAL_FILES: "", **call.files}
        return Run(
            self._builds[kind],
            call.input,
            call.arguments,
            files,
            call.limits or self.limits,
            call.most_output,
            is_apart=call.is_apart,
            is_timed=call.is_timed,
        )

    def _noted(self, result: Result) -> Result:
        self._has_ended |= result.fault != TIME_LIMIT or result.status is not None
        self.seconds += result.seconds
        return result

    def _confirmed(self, call: Call, result: Result) -> Job[Result]:
        """Neither our checks nor one stall of the machine may be all that fails a program."""
        if self._kind == "checked" and result.fault in (TIME_LIMIT, RUNTIME_ERROR):
            result = yield from self._without_checks(call, result)
        if self.role == SOLUTION and result.fault == TIME_LIMIT:
            again = yield from self._with_another_try(call, result)
            result = again._replace(hazards=again.hazards or result.hazards)
        return result

    def _without_checks(self, call: Call, checked: Result) -> Job[Result]:
        """What the checks saw is kept."""
        hazards = checked.hazards
        if _BAD_VECTOR_INDEX in checked.errors:
            hazards += (Hazard("index", (yield from self._line_of_crash(call))),)
        plain = yield from self.run_as("plain", call)
        if plain and checked.fault == TIME_LIMIT:
            # From here on the checks would only double the wait.
            self._kind = "plain"
        return (plain or checked)._replace(hazards=hazards)

    def _with_another_try(self, call: Call, result: Result) -> Job[Result]:
        """A near miss gets several. Any other time-out is doubted until one has come twice.

        That starts afresh once the program is seen to end, since it may then only be crowded out.
        """
        for _ in range(TRIES_NEAR_THE_TIME_LIMIT - 1):
            if not result.borderline and self._was_late_after_ending == self._has_ended:
                break
            [again] = yield [self._ask(self._kind, call)._replace(is_alone=self._has_ended)]
            result = self._noted(again)
            if result.fault != TIME_LIMIT:
                break
            self._was_late_after_ending = self._has_ended
        return result

    def _line_of_crash(self, call: Call) -> Job[int]:
        """An optimised build knows no lines. One with sanitizers does, if they are installed."""
        again = (yield from self.run_as("sanitized", call)) if self.source.is_compiled() else None
        line = re.search(r"solution\.\w+:(\d+)", again.errors) if again else None
        return int(line[1]) if line else 0


def _attempts(source: Source, chosen: str) -> list[tuple[Source, str]]:
    """Code that was only guessed to be C may well be C++ that uses little of it."""
    if not source.is_compiled():
        return [(source, "")]
    languages = ["c", "cpp"] if source.language == "c" and source.is_guessed else [source.language]
    suited = [language for language in languages if dialect.is_standard_of(language, chosen)]
    return [
        (source._replace(language=language), standard)
        for language in suited or languages
        for standard in dialect.standards(language, chosen if suited else "")
    ]
