"""Kept cases, then small inputs, and then the first failure made small, or else full size."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from ...problem.blob import Blob
from ...problem.limits import MOST_OUTPUT
from ...problem.model import BRUTE, GENERATOR, SOLUTION, Problem, Test
from ...problem.shapes import require_fit
from ...programs.asks import Job, together
from ...programs.draws.recipe import Made, Recipe
from ...programs.program import Call
from ...programs.results import ACCEPTED, WRONG_ANSWER, Result
from ..check.check import MOST_SHRINK_SECONDS, Check
from ..check.lore import Lore
from ..faults import Fault, FaultError
from ..judge import Judge, require_code, with_line
from .full_size import FullSize, require_full_size
from .reach import Reach
from .sameness import doubt_the_brute_force, require_new_inputs, require_variety
from .shrinking import Shrinker, SpentError
from .supply import Supply

MOST_REPEATS_IN_A_ROW = 200
"""A generator that makes nothing new for this long is taken to have made all that it can."""
SEEDS_TO_COMPARE = 300
"""How many are tried for a shorter failure, if choices cannot be captured."""
MOST_KEPT_CHARACTERS = 2**28
_LARGEST_BATCH = 32
_BATCH_SECONDS = 0.2

Ending = Literal["", "case", "samples", "shrunk", "spent", "seeds", "exhausted"]


class Stress:
    """What is known so far. The problem's tests run first, and its check keeps the verdicts.

    With no brute force, no small inputs are generated. With no generator either, the solution is
    run on just the problem's tests, which must all have answers.
    """

    def __init__(
        self, problem: Problem, seed: int, tests: int | None = None, at_full_size: bool = True
    ) -> None:
        self.cases = problem.tests
        has_samples = self.cases and all(case.answer for case in self.cases)
        self.has_brute = BRUTE in problem.programs
        is_alone = has_samples and not self.has_brute and GENERATOR not in problem.programs
        roles = [SOLUTION, BRUTE] if self.has_brute else [SOLUTION]
        roles += [] if is_alone else [GENERATOR]
        require_code(problem, *roles)
        require_fit(problem)
        if not (is_alone or self.has_brute):
            require_full_size(problem.programs[GENERATOR])
        self.judge = Judge(problem._replace(tests=(), subtasks=()), roles)
        self.check = Check(self.judge, Lore(seed, size=_size))
        # Python takes ten times as long to start as C++.
        is_quick = all(each.source.is_compiled() for each in self.judge.programs.values())
        self.tests = (tests or (1000 if is_quick else 300)) if self.has_brute else 0
        self.generated = 0
        self.first_failure: Made | None = None
        self.fault: Fault | None = None
        self.supply = None if is_alone else Supply(self.judge.programs[GENERATOR], seed)
        self.reach = Reach(self.judge)
        self.full_size: FullSize | None = None
        self._at_full_size = at_full_size
        self.ending: Ending = "samples" if is_alone else ""
        self._seen: set[Blob] = set()
        self._repeats = self._kept = 0

    def run(self) -> Job[None]:
        """Carry it through."""
        try:
            yield from self.judge.build()
            if not self.judge.solution.error:
                yield from self._run_cases()
                if self.supply and self.has_brute and not self.check.counterexample:
                    yield from self._generate(self.supply)
                if self.supply and self._at_full_size and not self.check.counterexample:
                    yield from self._run_at_full_size(self.supply)
                yield from self.check.look_again()
        except FaultError as error:
            self.fault = yield from with_line(error.fault)
        self.check.phase = "done"

    def left_out(self) -> int:
        """How many different inputs the solution was not judged on, for want of an answer."""
        inputs = {*self._seen, *(case.input for case in self.cases)}
        return len(inputs - self.check.judgements.keys())

    def _run_cases(self) -> Job[None]:
        for case in self.cases:
            if self.has_brute and (yield from self.reach.answers(case.input)):
                yield from self.judge.try_brute_force(case)
            elif self.has_brute and not case.answer:
                continue
            yield from self.check.passes(case)
            if self.check.counterexample:
                self.ending = "case"
                return

    def _run_at_full_size(self, supply: Supply) -> Job[None]:
        passed = (each for each in self.check.judgements.values() if each.verdict == ACCEPTED)
        harmless = {hazard for each in passed for hazard in each.result.hazards}
        full = self.full_size = FullSize(self.judge, harmless)
        yield from full.run(supply)
        # A fault of the generator takes nothing from a verdict that has been reached.
        if isinstance(full.obstacle, Fault) and not (self.has_brute or full.failure()):
            raise FaultError(full.obstacle)

    def _generate(self, supply: Supply) -> Job[None]:
        yield from self._search(supply)
        self.reach.require_an_answer()
        least = self.check.counterexample
        if not least:
            require_new_inputs(self.judge, self._seen, self.generated)
            require_variety(self.judge)
        # A crash is the solution's own, whatever the brute force says.
        elif least.verdict == WRONG_ANSWER:
            yield from doubt_the_brute_force(self.judge, self.reach, supply, self.generated)
        if self.first_failure:
            self.check.phase = "shrinking"
            yield from self._shrink(supply, self.first_failure)

    def _search(self, supply: Supply) -> Job[None]:
        """While one batch of inputs is solved, the next is generated."""
        asked, size = 0, 1
        waiting: list[list[Made]] = []
        fault = None
        while waiting or (asked < self.tests and not fault):
            wanted = range(asked, asked if fault else min(asked + size, self.tests))
            recipes, began = [supply.recipe(number) for number in wanted], self._seconds()
            inputs = dict.fromkeys(Blob.of(made.text) for run in waiting for made in run)
            unanswered = (each for each in inputs if each not in self.judge.answers)
            new = list(filter(self.reach.is_worth_trying, unanswered))
            generating = supply.generator.run(recipes)
            generated, *solved = yield from together([generating, *self._solving(new)])
            brutes, solutions = (dict(zip(new, each, strict=False)) for each in solved)
            for run in waiting:
                for given, made in self._counted(run).items():
                    if (yield from self._fails(given, brutes.get(given), solutions.get(given))):
                        self.first_failure = made
                        return
                    if answer := self.judge.answers.get(given):
                        self._kept += given.size + 2 * answer.size
                if self._repeats >= (MOST_REPEATS_IN_A_ROW if len(self._seen) > 1 else 40):
                    self.ending = "exhausted"
                if self.ending or self.reach.is_spent() or self._kept > MOST_KEPT_CHARACTERS:
                    return
            waiting = []
            try:
                waiting.extend(map(supply.inputs, recipes, generated))
            except FaultError as error:
                # The tests before it come first, whatever the size of a batch.
                fault = error
            asked += len(waiting)
            size = min(2 * size, _LARGEST_BATCH) if self._seconds() - began < _BATCH_SECONDS else 1
        if fault:
            raise fault

    def _solving(self, inputs: list[Blob]) -> Iterator[Job[list[Result]]]:
        judge = self.judge
        yield judge.programs[BRUTE].run_each([Call(each.read()) for each in inputs])
        calls = (judge.call_for(Test("", each, None), each.read(), MOST_OUTPUT) for each in inputs)
        yield judge.solution.run_each(list(calls))

    def _counted(self, run: list[Made]) -> dict[Blob, Made]:
        """Count one more run of the generator's, and give those of its inputs that are new."""
        self.generated += 1
        new = {given: made for made in run if (given := Blob.of(made.text)) not in self._seen}
        self._seen.update(new)
        self._repeats = 0 if new else self._repeats + 1
        return new

    def _fails(
        self, given: Blob, brute: Result | None = None, solution: Result | None = None
    ) -> Job[bool]:
        """Either program's result may be ready. If neither is, they run side by side.

        An input that is too much for the brute force is no counterexample.
        """
        is_new = not (brute or solution or given in self.judge.answers)
        if is_new and self.reach.is_worth_trying(given):
            [brute], [solution] = yield from together(list(self._solving([given])))
        if not (yield from self.reach.answers(given, brute)):
            return False
        return not (yield from self.check.passes(Test("", given, None), solution))

    def _shrink(self, supply: Supply, failing: Made) -> Job[None]:
        deadline = self._seconds() + MOST_SHRINK_SECONDS

        def make(recipes: list[Recipe]) -> Job[list[Made | None]]:
            if self._seconds() > deadline:
                raise SpentError
            return supply.make(recipes)

        def fails(text: str) -> Job[bool]:
            # A sound counterexample is at hand, so a fault of the brute force on another is moot.
            with suppress(FaultError):
                return (yield from self._fails(Blob.of(text)))
            return False

        self.ending = "seeds"
        with suppress(SpentError, FaultError):
            [again] = yield from make([failing.recipe._replace(most_draws=failing.draws + 1)])
            if again and again.draws and again.text == failing.text:
                self.ending = "spent"
                yield from Shrinker(again, make, fails).shrink()
                self.ending = "shrunk"
                return
            while self.generated < SEEDS_TO_COMPARE and self._seconds() <= deadline:
                recipes = [supply.recipe(self.generated + k, leaning=False) for k in range(4)]
                self.generated += len(recipes)
                for made in (yield from supply.make_all(recipes)):
                    least = self.check.counterexample
                    if least and _size(Blob.of(made.text)) < _size(least.test.input):
                        yield from fails(made.text)

    def _seconds(self) -> float:
        others = (each for role, each in self.judge.programs.items() if role != GENERATOR)
        generating = self.supply.generator.seconds() if self.supply else 0
        return generating + sum(program.seconds for program in others)


def _size(given: Blob) -> tuple[int, ...]:
    return given.size, *given.read().encode(errors="replace")
