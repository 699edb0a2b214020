"""A statement, as text or Markdown copied from a judge's page."""

from .reading import SUFFIXES, Statement, as_problem, read_statement

__all__ = ["SUFFIXES", "Statement", "as_problem", "read_statement"]
