"""Formulas for the page to typeset. The tests evaluate these very strings."""

from typing import TypedDict


class Formula(TypedDict):
    """`top` over `bottom`, times `factor`. Each is written like "3·81^{N} − 15", or is empty."""

    top: str
    bottom: str
    factor: str


def formula(top: str, bottom: str = "", factor: str = "") -> Formula:
    """A formula from the parts that it has."""
    return {"top": top, "bottom": bottom, "factor": factor}
