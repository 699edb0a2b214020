"""A law by cases as a contest program. It is right wherever it answers, and refuses elsewhere."""

import re
from collections.abc import Iterable, Iterator
from math import gcd
from typing import NamedTuple

from ..core.errors import InputError
from ..core.integers import MOST_DIGITS, digits, reduced
from ..core.messages import translate
from . import arithmetic, named
from .algebra import centred, is_prime
from .expressions import Cycle, Factor, Formula, Polynomial, Product, Rule
from .notation import equations, essential, ordered, sides_of, sum_of
from .piecewise import Piecewise, shortened
from .reach import WORD
from .templating import InputForm, cpp_string, filled

_LONGEST_COMMENT = 300
_NEEDS = {"binomial": {"factorial", "divide"}, "power": {"divide"}}


def comment(text: str) -> str:
    """A formula in the signs that a program would use."""
    for sign, plain in {"−": "-", "·": "*", "≥": ">=", "≤": "<=", "²": "^2", "∈": "in"}.items():
        text = text.replace(sign, plain)
    return text[:_LONGEST_COMMENT]


def check_modulus(known: int | None, wanted: int | None) -> None:
    """Refuse to answer modulo `wanted` from values that are `known` modulo something else."""
    if known and (not wanted or known % wanted):
        raise InputError("laws.other_modulus", known=known)


def texts(law: Piecewise, mod: int | None, form: InputForm, language: str) -> dict[str, str]:
    """By language, programs that answer modulo `mod`. Only "python" is sure to be there."""
    check_modulus(law.mod, mod)
    for below in (rule.below for _, rule in law.cases if isinstance(rule, Formula)):
        if mod and (gcd(below.coefficient, mod) > 1 or (below.factors and not is_prime(mod))):
            raise InputError("laws.needs_prime", mod=mod)
    found = {"python": _Writer(law, mod, form, language, "py").program()}
    cpp = _Writer(law, mod, form, language, "cpp")
    if all(int(n) < WORD for n in re.findall(r"\d+", cpp.cases() + cpp.given())):
        found["cpp"] = cpp.program()
    return found


class _Writer(NamedTuple):
    law: Piecewise
    mod: int | None
    form: InputForm
    language: str
    suffix: str

    @property
    def names(self) -> str:
        return self.form.variables()

    def either(self, cpp: str, python: str) -> str:
        return cpp if self.suffix == "cpp" else python

    def program(self) -> str:
        law, form, names, cases = self.law, self.form, self.names, self.cases()
        calls = set(re.findall(r"(\w+)\(", cases))
        sequences = [
            each for name in calls & {*named.DEFINITIONS} for each in named.needed_by(name)
        ]
        sources = [named.source(name, self.suffix) for name in sequences]
        calls |= set(re.findall(r"(\w+)\(", "".join(sources)))
        if calls & {"prime_powers", "whole_power", "is_prime"}:
            sources.insert(0, filled(f"factoring.{self.suffix}", set(), {}))
        flags = calls.union(*(_NEEDS.get(call, ()) for call in calls)) & {
            *_NEEDS,
            "factorial",
            "divide",
        }
        flags |= {"mod" if self.mod else "exact", "words" if law.words else "numbers"}
        needs = {"given": law.given, "named": sources, "table": "f" in calls}
        flags |= {flag for flag, need in needs.items() if need}
        flags |= {"memory"} if sources or "f" in calls else set()
        refusal = translate("laws.comment.refusal", self.language, input=form.shown())
        is_exact_python = self.suffix == "py" and not self.mod
        values = {
            "about": "\n".join(f"{self.either('//', '#')} {line}" for line in self.about()),
            "refusal": self.either(cpp_string(refusal), repr(refusal)),
            "mod": str(self.mod),
            "words": self.listed(self.either(cpp_string(w), repr(w)) for w in law.words),
            "given": self.given(),
            "named": self.either("\n", "\n\n").join(sources).rstrip(),
            "cases": cases,
            "key": "pair<Whole, Whole>" if names[1:] else "Whole",
            "variables": ", ".join(names),
            "parameters": ", ".join(f"Whole {name}" for name in names),
            "zeros": ", ".join(f"{name} = 0" for name in names),
            "arguments": ", ".join(f'int(found["{name}"])' for name in names),
            "reading": "\n".join(
                f"    in.ignore({len(piece.encode())}) >> {name};"
                for piece, name in zip(form.pieces, form.blanks, strict=False)
            ),
            "form": self.either(form.in_cpp(), form.in_python()),
            "most": str(10**18),
            "most_digits": str(MOST_DIGITS),
            "most_factors": str(
                arithmetic.MOST_EXACT_FACTORS if is_exact_python else arithmetic.MOST_FACTORS
            ),
            "small": str(arithmetic.SMALL_BINOMIAL),
        }
        return filled(f"cases.{self.suffix}", flags, values, self.language)

    def about(self) -> Iterator[str]:
        yield translate("laws.comment.guess", self.language)
        for case in self.law.cases:
            for equation, where in equations(case, self.names, self.law.words):
                yield comment(f"  {equation}  ({where})")

    def listed(self, items: Iterable[str]) -> str:
        return self.either("{%s}", "[%s]") % ", ".join(items)

    def given(self) -> str:
        entries = []
        for cell, value in sorted(self.law.given.items()):
            key = self.either("{%d, %d}", "(%d, %d)") % cell if self.names[1:] else str(cell[0])
            entries.append(self.either("{%s, %s}", "%s: %s") % (key, reduced(value, self.mod)))
        return f"{{{', '.join(entries)}}}"

    def cases(self) -> str:
        """The body of the function that gives a cell."""
        names, lines = self.names, []
        if self.law.given:
            key = self.either("{%s}", "(%s)") % ", ".join(names) if names[1:] else names
            is_given = self.either(f"GIVEN.count({key})", f"{key} in GIVEN")
            lines.append((is_given, self.either(f"GIVEN.at({key})", f"GIVEN[{key}]")))
        for region, rule in map(shortened, self.law.cases):
            tests = [
                f"{self.whole(left)} {bound.relation} {self.whole(right)}"
                for bound in essential(region, names)
                for left, right in [sides_of(bound)]
            ]
            value = self.rule(rule)
            if rule.is_stepwise():
                is_near = f"n + m <= {self.law.last_step()}"
                value = self.either(
                    f"{is_near} ? {value} : (refuse(), Num())",
                    f"{value} if {is_near} else refuse()",
                )
            lines.append((self.either(" && ", " and ").join(tests), value))
        line = self.either("    if (%s) return %s;", "    if %s:\n        return %s")
        return "\n".join(line % each for each in lines)

    def rule(self, rule: Rule) -> str:
        if isinstance(rule, Cycle):
            return self.cycle(rule)
        top = self.sum(map(self.product, rule.above))
        if rule.below != Product(1):
            return f"divide({top}, {self.sum([self.product(rule.below)])})"
        return f"reduced({top})" if self.suffix == "py" and self.mod else top

    def cycle(self, cycle: Cycle) -> str:
        values = [digits(reduced(value, self.mod)) for value in cycle.values]
        if len(values) == 1:
            return values[0]
        place = ""
        for key, period in cycle.keys:
            remainder = f"({self.whole(key)}) % {period}"
            remainder = self.either(f"({remainder} + {period}) % {period}", remainder)
            place = f"{place} * {period} + {remainder}" if place else remainder
        return f"{self.either('vector<long long>', '')}{self.listed(values)}[{place}]"

    def sum(self, summands: Iterable[tuple[int, str]]) -> str:
        return sum_of(list(summands)).replace("−", "-").replace("·", " * ")

    def product(self, product: Product) -> tuple[int, str]:
        factors = "·".join(map(self.factor, product.factors))
        return centred(product.coefficient, self.mod), factors

    def factor(self, factor: Factor) -> str:
        if factor.function != "plain":
            return f"{factor.function}({', '.join(map(self.whole, factor.arguments))})"
        # In C++, a product that starts with a Num cannot overflow.
        summands = []
        for (i, j), coefficient in ordered(factor.arguments[0]):
            first, *rest = [*(self.names[0] * i + self.names[-1] * j)] or [""]
            first = self.either(first and f"Num({first})", first)
            summands.append((centred(coefficient, self.mod), "·".join([first, *rest])))
        return f"({self.sum(summands)})"

    def whole(self, polynomial: Polynomial) -> str:
        """An index or an exponent, which no modulus may touch."""
        names = self.names
        text = self.sum(
            (c, "·".join(names[0] * i + names[-1] * j)) for (i, j), c in ordered(polynomial)
        )
        divided = f"({text}) {self.either('/', '//')} {polynomial.divisor}"
        return text if polynomial.divisor == 1 else divided
