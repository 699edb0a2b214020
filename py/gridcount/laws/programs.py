"""A law as a contest program that reads n and prints a(n). Its texts are in templates/.

A program is right on every input that it answers, if the law is, and it refuses any other.
"""

import re
from collections.abc import Mapping, Sequence
from math import comb, gcd
from pathlib import Path
from typing import NamedTuple

from ..core.errors import InputError
from ..core.integers import digits, reduced
from . import reach
from .algebra import centred, is_prime
from .formulas import formula
from .law import Law, Polynomials, Recurrence
from .reach import UNBOUNDED, WORD, Reach

_LONGEST_COMMENT = 300


class InputForm(NamedTuple):
    """The inputs that the terms came from: `pieces`, with the variable's value between each two.

    All space in them is single blanks.
    """

    variable: str
    pieces: Sequence[str]

    def shown(self) -> str:
        """Such as "5 m"."""
        return self.variable.join(self.pieces)


ALONE = InputForm("n", ("", ""))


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


def programs(law: Law, mod: int | None, form: InputForm = ALONE) -> dict[str, Program]:
    """By language, programs that answer modulo `mod`. Only "python" is sure to be there."""
    terms, first, known_mod = law.sequence
    if known_mod and (not mod or known_mod % mod):
        raise InputError("laws.other_modulus", known=known_mod)
    method = _method(law, mod)
    known = [reduced(term, mod) for term in terms[: method.start - first]]
    n = form.variable
    rule = formula(law, n).replace("−", "-").replace("·", "*")
    facts = {
        "about": f"A guess, not proved, for {n} >= {law.start}: {rule}"[:_LONGEST_COMMENT],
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
        values = facts | tables | _about_the_input(form, first, how_far.last)
        values["reading"] = _filled(f"reading.{suffix}", flags, values).rstrip()
        return Program(_filled(f"{method.template}.{suffix}", flags, values), first, how_far)

    found = {"python": written("py", "[]", method.python)}
    numbers = [method.divisor, *known, *(number for row in method.rule for number in row)]
    if max(map(abs, numbers)) < WORD and method.cpp.last >= method.start:
        found["cpp"] = written("cpp", "{}", method.cpp)
    return found


def _method(law: Law, mod: int | None) -> _Method:
    rule, start = law.rule, law.start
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


def _about_the_input(form: InputForm, first: int, last: int) -> dict[str, str]:
    """The form is a visitor's text, so it goes into a program only as string literals."""
    n, pieces = form
    refusal = (
        f"This program answers only the input '{form.shown()}', with {n} from {first} to {last}."
    )
    parts = [part for piece in pieces for part in (f"to_string({n})", piece and _cpp_string(piece))]
    before, *after = (re.escape(piece).replace("\\ ", " ") for piece in pieces)
    return {
        "last": str(last),
        "offset": str(len(pieces[0].encode())),
        "cpp_form": " + ".join(filter(None, parts[1:])),
        "cpp_refusal": _cpp_string(refusal),
        "python_form": ascii(f"{before}(-?[0-9]{{1,19}})" + "(?:\\1)".join(after)),
        "python_refusal": ascii(refusal),
    }


def _cpp_string(text: str) -> str:
    """Octal for all but plain characters. Two question marks could begin a trigraph."""
    plain = re.sub(rb'[^ -~]|["\\?]', lambda found: b"\\%03o" % found[0][0], text.encode())
    return f'"{plain.decode()}"'


def _listed(items: list[str], brackets: str) -> str:
    return brackets[0] + ", ".join(items) + brackets[1]


def _filled(name: str, flags: set[str], values: Mapping[str, str]) -> str:
    """A template's `$name` is a value. A line that starts "?flag " needs that flag."""
    template = (Path(__file__).parent / "templates" / f"{name}.txt").read_text("utf-8")
    lines = []
    for line in template.splitlines():
        flag, _, rest = line.partition(" ")
        if not flag.startswith("?"):
            lines.append(line)
        elif flag[1:] in flags:
            lines.append(rest)
    return re.sub(r"\$(\w+)", lambda found: values[found[1]], "\n".join(lines)) + "\n"
