"""The minefield's entry in the table of puzzles."""

from ..core.integers import check_modulus, reduced
from ..core.puzzle import Option, Puzzle, Settings
from . import views
from .board import HEIGHT, TOTAL, WIDTH
from .chances import exact_chances
from .explain import impossibility
from .findings import analysed
from .formats.alphabets import ALPHABETS
from .formats.reading import FLAGS, read
from .formats.wrapped import UNREAD_FILES
from .game import views as play
from .presets import POSITIONS
from .solver.analysis import Analysis


def _analysis(text: str, settings: Settings) -> Analysis:
    board = read(text, settings.get("format"), settings.get("flags"), settings.get("total"))
    return analysed(board)


def _solve(text: str, mod: int | None, settings: Settings) -> list[int]:
    check_modulus(mod)
    return [reduced(_analysis(text, settings).count, mod)]


def _details(text: str, settings: Settings) -> dict[str, object]:
    analysis = _analysis(text, settings)
    board = analysis.board
    size = {"width": board.width, "height": board.height, "total": board.total}
    return {**size, **(exact_chances(analysis) if analysis.count else impossibility(analysis))}


PUZZLE = Puzzle(
    id="minefield",
    example=POSITIONS["example"],
    solve=_solve,
    modulus=None,
    views={
        "picture": views.picture,
        "write": views.write,
        "chance": views.chance,
        "explain": views.explain,
        "presets": views.presets,
        "new_game": play.new_game,
        "show_game": play.show_game,
        "move": play.move,
        "restart": play.restart,
    },
    limits=(HEIGHT, WIDTH, TOTAL),
    options=(
        Option("format", "|".join(ALPHABETS)),
        Option("flags", "|".join(FLAGS)),
        Option("total", "N|none"),
    ),
    details=_details,
    unread_files=UNREAD_FILES,
)
