"""A law's programs, and what is said of the inputs that they answer."""

from typing import NamedTuple, TypedDict

from ..core.errors import quote
from ..core.integers import MODULUS
from ..core.messages import Translated, translated
from ..core.reader import read_number
from .coding import texts
from .expressions import Formula
from .law import Law
from .named import DEFINITIONS
from .piecewise import Bound, Case, Piecewise, shortened
from .programs import Program, programs
from .templating import ALONE, InputForm


class Wanted(NamedTuple):
    """The programs' input, their modulus as it was typed, and the language of their comments."""

    form: InputForm = ALONE
    mod: str = ""
    language: str = "en"


class Programs(TypedDict):
    """Their texts. `cpp` is None if the law's numbers do not fit its integers."""

    cpp: str | None
    python: str


class Served(TypedDict):
    """A program answers from `first` to `last`. With no `last`, it finds out as it computes."""

    first: str
    last: str | None
    words: Translated


def serve(law: Law | Piecewise, wanted: Wanted) -> tuple[Programs, dict[str, Served]]:
    """The programs, and by language what they answer."""
    form, typed, language = wanted
    known = (law.sequence if isinstance(law, Law) else law).mod
    mod = read_number(typed, MODULUS) if typed.strip() else known
    if isinstance(law, Law) and isinstance(law.rule, Formula):
        terms, first, _ = law.sequence
        given = {(n, 0): term for n, term in enumerate(terms[: law.skipped], first)}
        case = Case((Bound("n", ">=", law.start), Bound("m", "==", 0)), law.rule)
        law = Piecewise([case], given, (first, 0), known)
    if isinstance(law, Law):
        found = programs(law, mod, form, language)
        written = {name: program.text for name, program in found.items()}
        served = {name: _in_a_range(program, form) for name, program in found.items()}
    else:
        written = texts(law, None if law.words else mod, form, language)
        is_bounded = {"cpp": not mod and not law.words, "python": False}
        served = {name: _by_cases(law, form, is_bounded[name]) for name in written}
    return {"cpp": written.get("cpp"), "python": written["python"]}, served


def _in_a_range(program: Program, form: InputForm) -> Served:
    first, last = str(program.first), str(program.reach.last)
    words = translated(
        f"laws.serves.{program.reach.bound}",
        input=quote(form.shown()),
        variable=form.blanks[0],
        first=first,
        last="10^18" if program.reach.last == 10**18 else last,
    )
    return {"first": first, "last": last, "words": words}


def _by_cases(law: Piecewise, form: InputForm, is_long_long: bool) -> Served:
    rules = [shortened(case).rule for case in law.cases]
    said = [translated("laws.serves.cases", input=quote(form.shown()))]
    if any(rule.is_stepwise() for rule in rules):
        said.append(translated("laws.serves.steps", last=law.last_step()))
    for name in (name for rule in rules if isinstance(rule, Formula) for name in rule.names()):
        last = str(DEFINITIONS[name].last)
        last = f"10^{len(last) - 1}" if last.endswith("00000") else last
        said.append(translated("laws.serves.named", sequence=name, last=last))
    if is_long_long:
        said.append(translated("laws.serves.long_long"))
    return {
        "first": ",".join(map(str, law.first[: len(form.variables())])),
        "last": None,
        "words": {"en": " ".join(s["en"] for s in said), "zh": "".join(s["zh"] for s in said)},
    }
