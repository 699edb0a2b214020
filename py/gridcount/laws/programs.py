"""A polynomial or a recurrence as a contest program that reads n and prints a(n).

A program is right on every input that it answers, if the law is, and it refuses any other.
"""

from math import comb, gcd
from typing import NamedTuple

from ..core.errors import InputError
from ..core.integers import digits, reduced
from ..core.messages import translate
from . import reach
from .algebra import centred, is_prime
from .coding import check_modulus, comment
from .expressions import Formula
from .formulas import formula
from .law import Law, Polynomials, Recurrence
from .reach import UNBOUNDED, WORD, Reach
from .templating import ALONE, InputForm, cpp_string, filled


class Program(NamedTuple):
    """It answers from `first` as far as its `reach`."""

    text: str
    first: int
    reach: Reach


class _Method(NamedTuple):
    """A template, its table `rule`, the n that it computes from, and what it divides by."""

    template: str
    rule: list[list[int]]
    start: int
    cpp: Reach
    python: Reach
    divisor: int = 1


def programs(
    law: Law, mod: int | None, form: InputForm = ALONE, language: str = "en"
) -> dict[str, Program]:
    """By language, programs that answer modulo `mod`. Only "python" is sure to be there."""
    terms, first, known_mod = law.sequence
    check_modulus(known_mod, mod)
    method = _method(law, mod)
    known = [reduced(term, mod) for term in terms[: method.start - first]]
    n = form.blanks[0]
    guess = translate("laws.comment.guess", language)
    facts = {
        "about": comment(f"{guess} {formula(law, n)}  ({n} >= {law.start})"),
        "n": n,
        "mod": str(mod),
        "first": str(first),
        "start": str(method.start),
        "divisor": digits(method.divisor),
        "wide": "long long" if mod and mod < 3 * 10**9 else "__int128",
        "order": str(len(method.rule[0])),
    }
    flags = {"mod" if mod else "exact", "known" if known else ""}

    def written(suffix: str, brackets: str, how_far: Reach) -> Program:
        how_far = min(how_far, UNBOUNDED)
        rows = [_listed([*map(digits, row)], brackets) for row in method.rule]
        tables = {
            "known": _listed([*map(digits, known)], brackets),
            "rule": _listed(rows, brackets),
            "row": rows[0],
        }
        values = facts | tables | _about_the_input(form, first, how_far.last, language)
        values["reading"] = filled(f"reading.{suffix}", flags, values, language).rstrip()
        text = filled(f"{method.template}.{suffix}", flags, values, language)
        return Program(text, first, how_far)

    found = {"python": written("py", "[]", method.python)}
    numbers = [method.divisor, *known, *(number for row in method.rule for number in row)]
    if max(map(abs, numbers)) < WORD and method.cpp.last >= method.start:
        found["cpp"] = written("cpp", "{}", method.cpp)
    return found


def _method(law: Law, mod: int | None) -> _Method:
    rule, start = law.rule, law.start
    assert not isinstance(rule, Formula)
    if isinstance(rule, Polynomials):
        numerators, divisor = law.polynomials()
        wide = mod and mod * divisor
        if not wide or wide < WORD:
            rows = [[centred(c, wide) for c in reversed(row)] for row in numerators]
            cpp = UNBOUNDED if mod else reach.polynomials_in_a_word(numerators, divisor, start)
            return _Method("polynomial", rows, start, cpp, UNBOUNDED, divisor)
        rule, start = _as_recurrence(rule), start + law.fixed
    lead = rule.lead
    if mod and len(lead) == 1 and gcd(lead[0], mod) == 1:
        steps = [centred(c * pow(lead[0], -1, mod), mod) for [c] in rule.earlier]
        return _Method("matrix", [steps], start, UNBOUNDED, UNBOUNDED)
    rows = [[centred(c, mod) for c in reversed(row)] for row in (lead, *rule.earlier)]
    if mod:
        if len(lead) == 1 or not is_prime(mod):
            raise InputError("laws.needs_prime", mod=mod)
        both = reach.modular_steps(law, rule, mod)
        return _Method("steps", rows, start, both, both)
    cpp = reach.recurrence_in_a_word(law, rule)
    if lead == [1]:
        steps = [c for [c] in rule.earlier]
        return _Method("matrix", [steps], start, cpp, reach.exact_squaring(law, rule))
    return _Method("steps", rows, start, cpp, reach.exact_steps(law, rule))


def _as_recurrence(rule: Polynomials) -> Recurrence:
    """That the differences of one order more than the degree vanish."""
    earlier = [[0] for _ in range(rule.period * (rule.degree + 1))]
    for k in range(1, rule.degree + 2):
        earlier[k * rule.period - 1] = [comb(rule.degree + 1, k) * (1 if k % 2 else -1)]
    return Recurrence([1], earlier)


def _about_the_input(form: InputForm, first: int, last: int, language: str) -> dict[str, str]:
    refusal = translate(
        "laws.comment.range", language, input=form.shown(), n=form.blanks[0], first=first, last=last
    )
    return {
        "last": str(last),
        "offset": str(len(form.pieces[0].encode())),
        "cpp_form": form.in_cpp(),
        "cpp_refusal": cpp_string(refusal),
        "python_form": form.in_python(),
        "python_refusal": repr(refusal),
    }


def _listed(items: list[str], brackets: str) -> str:
    return brackets[0] + ", ".join(items) + brackets[1]
