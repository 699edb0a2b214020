"""Exact answers to grid counting puzzles. Rows and columns count from 0."""

from . import fill, minefield, mines, robots
from .errors import InputError

__all__ = ["InputError", "fill", "minefield", "mines", "robots"]
