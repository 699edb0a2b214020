"""The Minesweeper strip (SCOI 2005).

cell:    a square of the first column; it holds a mine (1) or not (0)
clue:    the number beside cell i: the mines in cells i-1, i and i+1. None if unknown
layout:  a value for every cell
"""

from .counting import count

__all__ = ["count"]
