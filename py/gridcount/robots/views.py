"""What Solve and Play draw."""

from random import Random
from typing import TypedDict

from ..core.errors import InputError, Limit
from ..core.integers import brief, digits
from ..core.puzzle import SEED
from .board import Board, Matrix, walks
from .counting import JUDGE_MODULUS
from .permanent import permanent
from .sampling import sample
from .text import read, read_board

MOST_EXACT_STEPS = 1000
PLAY_STEPS = Limit("steps", 1, 20)
# Each move needs a fresh permanent, whose cost doubles with every cell.
HAND_CELLS = Limit("cells", 1, 12)


class Picture(TypedDict):
    """`form` is every query. `walks[robot][cell]` is for query number `query`."""

    form: list[str]
    board: Board
    query: int
    walks: list[list[str]]
    modulus: int | None


class Review(TypedDict):
    """Each robot's cell, whose turn it is and where to, and the ways that remain."""

    cells: list[int]
    step: int
    mover: int | None
    options: list[int]
    ways: str


class Dance(TypedDict):
    """The cell of each robot in each frame."""

    frames: list[list[int]]


def drawn_walks(board: Board, steps: int) -> tuple[Matrix, int | None]:
    """The walk counts, and the modulus that they had to be reduced by, if any."""
    mod = None if steps <= MOST_EXACT_STEPS else JUDGE_MODULUS
    return walks(board, steps, mod), mod


def picture(text: str, grid: str = "", query: int = 0) -> Picture:
    """Every robot's walk counts, for one of the queries."""
    queries = read(text)
    board = read_board(grid)
    query = min(Limit("query", 0, 10**9).check(query), len(queries) - 1)
    matrix, mod = drawn_walks(board, queries[query])
    return {
        "form": [str(steps) for steps in queries],
        "board": board,
        "query": query,
        "walks": [[brief(ways) for ways in row] for row in matrix],
        "modulus": mod,
    }


def review(grid: str, steps: int, moves: str) -> Review:
    """Where the robots stand after `moves`, and the ways that remain to end one to a cell.

    Robots move in turn, so `moves` lists the cell that each went to, as letters from "a".
    """
    board = read_board(grid)
    HAND_CELLS.check(board.size)
    if len(moves) > PLAY_STEPS.check(steps) * board.size:
        raise InputError("bad_game")
    cells = list(range(board.size))
    for turn, letter in enumerate(moves):
        robot, cell = turn % board.size, ord(letter) - ord("a")
        if cell not in board.moves(cells[robot]):
            raise InputError("bad_game")
        cells[robot] = cell

    step, mover = divmod(len(moves), board.size)
    waiting = walks(board, steps - step)
    moved = walks(board, steps - step - 1) if mover else waiting
    rows = [(moved if robot < mover else waiting)[cell] for robot, cell in enumerate(cells)]
    return {
        "cells": cells,
        "step": step,
        "mover": mover if step < steps else None,
        "options": board.moves(cells[mover]) if step < steps else [],
        "ways": digits(permanent(rows)),
    }


def dance(grid: str, steps: int, seed: int) -> Dance:
    """A random dance."""
    board = read_board(grid)
    frames = sample(PLAY_STEPS.check(steps), Random(SEED.check(seed)), *board)
    return {"frames": [[row * board.cols + col for row, col in frame] for frame in frames]}
