"""A test pack from the generator and the brute force."""

from collections.abc import Mapping, Sequence

from ..check.packs.formats import Files
from ..check.problem import Batches
from ..check.run import CompileError
from ..core.errors import Limit
from .comparing import Comparison
from .programs import BRUTE, GENERATOR, Fault, FaultError, require_built
from .supply import Case, Supply

# By default Hydro takes 49 tests, which is the fewest of the usual judges.
PACK_TESTS = Limit("tests", 1, 49)
USUAL_PACK_TESTS = 20
_TRIES_FOR_EACH = 10


class Packing:
    """The kept cases and then generated tests, all different and the shortest first."""

    def __init__(
        self, seed: int, tests: int, comparison: Comparison, cases: Sequence[Case]
    ) -> None:
        self.supply, self.tests = Supply(seed), tests
        self._comparison, self._cases = comparison, cases[:tests]
        self.fault: Fault | None = None

    def run(self, built: Mapping[str, CompileError | None]) -> Batches[None]:
        """Make the tests. A generator that has fewer different ones gives a smaller pack."""
        supply = self.supply
        try:
            require_built(built, BRUTE, GENERATOR)
            for case in self._cases:
                yield from supply.solve_case(case, self._comparison)
            for number in range(_TRIES_FOR_EACH * self.tests):
                if len(supply.right) < self.tests:
                    made = yield from supply.make([supply.recipe(number, leaning=False)])
                    yield from supply.solve(each.text for each in made if each)
        except FaultError as error:
            self.fault = error.fault

    def files(self) -> Files:
        """Named as Luogu, Hydro and Lemon all find them unaided."""
        files: Files = {}
        for number, text in enumerate(sorted(self.supply.right, key=len), 1):
            files |= {f"test{number}.in": text, f"test{number}.out": self.supply.right[text]}
        return files
