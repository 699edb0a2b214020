"""A generator or a brute force that always prints the same tests nothing, and is at fault."""

from collections.abc import Collection

from ...problem.blob import Blob
from ...problem.model import BRUTE, CHECKER, GENERATOR
from ...programs.asks import Job
from ...programs.results import Result
from ..faults import Fault, FaultError
from ..judge import Judge
from .reach import Reach
from .supply import Supply

LEAST_TO_CALL_CONSTANT = 10
_MOST_FURTHER_INPUTS = 200
_BATCH = 4


def require_new_inputs(judge: Judge, inputs: Collection[Blob], runs: int) -> None:
    """`inputs` are the different ones that the generator made in so many `runs`."""
    if len(inputs) == 1 and runs >= LEAST_TO_CALL_CONSTANT:
        same = Result(next(iter(inputs)).read())
        raise FaultError(Fault(judge.programs[GENERATOR], "same_output", "", same, runs))


def require_variety(judge: Judge) -> None:
    """Of the brute force's answers so far."""
    answers = judge.answers
    if len(answers) >= LEAST_TO_CALL_CONSTANT and is_constant(judge):
        same = Result(next(iter(answers.values())).read())
        kind = "same_output" if same.output.strip() else "no_output"
        raise FaultError(Fault(judge.programs[BRUTE], kind, "", same, len(answers)))


def doubt_the_brute_force(judge: Judge, reach: Reach, supply: Supply, first: int) -> Job[None]:
    """A constant one would put the blame on any solution. It is tried from test `first` on."""
    for start in range(first, first + _MOST_FURTHER_INPUTS, _BATCH):
        if not is_constant(judge) or reach.is_spent():
            break
        recipes = [supply.recipe(number) for number in range(start, start + _BATCH)]
        for made in (yield from supply.make_all(recipes)):
            yield from reach.answers(Blob.of(made.text))
    require_variety(judge)


def is_constant(judge: Judge) -> bool:
    """Has the brute force said the same to every input? Beside a checker it need say nothing."""
    outputs = (answer.read().split() for answer in judge.answers.values())
    first = next(outputs, None)
    return CHECKER not in judge.programs and all(output == first for output in outputs)
