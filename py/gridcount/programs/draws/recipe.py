"""What a generator's prelude is told on standard input, and what it writes back."""

from typing import NamedTuple

from ..results import Result

RECORD = "gridcount.choices"
"""The file of a run's choices: how many there were, then the first few, each with its bound."""
MOST_RECORDED = 4000
_WORD = 2**64


class Recipe(NamedTuple):
    """The generator replays `choices`, each cut down to its bound, and then draws by `salt`.

    Any choices within their bounds are ones that chance could have made, so every recipe gives an
    input that the generator's author allows.
    """

    seed: int
    salt: int
    choices: tuple[int, ...] = ()
    cap: int = 0
    """If not 0, most of what is drawn is below this. Not all, or "draw until new" would hang."""
    most_draws: int = 0
    """If not 0, a generator that wants more draws is ended."""
    arguments: tuple[str, ...] | None = None
    """In place of the generator's own."""

    def as_input(self) -> str:
        """For the generator's standard input."""
        head = (self.salt % _WORD, self.cap, self.most_draws, MOST_RECORDED, len(self.choices))
        return " ".join(map(str, (*head, *self.choices))) + "\n"


class Made(NamedTuple):
    """An input, the recipe that replays it, the bound of each choice, and the number of draws."""

    text: str
    recipe: Recipe
    bounds: tuple[int, ...]
    draws: int

    def size(self) -> tuple[int, str, int, tuple[int, ...]]:
        """A sort key. Of two recipes for one text, the simpler is easier to shrink further."""
        return len(self.text), self.text, self.draws, self.recipe.choices


def without_record(result: Result) -> Result:
    """The run as its author knows it."""
    return result._replace(
        files={name: text for name, text in result.files.items() if name != RECORD}
    )


def made_by(recipe: Recipe, result: Result, text: str) -> Made:
    """What a run that printed `text` made."""
    words = result.files.get(RECORD, "").split()
    is_whole = len(words) % 2 == 1 and all(word.isdecimal() and len(word) < 999 for word in words)
    draws, *numbers = map(int, words) if is_whole else (0,)
    bounds = tuple(bound or _WORD for bound in numbers[1::2])
    text = text.replace("\r\n", "\n")
    text += "" if text.endswith("\n") else "\n"
    return Made(text, recipe._replace(choices=tuple(numbers[::2])), bounds, draws)
