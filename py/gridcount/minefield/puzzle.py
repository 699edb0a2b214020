"""The minefield's entry in the table of puzzles."""

from ..integers import check_modulus, reduced
from ..puzzle import Json, Option, Puzzle, Settings
from . import views
from .analysis import Analysis
from .board import HEIGHT, TOTAL, WIDTH
from .chances import exact_chances
from .explain import impossibility
from .formats import ALPHABETS
from .presets import POSITIONS
from .reading import FLAGS, read


def _analysis(text: str, settings: Settings) -> Analysis:
    board = read(text, settings.get("format"), settings.get("flags"), settings.get("total"))
    return views.analysed(board)


def _solve(text: str, mod: int | None, settings: Settings) -> list[int]:
    check_modulus(mod)
    return [reduced(_analysis(text, settings).count, mod)]


def _details(text: str, settings: Settings) -> Json:
    analysis = _analysis(text, settings)
    board = analysis.board
    size = {"width": board.width, "height": board.height, "total": board.total}
    return size | (exact_chances(analysis) if analysis.count else impossibility(analysis))


PUZZLE = Puzzle(
    id="minefield",
    example=POSITIONS["example"],
    solve=_solve,
    modulus=None,
    views={
        "picture": views.picture,
        "chance": views.chance,
        "explain": views.explain,
        "presets": views.presets,
        "new_game": views.new_game,
        "show_game": views.show_game,
        "move": views.move,
        "restart": views.restart,
    },
    limits=(HEIGHT, WIDTH, TOTAL),
    options=(
        Option("format", "|".join(ALPHABETS), "how the position is written (default: detect it)"),
        Option("flags", "|".join(FLAGS), "take flags as mines, or as hidden (default: trust)"),
        Option("total", "N|none", "the number of mines on the board (default: the header's)"),
    ),
    details=_details,
)
