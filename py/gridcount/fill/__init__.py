"""The number-filling game (NOIP 2018).

path:      moves R and D from the top-left to the bottom-right cell
filling:   a 0 or 1 in every cell; *valid* if a path with later moves never has later digits
diagonal:  the cells that paths reach after the same number of moves, listed from bottom-left
tied:      reached by two different paths with the same digits
"""

from .counting import count
from .paths import violation
from .sweep import completions, sample

__all__ = ["completions", "count", "sample", "violation"]
