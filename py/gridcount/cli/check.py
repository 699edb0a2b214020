"""`gridcount check`."""

from argparse import Namespace

from .. import registry
from ..core.errors import InputError
from ..core.messages import translate
from ..core.puzzle import SEED
from ..core.reader import read_number
from ..jobs.check.check import Check
from ..jobs.check.lore import lore_of
from ..jobs.check.report import report
from ..jobs.check.wording import worded
from ..jobs.judge import Judge
from ..jobs.puzzles import problem_of
from ..problem.model import SOLUTION
from ..problem.stored import with_limits
from .outcome import Outcome
from .programs import carry_out, keep_saved_safe, read_code, reported, standard_for
from .verdict import as_text


def run(arguments: Namespace) -> Outcome:
    """Check a source file or a command, and say what was found."""
    if bool(arguments.source) == bool(arguments.command):
        raise InputError("check.what_to_run")
    puzzle, seed = registry.puzzle(arguments.puzzle), read_number(arguments.seed, SEED)
    problem = with_limits(problem_of(puzzle, seed), arguments.time_limit, arguments.memory_limit)
    keep_saved_safe(arguments.save, may_be_any_text=False)
    code = read_code(arguments.source) if arguments.source else None
    problem = problem._replace(programs={SOLUTION: code} if code else {})
    judge = Judge(problem, standard=standard_for(code, arguments.std), command=arguments.command)
    check = Check(judge, lore_of(puzzle, seed))

    def status() -> str:
        ran, tests = len(check.judgements), len(problem.tests)
        return translate(f"check.{check.phase}", arguments.lang, ran=ran, tests=tests)

    carry_out(check.run(), status)
    found = report(check)
    text = as_text(worded(found), arguments.lang)
    return reported(found, text, arguments)
