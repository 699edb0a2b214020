"""A stress test: kept cases, then generated inputs, and then the first failure made small."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal

from ..check.checker import MOST_SHRINK_SECONDS, Checker
from ..check.problem import SOLUTION, Ask, Asking, Batches, Problem, T
from ..check.run import CompileError, Run
from .choices.recipe import Made, Recipe
from .choices.shrinking import Shrinker, SpentError
from .comparing import Comparison
from .programs import BRUTE, GENERATOR, Fault, FaultError, require_built
from .supply import LEAST_TO_CALL_CONSTANT, Case, Supply, ask_for

MOST_REPEATS_IN_A_ROW = 200
"""A generator that makes nothing new for this long is taken to have made all that it can."""
SEEDS_TO_COMPARE = 300
"""How many are tried for a shorter failure, if choices cannot be captured."""
MOST_KEPT_CHARACTERS = 2**28
_LARGEST_BATCH = 32
_BATCH_SECONDS = 0.2

Ending = Literal["", "case", "samples", "shrunk", "spent", "seeds", "exhausted"]


class Stress:
    """What is known so far. The checker keeps the verdicts, and so the counterexample."""

    def __init__(
        self, seed: int, tests: int, comparison: Comparison, cases: Sequence[Case]
    ) -> None:
        self.tests, self.comparison, self.cases = tests, comparison, cases
        self.supply = Supply(seed)
        problem = Problem([], self.supply.right.__getitem__, seed, differs=comparison.differs)
        self.checker = Checker(problem._replace(size=lambda text: (len(text), *text.encode())))
        self.generated = 0
        self.first_failure: Made | None = None
        self.fault: Fault | None = None
        self.ending: Ending = ""
        self._ready: dict[Ask, Run] = {}
        self._seconds = 0.0

    def run(self, built: Mapping[str, CompileError | None]) -> Batches[None]:
        """Carry it through, given how each program built. A solution alone runs the cases."""
        checker = self.checker
        checker.compile_error = built[SOLUTION]
        try:
            if not checker.compile_error and BRUTE not in built:
                yield from self._run_samples()
            elif not checker.compile_error:
                require_built(built, BRUTE, GENERATOR)
                yield from self._timed(self._run())
        except FaultError as error:
            self.fault = error.fault
        checker.phase = "done"

    def _run(self) -> Batches[None]:
        checker = self.checker
        yield from self._run_cases()
        if checker.counterexample is None:
            yield from self._search()
        if self.first_failure:
            yield from self._doubt_the_brute_force()
            checker.phase = "shrinking"
            yield from self._shrink(self.first_failure)
        if checker.counterexample is None:
            self.supply.require_variety()
        else:
            yield from self._one_by_one(checker.run_again(checker.counterexample))

    def _run_samples(self) -> Batches[None]:
        """With no brute force, each case's own output is taken to be right."""
        self.supply.right.update(self.cases)
        self.tests, self.ending = 0, "samples"
        yield from self._run_cases()

    def _run_cases(self) -> Batches[None]:
        for case in self.cases:
            yield from self.supply.solve_case(case, self.comparison)
            if (yield from self._fails(case.input)):
                self.ending = "case"
                return

    def _search(self) -> Batches[None]:
        """While one batch of inputs is solved, the next is generated."""
        supply, asked, size, repeats, kept = self.supply, 0, 1, 0, 0
        waiting: list[Made | None] = []
        seen: set[str] = set()
        fault = None
        while waiting or (asked < self.tests and not fault):
            wanted = range(asked, asked if fault else min(asked + size, self.tests))
            recipes = [supply.recipe(number) for number in wanted]
            new = dict.fromkeys(m.text for m in waiting if m and m.text not in supply.right)
            began = self._seconds
            runs = yield [
                *map(ask_for, recipes),
                *(Ask(p, t) for t in new for p in (BRUTE, SOLUTION)),
            ]
            self._ready = {ask: run for ask, run in runs.items() if ask.program != GENERATOR}
            for made in waiting:
                self.generated += 1
                repeats = repeats + 1 if not made or made.text in seen else 0
                if made and not repeats:
                    seen.add(made.text)
                    if (yield from self._fails(made.text)):
                        self.first_failure = made
                        return
                    kept += len(made.text) + 2 * len(supply.right[made.text])
                if kept > MOST_KEPT_CHARACTERS:
                    return
                if repeats >= (MOST_REPEATS_IN_A_ROW if len(seen) > 1 else 40):
                    self.ending, waiting, asked = "exhausted", [], self.tests
                    break
            waiting = []
            try:
                for recipe in recipes if asked < self.tests else ():
                    if ask_for(recipe) in runs:
                        waiting.append(supply.made(recipe, runs[ask_for(recipe)]))
            except FaultError as error:
                # The tests before it come first, whatever the size of a batch.
                fault = error
            asked += len(waiting)
            size = min(2 * size, _LARGEST_BATCH) if self._seconds - began < _BATCH_SECONDS else 1
        if fault:
            raise fault
        if len(seen) == 1 and self.generated >= LEAST_TO_CALL_CONSTANT:
            raise FaultError(Fault(GENERATOR, "same_output", "", Run(seen.pop()), self.generated))

    def _doubt_the_brute_force(self) -> Batches[None]:
        """One that always prints the same would put the blame on any solution."""
        supply = self.supply
        for start in range(self.generated, self.generated + MOST_REPEATS_IN_A_ROW, 4):
            if not supply.is_constant():
                return
            made = yield from supply.make([supply.recipe(start + k) for k in range(4)])
            yield from supply.solve(each.text for each in made if each)
        supply.require_variety()

    def _shrink(self, failing: Made) -> Batches[None]:
        deadline = self._seconds + MOST_SHRINK_SECONDS

        def make(recipes: list[Recipe]) -> Batches[list[Made | None]]:
            if self._seconds > deadline:
                raise SpentError
            return self.supply.make(recipes)

        def fails(text: str) -> Batches[bool]:
            # An input that is too much for the brute force is no counterexample.
            with suppress(FaultError):
                return (yield from self._fails(text))
            return False

        [again] = yield from make([failing.recipe._replace(most_draws=failing.draws + 1)])
        is_captured = failing.draws and again and again.text == failing.text
        self.ending = "spent" if is_captured else "seeds"
        with suppress(SpentError, FaultError):
            if is_captured:
                yield from Shrinker(failing, make, fails).shrink()
                self.ending = "shrunk"
            while not is_captured and self.generated < SEEDS_TO_COMPARE:
                numbers = range(self.generated, self.generated + 4)
                for made in (yield from make([self.supply.recipe(number) for number in numbers])):
                    self.generated += 1
                    if made and len(made.text) < len(self.checker.counterexample or ""):
                        yield from fails(made.text)

    def _fails(self, text: str) -> Batches[bool]:
        if text not in self.checker.outcomes:
            brute, solution = Ask(BRUTE, text), Ask(SOLUTION, text)
            wanted = [solution] if text in self.supply.right else [brute, solution]
            if missing := [ask for ask in wanted if ask not in self._ready]:
                self._ready |= yield missing
            if brute in wanted:
                self.supply.take(text, self._ready.pop(brute))
        return not (yield from self._one_by_one(self.checker.passes(text)))

    def _one_by_one(self, asks: Asking[T]) -> Batches[T]:
        """The checker's own questions, answered from runs already made where there are any."""
        try:
            ask = next(asks)
            while True:
                ask = asks.send(self._ready.pop(ask) if ask in self._ready else (yield [ask])[ask])
        except StopIteration as stop:
            result: T = stop.value
            return result

    def _timed(self, batches: Batches[None]) -> Batches[None]:
        with suppress(StopIteration):
            asks = next(batches)
            while True:
                runs = yield asks
                self._seconds += sum(run.seconds for run in runs.values())
                asks = batches.send(runs)
