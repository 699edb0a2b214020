"""A table of values, whether a puzzle's solver made it or a visitor's program."""

from typing import NamedTuple


class Line(NamedTuple):
    """A row if `across`, else a column, counted from 0. DIAGONAL is where both numbers agree."""

    across: bool
    number: int


DIAGONAL = Line(False, -1)
DOUBT = "?"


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
    cells: list[list[int | None]]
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
        """The cells, with None for those in doubt."""
        return [
            [None if (i, j) in self.doubtful else cell for j, cell in enumerate(row)]
            for i, row in enumerate(self.cells)
        ]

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
