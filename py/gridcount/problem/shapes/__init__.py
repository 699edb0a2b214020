"""A shape: a few lines that describe an input. docs/shapes.md is the language's manual.

count    a number that decides how long the input is, such as n
value    any other number
percent  how large an input is, beside the largest that its shape allows
style    the kind of input at one percent: all the largest values, rising, and so on
"""

from .fitting import Misfit, first_misfit
from .model import Shape
from .reading import is_shape, read_shape
from .samples import require_fit
from .sizes import percent_in, require_room, spread_of
from .writing import STYLES, generator_for

__all__ = [
    "STYLES",
    "Misfit",
    "Shape",
    "first_misfit",
    "generator_for",
    "is_shape",
    "percent_in",
    "read_shape",
    "require_fit",
    "require_room",
    "spread_of",
]
