"""Exact answers to grid counting puzzles. Rows and columns count from 0."""

from . import fill, mines, robots
from .errors import InputError

__all__ = ["InputError", "fill", "mines", "robots"]
