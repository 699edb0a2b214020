"""Terms as people have them: a list, an array, "a(1) = 1, a(2) = 3", or a table.

Each form's module finds the cells that hold the terms, and the first index if there is one.
"""

import re
from itertools import islice
from typing import NamedTuple

from ...core.errors import InputError
from ...core.integers import MODULUS
from ...core.messages import Translated, translated
from ...core.reader import Source, read_number
from ...laws.guessing import MOST_DIGITS, TERMS, sequence_of
from ...laws.law import INDEX, Sequence
from .arrays import read_array, stated_modulus
from .cells import Found, is_in_doubt, term_in
from .labels import read_labelled
from .lines import read_lines
from .surroundings import strip

EXAMPLE = "1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862"
_LONGEST = 2 * TERMS.high * (MOST_DIGITS + 20)
# Far more than the most terms have with their indexes. Past it, no form is worth trying.
_MOST_NUMBERS = 40 * TERMS.high


class Pasted(NamedTuple):
    """`remarks` say which terms were left out of the `sequence`."""

    sequence: Sequence
    remarks: list[Translated]


def read_sequence(text: str, first: str = "", mod: str = "") -> Pasted:
    """The sequence in `text`. Indexes in the text count before `first`, whose default is 0."""
    source = source_of(text)
    body = strip(source)
    found = read_array(body) or read_labelled(body) or read_lines(body)
    if not found.cells:
        raise InputError("laws.empty", example=EXAMPLE)
    before, terms = _trusted(source, found)
    after = len(found.cells) - before - len(terms)

    given = read_number(first, INDEX) if first.strip() else 0
    start = before + (given if found.first is None else found.first)
    remarks = []
    if before:
        remarks.append(translated("explore.left_out_first", count=before, n=start))
    if after:
        remarks.append(translated("explore.left_out_last", count=after, n=start + len(terms) - 1))
    return Pasted(sequence_of(terms, start, modulus_of(source, mod)), remarks)


def source_of(text: str) -> Source:
    """The text, unless it is too long to be worth trying in any form."""
    if len(text) > _LONGEST:
        raise InputError("too_large", megabytes=_LONGEST >> 20 or 1)
    source = Source(text, is_sample=False)
    if surplus := next(islice(re.finditer(r"\d++", source.text), _MOST_NUMBERS, None), None):
        raise source.error("laws.too_many", *surplus.span(), most=TERMS.high)
    return source


def _trusted(source: Source, found: Found) -> tuple[int, list[int]]:
    """How many cells come before the first that can be trusted, and the terms from there on."""
    cells = found.cells
    if len(cells) > TERMS.high:
        raise source.error("laws.too_many", *cells[TERMS.high].span, most=TERMS.high)
    terms = [term_in(source, cell) for cell in cells]
    known = [at for at, term in enumerate(terms) if term is not None]
    if not known:
        raise source.error("laws.none_left", *cells[0].span)
    for at in range(known[0], known[-1]):
        if terms[at] is None:
            code = "laws.doubtful" if is_in_doubt(source, cells[at]) else "laws.missing"
            raise source.error(code, *cells[at].span)
    return known[0], [term for term in terms if term is not None]


def modulus_of(source: Source, mod: str) -> int | None:
    """The one that was typed, or else the one that the text states."""
    given = read_number(mod, MODULUS) if mod.strip() else None
    cell = stated_modulus(source)
    if not cell:
        return given
    stated = read_number(cell.text, MODULUS)
    if given and stated % given:
        raise source.error("laws.two_moduli", *cell.span, mod=given)
    return given or stated
