"""The robots' dance (HDU 2232).

walk:         one robot's cells, step by step; in a step it stays or crosses an edge
arrangement:  which cell each robot ends on, one robot to a cell
dance:        a walk for every robot, ending in an arrangement
"""

from .counting import count
from .sampling import sample

__all__ = ["count", "sample"]
