"""What is pasted into Guess: a sequence or a table, of numbers or of words."""

from ..core.errors import InputError
from ..core.messages import Translated, translated
from ..laws.expressions import Cell
from ..laws.serving import Wanted
from ..laws.tables.telling import guess_table
from ..laws.telling import USUAL_NEXT, Guess
from ..laws.templating import ALONE, BOTH
from .series import guess_for_line
from .terms import read_sequence
from .terms.grids import read_grid
from .values import Line, Values

# A sequence's reader gives these for what may yet be a table, or words.
_NO_SEQUENCE = (
    *("laws.two_way", "laws.uneven", "laws.index_gap", "laws.one_each"),
    *("laws.not_a_term", "laws.empty", "laws.too_many"),
)


def read_values(
    text: str, first: str = "", mod: str = "", is_table: bool = False
) -> tuple[Values, list[Translated]]:
    """The values, with remarks on those that were left out.

    One row or one column is a sequence, unless it `is_table`.
    """
    values = read_grid(text, first, mod) if is_table else None
    if not values:
        try:
            (terms, start, modulus), remarks = read_sequence(text, first, mod)
        except InputError as error:
            if error.code not in _NO_SEQUENCE or not (values := read_grid(text, first, mod)):
                raise
        else:
            rows = range(start, start + len(terms))
            return Values("", "", "n", None, rows, range(1), modulus, [[t] for t in terms]), remarks
    doubts = len(values.doubtful)
    return values, [translated("explore.left_out_cells", count=doubts)] if doubts else []


def guess_pasted(
    values: Values,
    program_mod: str = "",
    language: str = "en",
    at: Cell | None = None,
    how_many: int = USUAL_NEXT,
) -> Guess:
    """The law, with a sequence's next terms or with a table's value `at` one cell."""
    if values.column_name:
        return guess_table(values.grid(), Wanted(BOTH, program_mod, language), [at] if at else [])
    found = guess_for_line(values, Line(False, 0), Wanted(ALONE, program_mod, language), how_many)
    assert found
    return found
