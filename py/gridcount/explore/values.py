"""A table of values, whether a puzzle's solver made it or a visitor's program."""

from typing import NamedTuple


class Line(NamedTuple):
    """A row if `across`, else a column, counted from 0. DIAGONAL is where both numbers agree."""

    across: bool
    number: int


DIAGONAL = Line(False, -1)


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

    def title(self) -> str:
        """Such as "robots 2x3"."""
        return f"{self.name} {self.variant}".strip()

    def headings(self, named: bool = False) -> list[str]:
        """The corner, then a heading for each column. If `named`, it tells the variant."""
        if self.column_name is None:
            return [self.row_name, f"count ({self.variant})" if named and self.variant else "count"]
        return [self.row_name, *(f"{self.column_name}={column}" for column in self.columns)]

    def spelled(self) -> list[list[str]]:
        """The cells in decimal. One with no value is empty."""
        return [["" if cell is None else str(cell) for cell in row] for row in self.cells]

    def diagonal(self) -> range:
        """The numbers that are both a row's and a column's."""
        shared = range(max(self.rows[0], self.columns[0]), min(self.rows[-1], self.columns[-1]) + 1)
        return shared if self.column_name else range(0)

    def along(self, line: Line) -> tuple[str, range, list[int]]:
        """A line's variable, places and terms: those from its first value up to a gap."""
        if line == DIAGONAL:
            name, places = self.row_name, self.diagonal()
            cells = [self.cells[k - self.rows[0]][k - self.columns[0]] for k in places]
        elif line.across:
            name, places, cells = self.column_name or "", self.columns, self.cells[line.number]
        else:
            name, places, cells = self.row_name, self.rows, [row[line.number] for row in self.cells]
        start = next((at for at, cell in enumerate(cells) if cell is not None), 0)
        stop = [*cells, None].index(None, start)
        return name, places[start:stop], [cell for cell in cells[start:stop] if cell is not None]
