"""A guess as the page draws it and the command line prints it."""

from collections.abc import Mapping
from itertools import islice
from typing import TypedDict

from ..core.errors import InputError, Limit, quote
from ..core.integers import MODULUS, digits
from ..core.messages import Translated, in_every_language, translated
from ..core.reader import read_number
from .algebra import is_prime
from .fitting import MOST_ORDER
from .formulas import closed_form, formula
from .guessing import LEAST_CONFIRMED, Search
from .law import Kind, Law, Sequence, Term
from .programs import ALONE, InputForm, Program, programs

NEXT = Limit("next", 0, 1000)
USUAL_NEXT = 5
# A recurrence of order 3, or that of the derangements, can be confirmed with this many.
_MODEST_LENGTH = 12
_MOST_NAMED = 3


class LawReply(TypedDict):
    """It holds from n = `start`. `fixed` terms determine it, and `confirmed` more obey it."""

    kind: Kind
    formula: str
    closed_form: str | None
    start: str
    fixed: int
    confirmed: int


class Programs(TypedDict):
    """Their texts. `cpp` is None if the law's numbers do not fit its integers."""

    cpp: str | None
    python: str


class Served(TypedDict):
    """The inputs that a program answers, from `first` to `last`. It refuses any other."""

    first: str
    last: str
    words: Translated


class Guess(TypedDict):
    """With no law, `more` terms would help, unless some are `breaking` it: those are indexes.

    `serves` is by language. `remarks` say what could not be tried or written.
    """

    law: LawReply | None
    next: list[str]
    more: int
    breaking: list[str]
    programs: Programs | None
    serves: dict[str, Served]
    finding: Translated
    remarks: list[Translated]


def told(
    found: Search,
    sequence: Sequence,
    form: InputForm = ALONE,
    program_mod: str = "",
    how_many: int = USUAL_NEXT,
) -> Guess:
    """What was found. The programs' modulus is as it was typed: a bad one costs only them."""
    law = found.law
    if not law:
        return _no_law(found, sequence, form.variable)
    reply = law_reply(law, form.variable)
    guess: Guess = {
        "law": reply,
        "next": [_spelled(term) for term in islice(law.following(), how_many)],
        "more": 0,
        "breaking": [],
        "programs": None,
        "serves": {},
        "finding": translated("laws.found", variable=form.variable, **reply),
        "remarks": [translated("laws.modulo", mod=sequence.mod)] if sequence.mod else [],
    }
    try:
        mod = read_number(program_mod, MODULUS) if program_mod.strip() else sequence.mod
        written = programs(law, mod, form)
    except InputError as error:
        guess["remarks"].append(in_every_language(error.message))
        return guess
    cpp = written.get("cpp")
    guess["programs"] = {"cpp": cpp.text if cpp else None, "python": written["python"].text}
    guess["serves"] = {language: served(each, form) for language, each in written.items()}
    return guess


def served(program: Program, form: InputForm) -> Served:
    """What a program answers, and why it stops there."""
    first, last = str(program.first), str(program.reach.last)
    words = translated(
        f"laws.serves.{program.reach.bound}",
        input=quote(form.shown()),
        variable=form.variable,
        first=first,
        last="10^18" if program.reach.last == 10**18 else last,
    )
    return {"first": first, "last": last, "words": words}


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


def _no_law(found: Search, sequence: Sequence, variable: str) -> Guess:
    terms, _, mod = sequence
    more = 0 if found.breaking else found.more or max(_MODEST_LENGTH - len(terms), 2)
    if found.breaking:
        finding = _broken(found.breaking, variable)
    else:
        order = min((len(terms) - LEAST_CONFIRMED) // 2, MOST_ORDER)
        key = _why_none(found, terms)
        finding = translated(f"laws.{key}", terms=len(terms), more=more, order=order)
    return {
        "law": None,
        "next": [],
        "more": more,
        "breaking": [str(index) for index in found.breaking],
        "programs": None,
        "serves": {},
        "finding": finding,
        "remarks": [translated("laws.composite", mod=mod)] if mod and not is_prime(mod) else [],
    }


def _why_none(found: Search, terms: list[int]) -> str:
    if not any(terms):
        return "zeros"
    if found.more:
        return "nearly"
    return "few" if len(terms) < _MODEST_LENGTH - 2 else "none"


def _broken(breaking: Mapping[int, int], variable: str) -> Translated:
    named = [f"a({n}) = {quote(digits(term))}" for n, term in islice(breaking.items(), _MOST_NAMED)]
    if len(breaking) > _MOST_NAMED:
        named.append("…")
    key = "laws.broken_by_one" if len(breaking) == 1 else "laws.broken"
    return translated(
        key, variable=variable, index=min(breaking), terms=", ".join(named), count=len(breaking)
    )


def _spelled(term: Term) -> str:
    return "/".join(map(digits, term.as_integer_ratio())).removesuffix("/1")
