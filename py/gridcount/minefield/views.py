"""What Solve and Explain ask for. A board is rows of `.mine` characters."""

from typing import TypedDict

from ..core.errors import InputError
from ..core.reader import read_number
from .board import TOTAL, Board
from .explain import Chance, Reason, exact_chance, explanation
from .findings import Findings, analysed, findings
from .formats.reading import read
from .presets import POSITIONS, SIZES, PositionName, SizeName


class Position(TypedDict):
    """What the editor paints on."""

    rows: list[str]
    total: int | None


class Written(TypedDict):
    """A position as a `.mine` file."""

    text: str


class Picture(Findings, Written):
    """A position, the `format` that it came in, and what is known of it."""

    form: Position
    format: str


class Preset(Written):
    """A position to start from."""

    id: PositionName


class Size(TypedDict):
    """A standard size."""

    id: SizeName
    width: int
    height: int
    total: int


class Presets(TypedDict):
    """All that the page offers to start from."""

    positions: list[Preset]
    sizes: list[Size]


def picture(text: str, format: str = "", flags: str = "", total: str = "") -> Picture:
    """The position, which can be edited even if it is impossible or too hard."""
    board = read(text, format, flags, total)
    form: Position = {"rows": list(board.rows), "total": board.total}
    return {**findings(board), "form": form, "format": board.format, "text": board.text()}


def write(rows: list[str], total: str = "") -> Written:
    """The editor's position as text. An empty total is unknown."""
    if not rows:
        raise InputError("minefield.empty")
    return {"text": Board(tuple(rows), read_number(total, TOTAL) if total else None).text()}


def chance(
    text: str, row: int, col: int, format: str = "", flags: str = "", total: str = ""
) -> Chance:
    """One cell's exact chance."""
    return exact_chance(analysed(read(text, format, flags, total)), row, col)


def explain(
    text: str, row: int, col: int, format: str = "", flags: str = "", total: str = ""
) -> Reason:
    """Why one cell has its chance."""
    return explanation(analysed(read(text, format, flags, total)), row, col)


def presets() -> Presets:
    """Positions to start from, and the standard sizes."""
    return {
        "positions": [{"id": name, "text": text} for name, text in POSITIONS.items()],
        "sizes": [
            {"id": name, "width": width, "height": height, "total": total}
            for name, (width, height, total) in SIZES.items()
        ],
    }
