"""Giving a problem a full set of tests with answers, for a pack or for a class."""

from functools import partial

from ..core.messages import Translated, in_every_language, translate, translated
from ..problem.blob import Blob
from ..problem.model import BRUTE, GENERATOR, Problem, Test
from ..problem.shapes import STYLES, Shape, is_shape, read_shape, require_fit, spread_of
from ..programs.asks import Job
from .faults import Fault, FaultError
from .judge import Judge, require_code, with_line
from .stress.reach import Reach
from .stress.supply import Supply

USUAL_TESTS = 20
_TRIES_FOR_EACH = 10


class Packing:
    """The problem's own tests, and generated ones to make up `wanted`.

    One that has subtasks keeps just the tests that they name.
    """

    def __init__(self, problem: Problem, seed: int, wanted: int) -> None:
        scored = {name for subtask in problem.subtasks for name in subtask.weights}
        self._own = [test for test in problem.tests if test.name in scored] or problem.tests[
            :wanted
        ]
        self.wanted = len(self._own) if problem.subtasks else wanted
        roles = [] if all(test.answer for test in self._own) else [BRUTE]
        if not problem.subtasks and (GENERATOR in problem.programs or not self._own):
            roles = [BRUTE, GENERATOR]
        require_code(problem, *roles)
        self._shape: Shape = ()
        """The generator's, if it leaves the sizes to us."""
        if GENERATOR in roles:
            require_fit(problem)
            code = problem.programs[GENERATOR]
            if is_shape(code.text, code.language) and not code.arguments:
                self._shape = read_shape(code.text)
        self.judge, self._seed = Judge(problem, roles), seed
        self.tests: dict[Blob, Test] = {}
        self.fault: Fault | None = None
        self.notes: list[Translated] = []
        """About the generator."""

    def run(self) -> Job[None]:
        """Make the tests. A generator that has fewer different ones gives fewer."""
        try:
            yield from self.judge.build()
            for test in self._own:
                if BRUTE in self.judge.programs and not self.judge.problem.subtasks:
                    yield from self.judge.try_brute_force(test)
                yield from self._add(test)
            if GENERATOR in self.judge.programs:
                supply = Supply(self.judge.programs[GENERATOR], self._seed)
                if self._shape:
                    yield from self._grow(supply, self._shape)
                yield from self._generate(supply)
                self.notes += supply.notes()
        except FaultError as error:
            self.fault = yield from with_line(error.fault)

    def problem(self) -> Problem:
        """The problem with those tests. Unless subtasks name them, the shortest is test1."""
        problem = self.judge.problem
        if problem.subtasks:
            answered = [test._replace(answer=self.tests[test.input].answer) for test in self._own]
            return problem._replace(tests=answered)
        ordered = sorted(self.tests.values(), key=lambda test: test.input.size)
        named = [test._replace(name=f"test{number}") for number, test in enumerate(ordered, 1)]
        return problem._replace(tests=named)

    def _grow(self, supply: Supply, shape: Shape) -> Job[None]:
        """Half of the tests rise to full size, or as far as the brute force goes."""
        sizes = spread_of(shape, (self.wanted - len(self.tests)) // 2)
        # The last three then have the first three styles, which start with the largest values.
        first = (3 - len(sizes) - supply.recipe(0).seed) % STYLES
        for number, size in enumerate(sizes, first):
            given = Blob.of((yield from supply.large(number, arguments=(size,))))
            try:
                yield from self._add(Test("", given, None))
            except FaultError as error:
                self.notes.append(in_every_language(partial(_outgrown, error.fault, given.size)))
                return

    def _generate(self, supply: Supply) -> Job[None]:
        """Even a shape's tiny input may have a value too large for the brute force."""
        reach = Reach(self.judge)
        for number in range(_TRIES_FOR_EACH * self.wanted):
            if len(self.tests) >= self.wanted or reach.is_spent():
                break
            for made in (yield from supply.make_all([supply.recipe(number, leaning=False)])):
                given = Blob.of(made.text)
                if self._shape and not (yield from reach.answers(given)):
                    continue
                if len(self.tests) < self.wanted:
                    yield from self._add(Test("", given, None))
        reach.require_an_answer()
        if reach.errors:
            self.notes.append(translated("shape.left_out"))

    def _add(self, test: Test) -> Job[None]:
        if test.input not in self.tests:
            answer = test.answer or (yield from self.judge.sound_answer_to(test.input))
            self.tests[test.input] = test._replace(answer=answer)


def _outgrown(fault: Fault, size: int, language: str) -> str:
    why = translate(f"own.fault.{fault.kind}", language, name=BRUTE)
    return translate("shape.outgrown", language, size=size, why=why)
