"""`gridcount solve`."""

from argparse import Namespace

from ..core.answers import answers
from ..core.reader import decode
from .common import what_to_count
from .files import read_file
from .outcome import Outcome


def run(arguments: Namespace) -> Outcome:
    """One count for each query."""
    puzzle, mod, settings = what_to_count(arguments)
    puzzle.check_file_name(arguments.file)
    text = decode(read_file(arguments.file))
    counts = answers(puzzle, text, mod, settings)
    if arguments.json:
        details = puzzle.details(text, settings) if puzzle.details else {}
        result = {"puzzle": puzzle.id, "modulus": mod and str(mod), "answers": counts}
        return Outcome({**result, **details})
    return Outcome("\n".join(counts) + "\n")
