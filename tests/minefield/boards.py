"""Seeded positions of several kinds, for the tests and the benchmark."""

from pathlib import Path

from gridcount.minefield.board import Board

POSITIONS = Path(__file__).parent / "positions"


def numbers(rng, width, height, total, clear=()):
    """A random layout, and the number that each safe cell would show."""
    cells = [(r, c) for r in range(height) for c in range(width)]
    mines = set(rng.sample([cell for cell in cells if cell not in clear], total))
    return mines, {cell: len(mines & around(cell)) for cell in cells if cell not in mines}


def around(cell):
    return {(cell[0] + r, cell[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1)} - {cell}


def drawn(width, height, total, shown, flags=()):
    rows = (
        "".join("F" if (r, c) in flags else str(shown.get((r, c), "H")) for c in range(width))
        for r in range(height)
    )
    return Board(tuple(rows), total)


def lattice(rng, rows, width=30, height=16, total=130):
    """Clues on every second cell of every second row, `rows` deep."""
    clear = {(r, c) for r in range(0, 2 * rows, 2) for c in range(0, width, 2)}
    _, shown = numbers(rng, width, height, total, clear)
    return drawn(width, height, total, {cell: shown[cell] for cell in clear})


def scattered(rng, width, height, total, share):
    """A `share` of the safe cells open, wherever they fall."""
    _, shown = numbers(rng, width, height, total)
    return drawn(width, height, total, {k: n for k, n in shown.items() if rng.random() < share})


def played(rng, width, height, total, guesses, flagged=False):
    """A game played by single clues, with a lucky guess whenever they run out."""
    mines, safe = numbers(rng, width, height, total)
    lucky = rng.sample(sorted(safe), len(safe))
    lucky.sort(key=lambda cell: safe[cell] == 0 and rng.random() < 0.1)
    shown, flags = {}, set()
    for _ in range(guesses):
        while lucky and lucky[-1] in shown:
            lucky.pop()
        queue = lucky[-1:]
        shown |= {cell: safe[cell] for cell in queue}
        while queue:
            cell = queue.pop()
            near = around(cell)
            hidden = {n for n in near if (n in safe and n not in shown) or n in mines} - flags
            if hidden and hidden <= mines:
                flags |= hidden
            elif hidden and not hidden & mines:
                shown |= {n: safe[n] for n in hidden}
            else:
                continue
            queue += [n for new in hidden for n in around(new) | {new} if n in shown]
    return drawn(width, height, total, shown, flags if flagged else ())


def small(rng):
    """A board that brute force can count. It may be impossible, and has every kind of cell."""
    while True:
        width, height = rng.randint(1, 6), rng.randint(1, 5)
        mines, shown = numbers(rng, width, height, rng.randint(0, width * height // 2))
        share = rng.uniform(0.2, 0.9)
        cells = [[rng.choice("HHHHHHHF?") for _ in range(width)] for _ in range(height)]
        for (r, c), number in shown.items():
            cells[r][c] = str(number) if rng.random() < share else rng.choice("HHHHHHHHS")
        if rng.random() < 0.25:
            cells[rng.randrange(height)][rng.randrange(width)] = rng.choice("0123F")
        total = rng.choice([None, len(mines), len(mines), rng.randint(0, len(mines) + 2)])
        rows = tuple(map("".join, cells))
        if sum(map("".join(rows).count, "HF")) <= 11:
            return Board(rows, total, rng.random() < 0.7)


def for_toollib(board):
    codes = {"H": 10, "F": 11}
    return [[codes.get(cell) or int(cell) for cell in row] for row in board.rows]
