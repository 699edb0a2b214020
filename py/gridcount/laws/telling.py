"""A guess as the page draws it and the command line prints it."""

from itertools import islice
from typing import TypedDict

from ..core.errors import InputError, Limit
from ..core.integers import digits
from ..core.messages import Translated, in_every_language, translated
from .algebra import is_prime
from .fitting import MOST_ORDER
from .formulas import closed_form, formula
from .guessing import LEAST_CONFIRMED, Search
from .law import Kind, Law, Sequence, Term
from .programs import Programs, programs

NEXT = Limit("next", 0, 1000)
USUAL_NEXT = 5
# A recurrence of order 3, or that of the derangements, can be confirmed with this many.
_MODEST_LENGTH = 12


class LawReply(TypedDict):
    """It holds from n = `start`. `fixed` terms determine it, and `confirmed` more obey it."""

    kind: Kind
    formula: str
    closed_form: str | None
    start: str
    fixed: int
    confirmed: int


class Guess(TypedDict):
    """With no law, `more` terms would help. `remarks` say what could not be tried or written."""

    law: LawReply | None
    next: list[str]
    more: int
    programs: Programs | None
    finding: Translated
    remarks: list[Translated]


def told(
    found: Search,
    sequence: Sequence,
    variable: str = "n",
    mod: int | None = None,
    place: int = 0,
    how_many: int = USUAL_NEXT,
) -> Guess:
    """What was found. `mod` and `place` are for the programs."""
    law = found.law
    if not law:
        return _no_law(found.more, sequence)
    reply = law_reply(law, variable)
    guess: Guess = {
        "law": reply,
        "next": [_spelled(term) for term in islice(law.following(), how_many)],
        "more": 0,
        "programs": None,
        "finding": translated("laws.found", variable=variable, **reply),
        "remarks": [translated("laws.modulo", mod=sequence.mod)] if sequence.mod else [],
    }
    try:
        guess["programs"] = programs(law, mod or sequence.mod, place)
    except InputError as error:
        guess["remarks"].append(in_every_language(error.message))
    return guess


def law_reply(law: Law, variable: str) -> LawReply:
    """The law in words and numbers."""
    return {
        "kind": law.kind,
        "formula": formula(law, variable),
        "closed_form": closed_form(law, variable),
        "start": str(law.start),
        "fixed": law.fixed,
        "confirmed": law.confirmed,
    }


def _no_law(lacking: int, sequence: Sequence) -> Guess:
    terms, _, mod = sequence
    order = min((len(terms) - LEAST_CONFIRMED) // 2, MOST_ORDER)
    more = lacking or max(_MODEST_LENGTH - len(terms), 2)
    key = "nearly" if lacking else "few" if len(terms) < _MODEST_LENGTH - 2 else "none"
    return {
        "law": None,
        "next": [],
        "more": more,
        "programs": None,
        "finding": translated(f"laws.{key}", terms=len(terms), more=more, order=order),
        "remarks": [translated("laws.composite", mod=mod)] if mod and not is_prime(mod) else [],
    }


def _spelled(term: Term) -> str:
    return "/".join(map(digits, term.as_integer_ratio())).removesuffix("/1")
