"""From the options that a user typed to the counts that they asked for."""

from .integers import MODULUS, digits
from .puzzle import Puzzle, Settings
from .reader import read_number

JUDGE = "judge"
EXACT = ""


def read_modulus(puzzle: Puzzle, choice: str) -> int | None:
    """The modulus that `choice` stands for: JUDGE, EXACT, or a number such as "1e9+7"."""
    if choice == JUDGE:
        return puzzle.modulus
    return read_number(choice, MODULUS) if choice.strip() else None


def answers(puzzle: Puzzle, text: str, mod: int | None, settings: Settings) -> list[str]:
    """One count for each query in `text`, in decimal."""
    counts = puzzle.solve(text, mod, settings)
    spelled = {count: digits(count) for count in set(counts)}
    return [spelled[count] for count in counts]
