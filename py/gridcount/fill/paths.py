"""Two paths that show a grid to be invalid, found from the definition rather than the rules."""

from typing import TypedDict

from .grid import Cell, Grid, checked

_MOVES = {"R": 0, "D": 1}


class Path(TypedDict):
    """A path's moves, and the cells and digits along it."""

    moves: str
    cells: list[Cell]
    digits: list[int | None]


class Witness(TypedDict):
    """Two paths, and where their moves and their digits first differ."""

    paths: list[Path]
    firstMove: int
    firstDigit: int | None


def violation(grid: Grid) -> tuple[str, str] | None:
    """None if `grid` is valid; else two move strings with w1 > w2 and s(w1) > s(w2).

    A cell may be None: then the pair must break the rule however the blanks are filled.
    Needs sides from 1 to 200. Takes O(n^2 (n + m)) steps, walking both paths at once.
    """
    grid = checked(grid)
    n, m = len(grid), len(grid[0])
    # (row of path 1, row of path 2, have they parted?) -> the moves that led there.
    pairs = {(0, 0, False): ("", "")}
    for moves in range(1, n + m - 1):
        earlier, pairs = pairs, {}
        for (row1, row2, parted), (w1, w2) in earlier.items():
            for move1, move2 in ("RD", "RR", "DD", "DR") if parted else ("RD", "RR", "DD"):
                r1, r2 = row1 + _MOVES[move1], row2 + _MOVES[move2]
                if max(r1, r2) >= n or moves - min(r1, r2) >= m:
                    continue
                digit1, digit2 = grid[r1][moves - r1], grid[r2][moves - r2]
                if digit1 == 1 and digit2 == 0:
                    return _finish(w1 + move1, n, m), _finish(w2 + move2, n, m)
                key = r1, r2, parted or move1 != move2
                if key not in pairs and (r1 == r2 or digit1 == 1 or digit2 == 0):
                    pairs[key] = w1 + move1, w2 + move2
    return None


def _finish(moves: str, n: int, m: int) -> str:
    return moves + "R" * (m - 1 - moves.count("R")) + "D" * (n - 1 - moves.count("D"))


def cells_of(moves: str) -> list[Cell]:
    """The cells that a path visits."""
    return [(moves.count("D", 0, k), moves.count("R", 0, k)) for k in range(len(moves) + 1)]


def describe(grid: Grid, pair: tuple[str, str]) -> Witness:
    """Two paths as the page draws them."""
    cells = [cells_of(moves) for moves in pair]
    digits = [[grid[row][col] for row, col in path] for path in cells]
    both = list(zip(*digits, strict=True))
    return {
        "paths": [{"moves": pair[i], "cells": cells[i], "digits": digits[i]} for i in (0, 1)],
        "firstMove": next(k for k, (a, b) in enumerate(zip(*pair, strict=True)) if a != b),
        "firstDigit": next((k for k, (a, b) in enumerate(both) if {a, b} == {0, 1}), None),
    }
