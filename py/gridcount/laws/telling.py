"""A guess as the page draws it and the command line prints it."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Literal, TypedDict

from ..core.errors import InputError, Limit, quote
from ..core.integers import digits
from ..core.messages import Translated, in_every_language, translate, translated
from .algebra import is_prime
from .expressions import Formula
from .fitting import MOST_ORDER
from .formulas import closed_form, formula
from .guessing import LEAST_CONFIRMED, Search
from .law import Kind, Law, Sequence, Term
from .piecewise import Piecewise
from .serving import Programs, Served, Wanted, serve

NEXT = Limit("next", 0, 1000)
USUAL_NEXT = 5
# A recurrence of order 3, or that of the derangements, can be confirmed with this many.
_MODEST_LENGTH = 12
MOST_NAMED = 3

Mark = Literal["fixed", "confirmed", "given", "breaking"]


class LawReply(TypedDict):
    """It holds from n = `start`. `fixed` terms determine it, and `confirmed` more obey it."""

    kind: Kind
    formula: str
    closed_form: str | None
    start: str
    fixed: int
    confirmed: int


class Guess(TypedDict):
    """With no law, `more` terms would help, unless some are `breaking` it.

    A cell is named "n" in a sequence and "n,m" in a table, there and in `marks`. A table's `cases`
    are its equations, each with where it holds. `serves` is by language. `remarks` say what could
    not be tried or written.
    """

    law: LawReply | None
    cases: list[tuple[str, str]]
    marks: dict[str, Mark]
    next: list[str]
    more: int
    breaking: list[str]
    programs: Programs | None
    serves: dict[str, Served]
    finding: Translated
    remarks: list[Translated]


def no_guess(finding: Translated, breaking: Iterable[str] = ()) -> Guess:
    """A reply that has no law, or none yet."""
    marks: dict[str, Mark] = dict.fromkeys(breaking, "breaking")
    return {
        "law": None,
        "cases": [],
        "marks": marks,
        "next": [],
        "more": 0,
        "breaking": list(marks),
        "programs": None,
        "serves": {},
        "finding": finding,
        "remarks": [],
    }


def told(found: Search, sequence: Sequence, wanted: Wanted, how_many: int = USUAL_NEXT) -> Guess:
    """What was found, with so many further terms."""
    law, variable = found.law, wanted.form.blanks[0]
    if not law:
        return _no_law(found, sequence, variable)
    reply = law_reply(law, variable)
    guess = no_guess(translated("laws.found", variable=variable, **reply))
    guess["law"] = reply
    guess["next"] = [spelled(term) for term in islice(law.following(), how_many)]
    for n in range(law.sequence.first + law.skipped, law.sequence.first + len(law.sequence.terms)):
        guess["marks"][str(n)] = "confirmed" if n in law.confirming() else "fixed"
    guess["remarks"] += map(_meaning, law.rule.names() if isinstance(law.rule, Formula) else ())
    return with_programs(guess, law, wanted)


def with_programs(guess: Guess, law: Law | Piecewise, wanted: Wanted) -> Guess:
    """The reply, complete. A bad modulus for the programs costs only them."""
    if mod := (law.sequence if isinstance(law, Law) else law).mod:
        guess["remarks"].append(translated("laws.modulo", mod=mod))
    try:
        guess["programs"], guess["serves"] = serve(law, wanted)
    except InputError as error:
        guess["remarks"].append(in_every_language(error.message))
    return guess


def _meaning(sequence: str) -> Translated:
    def say(language: str) -> str:
        meaning = translate(f"laws.named.{sequence}", language)
        return translate("laws.named", language, sequence=sequence, meaning=meaning)

    return in_every_language(say)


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
    guess = no_guess(finding, map(str, found.breaking))
    guess["more"] = more
    if mod and not is_prime(mod):
        guess["remarks"].append(translated("laws.composite", mod=mod))
    return guess


def _why_none(found: Search, terms: list[int]) -> str:
    if not any(terms):
        return "zeros"
    if found.more:
        return "nearly"
    return "few" if len(terms) < _MODEST_LENGTH - 2 else "none"


def _broken(breaking: Mapping[int, int], variable: str) -> Translated:
    named = [f"a({n}) = {quote(digits(term))}" for n, term in islice(breaking.items(), MOST_NAMED)]
    if len(breaking) > MOST_NAMED:
        named.append("…")
    key = "laws.broken_by_one" if len(breaking) == 1 else "laws.broken"
    return translated(
        key, variable=variable, index=min(breaking), terms=", ".join(named), count=len(breaking)
    )


def spelled(term: Term) -> str:
    """In decimal, or as a fraction."""
    return "/".join(map(digits, term.as_integer_ratio())).removesuffix("/1")
