"""Judge input -> queries, and the `grid` option -> a board."""

from ..core.errors import InputError
from ..core.reader import Tokens, read_size
from .board import COLUMNS, ROWS, Board
from .counting import JUDGE_BOARD, STEPS

EXAMPLE = "2\n"
MOST_QUERIES = 10**5


def read(text: str) -> list[int]:
    """One N for each query, until the end of the text."""
    tokens = Tokens(text, most=MOST_QUERIES, names="n")
    if not tokens.words:
        raise InputError("empty", example=EXAMPLE.strip())
    if len(tokens.words) > MOST_QUERIES:
        raise tokens.error("robots.too_many_queries", MOST_QUERIES, most=MOST_QUERIES)
    if stretches := tokens.thousands():
        raise tokens.ambiguity(stretches[0])
    return list(map(tokens.meanings(0, STEPS).__getitem__, tokens.words))


def read_board(grid: str) -> Board:
    """A size such as "2x3"; nothing means the judge's board."""
    return Board(*read_size(grid, ROWS, COLUMNS)).checked() if grid.strip() else JUDGE_BOARD
