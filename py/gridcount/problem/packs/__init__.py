"""A problem as files for other judges and tools. One problem always gives the same bytes."""

from .pack import Pack
from .recognising import is_pack, is_sealed
from .writing import FOLDERS, FORMATS, MOST_TESTS, written

__all__ = ["FOLDERS", "FORMATS", "MOST_TESTS", "Pack", "is_pack", "is_sealed", "written"]
