"""Lines of numbers, which are a list if they cannot be a table."""

import csv
import re
from itertools import pairwise

from .cells import Cell, Found, words
from .lists import read_list, two_readings
from .surroundings import Body
from .tables import is_index_name, read_table, steps_evenly

Line = re.Match[str]

_LEAST_PAIRS = 3


def read_lines(body: Body) -> Found:
    """The terms of a list or of a table."""
    source, text, title = body
    lines = [line for line in re.finditer(r"(?m)^.+", text) if re.search(r"[^\s,;|]", line[0])]
    listed = [words(text, *line.span()) for line in lines]
    if all(len(line) <= 1 for line in listed) and not _has_index_head(title):
        return Found(read_list(body, 0, len(text)))
    delimiter = delimiter_of([line[0] for line in lines])
    names = [cell.text for cell in split(title, 0, delimiter)]
    if not _has_index_head(title):
        if len(lines) == 1:
            return _read_one_line(body)
        if _is_wrapped(lines, listed) and not _names_columns(title, names, listed):
            return Found(read_list(body, 0, len(text)))
        _refuse_grouped_terms(body, names)
    rows = [split(line[0], line.start(), delimiter) for line in lines]
    return read_table(source, rows, names)


def _has_index_head(title: str) -> bool:
    """Whether the title starts as "n,count" does."""
    names = re.findall(r"[^\s,;|\"]+", title)
    is_parted = len(names) == 2 or re.search(r"[,;|\t]", title.strip())
    return len(names) > 1 and bool(is_parted) and is_index_name(names[0])


def _names_columns(title: str, names: list[str], listed: list[list[Cell]]) -> bool:
    return len(names) == len(listed[0]) and bool(re.search(r"[,;|\t]", title))


def _read_one_line(body: Body) -> Found:
    """In "1 1, 2 4, 3 9" two separators take turns, so it is a table of pairs."""
    cells = read_list(body, 0, len(body.text))
    gaps = [body.text[before.span[1] : after.span[0]] for before, after in pairwise(cells)]
    within, between = set(gaps[::2]), set(gaps[1::2])
    is_paired = len(within) == len(between) == 1 and within != between
    if is_paired and len(cells) >= 2 * _LEAST_PAIRS and len(cells) % 2 == 0:
        return read_table(body.source, [cells[at : at + 2] for at in range(0, len(cells), 2)], [])
    return Found(cells)


def _is_wrapped(lines: list[Line], listed: list[list[Cell]]) -> bool:
    """Whether this is one list, broken over lines.

    Indexes down the side or along the top make a table. Failing those, a list's lines end in
    commas, or it grows from each line into the next, where a table's rows would start again.
    """
    cells = [cell for line in listed for cell in line]
    if not all(listed) or any(re.match(r"[^\W\d]", line[0].text) for line in listed):
        return False
    side = [line[0] for line in listed]
    if steps_evenly(side) or (len(listed) == 2 and steps_evenly(listed[0])):
        return False
    *upper, last = (line[0].rstrip().endswith(",") for line in lines)
    # Some programs end every row of a CSV table in a comma, but put no space after any.
    if all(upper) and (not last or ", " in lines[0][0].strip()):
        return True
    digits = [cell.text.lstrip("+-").removesuffix("?") for cell in cells]
    sizes = [(len(each), each) for each in digits]
    return len(listed[0]) > 2 and sizes == sorted(sizes)


def _refuse_grouped_terms(body: Body, names: list[str]) -> None:
    """With no heads to say otherwise, "1,500" under "500" may be one number, as may "1,000"."""
    grouped = re.search(r"\d{1,3}(?:,\d{3})++", body.text)
    is_one_column = re.fullmatch(r"(?:\s*+-?\d{1,3}(?:,\d{3})*+ *+(?:\n|\Z))++\s*+", body.text)
    has_lone_or_padded = re.search(r"(?m)^ *+-?\d++ *+$|,0", body.text)
    if grouped and is_one_column and has_lone_or_padded and len(names) < 2:
        raise two_readings(body.source, grouped)


def delimiter_of(lines: list[str]) -> str:
    """What parts the fields of these lines."""
    unquoted = re.sub(r'"[^"\n]*+"', '""', "\n".join(line.strip(" ") for line in lines))
    for mark in "|\t;":
        if mark in unquoted:
            return mark
    # Beside spaces that part numbers, a comma can only group thousands.
    return "," if "," in unquoted and not re.search(r"\d ++-?\d", unquoted) else " "


def split(line: str, offset: int, delimiter: str) -> list[Cell]:
    """The fields of a line that starts at `offset` in the text."""
    # No term is as long as the limit that `csv` has for a field.
    kept = line.strip(" ")[: csv.field_size_limit()]
    fields = next(csv.reader([kept], delimiter=delimiter, skipinitialspace=True), [])
    cells, position = [], 0
    for field in map(str.strip, fields):
        start = max(line.find(field, position), position)
        position = start + len(field)
        cells.append(Cell(field, (offset + start, offset + position)))
    return cells
