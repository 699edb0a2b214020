"""A test has one name in every pack, and the name says which seed it came from.

It is the puzzle, the seed, and the test's place in three digits: fill7080 is test 80 of seed 7.
The seed is left out where it is the default, or makes no difference. Luogu wants just one number.
"""

import re

from ...core.puzzle import SEED, Puzzle
from .. import suite

_SEEDED_KINDS = ("random", "limit")


def named_tests(puzzle: Puzzle, seed: int) -> dict[str, suite.Test]:
    """The tests by name, in their order."""
    mark = "" if seed == suite.DEFAULT_SEED else str(seed)
    return {
        f"{puzzle.id}{mark if test.kind in _SEEDED_KINDS else ''}{place:03}": test
        for place, test in enumerate(suite.tests(puzzle, seed), 1)
    }


def seed_in(name: str) -> int:
    """The seed of a pack that could have a test of this name."""
    found = re.fullmatch(r"[a-z]+([0-9]{1,10})[0-9]{3}", name)
    return int(found[1]) if found and int(found[1]) <= SEED.high else suite.DEFAULT_SEED
