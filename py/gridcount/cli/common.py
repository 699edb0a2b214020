"""What the commands that count share: the options that say what to count."""

from argparse import Namespace

from .. import registry
from ..core.answers import EXACT, read_modulus
from ..core.errors import InputError
from ..core.integers import MODULUS
from ..core.puzzle import Puzzle, Settings
from ..core.reader import read_number


def what_to_count(arguments: Namespace) -> tuple[Puzzle, int | None, Settings]:
    """The puzzle, the modulus and the puzzle's own options. Another puzzle's is an error."""
    puzzle = registry.puzzle(arguments.puzzle)
    given = {name: getattr(arguments, name) for name in arguments.puzzle_options}
    settings = {name: value for name, value in given.items() if value is not None}
    if foreign := settings.keys() - {option.name for option in puzzle.options}:
        raise InputError("foreign_option", option=min(foreign), puzzle=puzzle.id)
    if arguments.mod is not None:
        return puzzle, read_number(arguments.mod, MODULUS), settings
    choice = EXACT if arguments.exact else arguments.default_mod
    return puzzle, read_modulus(puzzle, choice), settings
