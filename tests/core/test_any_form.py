"""Random inputs, written every way that people do: the clean answer, or an error with a place."""

import csv
import io
import json
from collections import Counter
from random import Random

import pytest

from gridcount import InputError, registry
from gridcount.core.reader import decode
from gridcount.minefield import analyse

HEADINGS = [
    ("", ""),
    ("Sample Input {}\n", "Sample Output {}\n"),
    ("输入 #{}复制运行\n", "输出 #{}复制运行\n"),
    ("输入样例#{}： 复制\n", "输出样例#{}： 复制\n"),
    ("样例一\ninput\n", "output\n"),
    ("样例输入 Sample Input\n", "样例输出 Sample Output\n"),
    ("### Input {}\n```text\n", "```\n### Output {}\n```\n"),
    ("【样例 {} 输入】\n", "【样例 {} 输出】\n"),
    ("Input: ", "Output: "),
]
MARKS = [
    {"H": "H", "F": "F", "0": "0"},
    {"H": "x", "F": "*", "0": "."},
    {"H": "#", "F": "*", "0": "0"},
    {"H": "?", "F": "F", "0": "0"},
    {"H": "U", "F": "F", "0": "0"},
    {"H": "⬜", "F": "🚩", "0": "0"},
]
TOOLLIB = {"H": "10", "F": "11", "0": "0"}


def as_saved(rng, text):
    """The text once it has been through a file."""
    ending, encoding = rng.choice(["\n", "\r\n"]), rng.choice(["utf-8", "utf-8-sig", "utf-16"])
    return decode(text.replace("\n", ending).encode(encoding))


def as_csv(rows, **style):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **style).writerows(rows)
    return text.getvalue()


def as_markdown(rows):
    lines = [f"| {' | '.join(field or ' ' for field in row)} |\n" for row in rows]
    return "".join((lines[0], "|---" * len(rows[0]) + "|\n", *lines[1:]))


TABLES = [
    as_csv,
    lambda rows: as_csv(rows, delimiter="\t"),
    lambda rows: as_csv(rows, delimiter=";"),
    lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    as_markdown,
]


def spaced(rows, gap=" "):
    return "".join(gap.join(field or " " for field in row) + "\n" for row in rows)


def sample(rng, name):
    """The rows of a judge's input."""
    if name == "fill":
        return [[str(rng.choice([1, 2, 8, 100])), str(rng.choice([1, 3, 50, 1000, 200_000]))]]
    if name == "robots":
        return [[str(rng.choice([0, 1, 2, 100, 1000]))] for _ in range(rng.randint(1, 3))]
    clues = rng.choices("0112223?", k=rng.randint(1, 6))
    return [[str(len(clues))], clues]


def outcome(read, text):
    try:
        return read(text)
    except InputError as error:
        assert error.place, (text, str(error))
        return None


@pytest.mark.parametrize("name", ["mines", "fill", "robots"])
def test_samples(name):
    rng, puzzle, seen = Random(name), registry.puzzle(name), Counter()

    def solve(text):
        return puzzle.solve(text, 10**9 + 7, {})

    for _ in range(400):
        rows = sample(rng, name)
        right = solve(spaced(rows))
        # A spreadsheet pads short rows, and may format its numbers.
        numeral = rng.choice([str] * 4 + ["{:,}".format, "{:.2f}".format, "{:.2E}".format])
        point = rng.choice("..,")
        rows = [[numeral(int(f)).replace(".", point) if f != "?" else f for f in r] for r in rows]
        rows = [row + [""] * (len(rows[-1]) - len(row)) for row in rows]
        if name != "mines" and rng.random() < 0.3:
            rows.insert(0, ["n", "m"][: len(rows[0])])
        before, after = (heading.format(rng.randint(1, 3)) for heading in rng.choice(HEADINGS))
        text = before + rng.choice([spaced, *TABLES])(rows) + (after and f"{after}{right[0]}\n")
        twice = bool(before) and rng.random() < 0.2
        found = outcome(solve, as_saved(rng, text * (1 + twice)))
        assert found in ([None] if twice else [right, None]), text
        seen[found is None] += 1
    assert seen[False] > 200 and seen[True] > 40


def position(rng):
    """Rows that some layout fits, and its total."""
    width, height = rng.randint(2, 5), rng.randint(2, 5)
    mines = {(r, c) for r in range(height) for c in range(width) if rng.random() < 0.25}

    def cell(r, c):
        if (r, c) in mines:
            return rng.choice("HHF")
        near = sum(max(abs(r - y), abs(c - x)) == 1 for y, x in mines)
        return rng.choice(["H", str(near)])

    return [[cell(r, c) for c in range(width)] for r in range(height)], len(mines)


def written(rng, rows, total):
    """The position in some form, and whether that form gives the total."""
    width, height = len(rows[0]), len(rows)
    size = rng.choice([None, None, f"{width}x{height}x{total}\n", f"{height} {width} {total}\n"])
    form = rng.choice(["table"] * 4 + ["spaced", "packed", "array", "link", "metasweeper"])
    marks = rng.choice(MARKS + [TOOLLIB] * (form not in ("packed", "link", "metasweeper")))
    marks = {"link": MARKS[1], "metasweeper": MARKS[4]}.get(form, marks)
    # Under a .mine header, "?" is that format's mine.
    size = None if marks["H"] == "?" and size and "x" in size else size
    if form in ("table", "array") and rng.random() < 0.4:
        marks = marks | {rng.choice("0H"): ""}
    cells = [[marks.get(cell, cell) for cell in row] for row in rows]
    if form == "link":
        return f"https://example.org/?mines={total}&board={'%3A'.join(map(''.join, cells))}", True
    if form == "metasweeper":
        head = f"rows: {height}\ncolumns: {width}\nmines: {total}\n[view]\n"
        return head + spaced(cells, ""), True
    if form == "array":
        return json.dumps(cells, ensure_ascii=False, indent=rng.choice([None, 2])), False
    if form != "packed" and not size and rng.random() < 0.3:
        first, sides = rng.choice([0, 1]), rng.choice(["top", "left", "top left"])
        if "left" in sides:
            cells = [[str(first + r), *row] for r, row in enumerate(cells)]
        if "top" in sides:
            cells.insert(0, [""] * ("left" in sides) + [str(first + c) for c in range(width)])
    write = rng.choice(TABLES) if form == "table" else spaced
    return (size or "") + (spaced(cells, "") if form == "packed" else write(cells)), bool(size)


def test_positions():
    rng, seen = Random(12), Counter()
    for _ in range(2500):
        rows, total = position(rng)
        text, has_total = written(rng, rows, total)
        before, after = rng.choice([("", "")] * 3 + [("```\n", "\n```"), ("样例输入 1\n", "")])
        found = outcome(lambda text: analyse(text).board, as_saved(rng, before + text + after))
        if found:
            assert found.rows == tuple(map("".join, rows)), text
            assert found.total == (total if has_total else None), text
        seen[found is None] += 1
    assert seen[False] > 1400 and seen[True] > 400
