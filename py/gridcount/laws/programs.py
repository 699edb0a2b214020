"""A law as a contest program that reads n and prints a(n). Its texts are in templates/."""

import re
from math import comb, gcd
from pathlib import Path
from typing import TypedDict

from ..core.errors import InputError
from ..core.integers import digits, reduced
from .algebra import centred, is_prime
from .formulas import formula
from .law import Law, Polynomials, Recurrence

_WORD = 2**63
_LONGEST_COMMENT = 300


class Programs(TypedDict):
    """`cpp` is None if the law's numbers do not fit its integers."""

    cpp: str | None
    python: str


def programs(law: Law, mod: int | None, place: int = 0) -> Programs:
    """Programs that answer modulo `mod`. In their input, n comes after `place` other words."""
    terms, first, known_mod = law.sequence
    if known_mod and (not mod or known_mod % mod):
        raise InputError("laws.other_modulus", known=known_mod)
    method, tables, start, divisor = _method(law, mod)
    tables["known"] = [[reduced(term, mod) for term in terms[: start - first]]]
    rule = formula(law, "n").replace("−", "-").replace("·", "*")
    facts = {
        "about": f"A guess, not proved, for n >= {law.start}: {rule}"[:_LONGEST_COMMENT],
        "mod": str(mod),
        "first": str(first),
        "start": str(start),
        "divisor": digits(divisor),
        "place": str(place),
        "wide": "long long" if mod and mod * divisor < 3 * 10**9 else "__int128",
        "order": str(len(tables["rule"][0])),
    }
    flags = {"mod" if mod else "exact", "known" if start > first else "", "skip" if place else ""}
    numbers = [divisor, *(number for table in tables.values() for row in table for number in row)]
    fits = max(map(abs, numbers)) < _WORD
    return {
        "cpp": _filled(f"{method}.cpp", flags, facts, tables, "{}") if fits else None,
        "python": _filled(f"{method}.py", flags, facts, tables, "[]"),
    }


def _method(law: Law, mod: int | None) -> tuple[str, dict[str, list[list[int]]], int, int]:
    """The template, its table `rule`, the n that it computes from, and what it divides by."""
    rule, start = law.rule, law.start
    if isinstance(rule, Polynomials):
        numerators, divisor = law.polynomials()
        wide = mod and mod * divisor
        if not wide or wide < _WORD:
            rows = [[centred(c, wide) for c in reversed(row)] for row in numerators]
            return "polynomial", {"rule": rows}, start, divisor
        rule, start = _as_recurrence(rule), start + law.fixed
    lead = rule.lead
    if len(lead) == 1 and (gcd(lead[0], mod) == 1 if mod else lead == [1]):
        steps = [centred(c * (pow(lead[0], -1, mod) if mod else 1), mod) for [c] in rule.earlier]
        return "matrix", {"rule": [steps]}, start, 1
    if mod and (len(lead) == 1 or not is_prime(mod)):
        raise InputError("laws.needs_prime", mod=mod)
    rows = [[centred(c, mod) for c in reversed(row)] for row in (lead, *rule.earlier)]
    return "steps", {"rule": rows}, start, 1


def _as_recurrence(rule: Polynomials) -> Recurrence:
    """That the differences of one order more than the degree vanish."""
    earlier = [[0] for _ in range(rule.period * (rule.degree + 1))]
    for k in range(1, rule.degree + 2):
        earlier[k * rule.period - 1] = [comb(rule.degree + 1, k) * (1 if k % 2 else -1)]
    return Recurrence([1], earlier)


def _filled(
    name: str,
    flags: set[str],
    facts: dict[str, str],
    tables: dict[str, list[list[int]]],
    brackets: str,
) -> str:
    """A template's `$name` is a fact or a table. A line that starts "?flag " needs that flag."""

    def listed(items: list[str]) -> str:
        return brackets[0] + ", ".join(items) + brackets[1]

    rows = {key: [listed([*map(digits, row)]) for row in table] for key, table in tables.items()}
    values = facts | {
        "known": rows["known"][0],
        "rule": listed(rows["rule"]),
        "row": rows["rule"][0],
    }
    lines = []
    for line in (
        (Path(__file__).parent / "templates" / f"{name}.txt").read_text("utf-8").splitlines()
    ):
        flag, _, rest = line.partition(" ")
        if not flag.startswith("?") or flag[1:] in flags:
            lines.append(rest if flag.startswith("?") else line)
    return re.sub(r"\$(\w+)", lambda found: values[found[1]], "\n".join(lines)) + "\n"
