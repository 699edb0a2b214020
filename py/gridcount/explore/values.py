"""A table of values, whether a puzzle's solver made it or a visitor's program."""

import re
from typing import NamedTuple

from ..core.integers import reduced
from ..laws.tables.grid import Grid


class Line(NamedTuple):
    """A row if `across`, else a column, counted from 0. DIAGONAL is where both numbers agree."""

    across: bool
    number: int


DIAGONAL = Line(False, -1)
DOUBT = "?"
# A word goes as it is into a spreadsheet, a blog post and a program, so it has no sign in it.
# What a failed computation prints is no word.
WORD = re.compile(r"(?!(?i:nan|inf|infinity|none|null)\b)[^\W\d_]\w{0,19}")


class Values(NamedTuple):
    """`cells[i][j]` is the value at `rows[i]`, `columns[j]`, or None if there is none."""

    name: str
    variant: str
    """Whatever else decides the values, such as "2x3". Neither is ever a visitor's own text."""
    row_name: str
    column_name: str | None
    rows: range
    columns: range
    mod: int | None
    cells: list[list[int | str | None]]
    doubtful: frozenset[tuple[int, int]] = frozenset()
    """Each (i, j) whose value may be wrong. It is shown with DOUBT, and no law rests on it."""

    def title(self) -> str:
        """Such as "robots 2x3"."""
        return f"{self.name} {self.variant}".strip()

    def headings(self, named: bool = False) -> list[str]:
        """The corner, then a heading for each column. If `named`, it tells the variant."""
        if self.column_name is None:
            return [self.row_name, f"count ({self.variant})" if named and self.variant else "count"]
        return [self.row_name, *(f"{self.column_name}={column}" for column in self.columns)]

    def spelled(self) -> list[list[str]]:
        """The cells in decimal. One with no value is empty, and one in doubt ends in DOUBT."""
        texts = [["" if cell is None else str(cell) for cell in row] for row in self.cells]
        for i, j in self.doubtful:
            texts[i][j] += DOUBT
        return texts

    def trusted(self) -> list[list[int | None]]:
        """The cells, with None for those in doubt. Among `words`, each is its place there."""
        places = {word: place for place, word in enumerate(self.words())}

        def number(cell: int | str | None) -> int | None:
            return None if cell is None else places[str(cell)] if places else int(cell)

        return [
            [None if (i, j) in self.doubtful else number(cell) for j, cell in enumerate(row)]
            for i, row in enumerate(self.cells)
        ]

    def words(self) -> tuple[str, ...]:
        """The different values, if any is a word: a number is then only one more word."""
        cells = {cell for row in self.cells for cell in row if cell is not None}
        return tuple(sorted(map(str, cells))) if any(isinstance(c, str) for c in cells) else ()

    def grid(self) -> Grid:
        """The trusted cells, to find their law."""
        words = self.words()
        mod = None if words else self.mod
        values = {
            (n, m): reduced(cell, mod)
            for n, row in zip(self.rows, self.trusted(), strict=True)
            for m, cell in zip(self.columns, row, strict=True)
            if cell is not None
        }
        return Grid(values, mod, words)

    def diagonal(self) -> range:
        """The numbers that are both a row's and a column's."""
        shared = range(max(self.rows[0], self.columns[0]), min(self.rows[-1], self.columns[-1]) + 1)
        return shared if self.column_name else range(0)

    def along(self, line: Line) -> tuple[str, range, list[int]]:
        """A line's variable, places and terms: those from its first trusted value up to a gap."""
        name, places, cells = self._line(line)
        start = next((at for at, cell in enumerate(cells) if cell is not None), 0)
        stop = [*cells, None].index(None, start)
        return name, places[start:stop], [cell for cell in cells[start:stop] if cell is not None]

    def ranges_of(self, line: Line, places: range) -> tuple[range, range]:
        """The rows and the columns that hold these `places` of a line, in the table or past it."""
        if line == DIAGONAL:
            return places, places
        pick = slice(line.number, line.number + 1)
        return (self.rows[pick], places) if line.across else (places, self.columns[pick])

    def known_on(self, line: Line) -> dict[int, int]:
        """Every trusted value of a line by its place, those past a gap too."""
        _, places, cells = self._line(line)
        return {place: cell for place, cell in zip(places, cells, strict=True) if cell is not None}

    def _line(self, line: Line) -> tuple[str, range, list[int | None]]:
        cells = self.trusted()
        if line == DIAGONAL:
            places = self.diagonal()
            on_it = [cells[k - self.rows[0]][k - self.columns[0]] for k in places]
            return self.row_name, places, on_it
        if line.across:
            return self.column_name or "", self.columns, cells[line.number]
        return self.row_name, self.rows, [row[line.number] for row in cells]
