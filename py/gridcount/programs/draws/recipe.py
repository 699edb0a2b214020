"""What a generator's prelude is told on standard input, and what it writes back."""

from typing import NamedTuple

from ..results import Result

RECORD = ".gridcount-choices"
"""The file of a run's choices: the numbers of a `Record`, with each choice before its bound."""
MOST_RECORDED = 4000
NARROW_RAND = 2**15
"""The bound of Windows's rand()."""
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
    is_recorded: bool = True
    """If not, the draws after `choices` cost no more than the library's."""
    file: str | None = None
    """Which of the inputs that it writes is meant. With none, the first."""

    def as_input(self) -> str:
        """For the generator's standard input."""
        most_recorded = MOST_RECORDED if self.is_recorded else 0
        head = (self.salt % _WORD, self.cap, self.most_draws, most_recorded, len(self.choices))
        return " ".join(map(str, (*head, *self.choices))) + "\n"


class Record(NamedTuple):
    """What a run drew: how many choices in all, and the first few."""

    draws: int = 0
    rand_bound: int = 0
    """That of C's rand(), if it was called."""
    choices: tuple[int, ...] = ()
    bounds: tuple[int, ...] = ()


class Made(NamedTuple):
    """An input, the recipe that replays it, the bound of each choice, and the number of draws."""

    text: str
    recipe: Recipe
    bounds: tuple[int, ...]
    draws: int

    def size(self) -> tuple[int, str, int, tuple[int, ...]]:
        """A sort key. Of two recipes for one text, the simpler is easier to shrink further."""
        return len(self.text), self.text, self.draws, self.recipe.choices


def record_of(result: Result) -> Record:
    """An empty one, if the run left none that is whole."""
    words = result.files.get(RECORD, "").split()
    if not words or len(words) % 2 or not all(w.isdecimal() and len(w) < 999 for w in words):
        return Record()
    draws, rand_bound, *numbers = map(int, words)
    bounds = tuple(bound or _WORD for bound in numbers[1::2])
    return Record(draws, rand_bound, tuple(numbers[::2]), bounds)


def made_by(recipe: Recipe, record: Record, text: str) -> Made:
    """What a run that wrote `text` made."""
    text = text.replace("\r\n", "\n")
    text += "" if text.endswith("\n") else "\n"
    return Made(text, recipe._replace(choices=record.choices), record.bounds, record.draws)
