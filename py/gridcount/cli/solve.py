"""`gridcount solve`."""

import json
from argparse import Namespace

from ..core.answers import answers
from ..core.reader import decode
from .common import what_to_count
from .files import read_file


def run(arguments: Namespace) -> int:
    """Print one count for each query."""
    puzzle, mod, settings = what_to_count(arguments)
    text = decode(read_file(arguments.file))
    counts = answers(puzzle, text, mod, settings)
    if arguments.json:
        details = puzzle.details(text, settings) if puzzle.details else {}
        result = {"puzzle": puzzle.id, "modulus": mod and str(mod), "answers": counts}
        print(json.dumps({**result, **details}))
    else:
        print("\n".join(counts))
    return 0
