"""A law as it is written by hand."""

from fractions import Fraction
from math import gcd, log

from .algebra import HUGE_PRIME, null_vector, rational_roots, small_multiple
from .expressions import Formula
from .law import Law, Recurrence
from .notation import Summand, over, raised, sum_of, written

_FARTHEST_CLOSED_FORM = 500
_LONGEST_CLOSED_FORM = 300


def formula(law: Law, n: str) -> str:
    """The rule, in the variable `n`: "a(n) = a(n−1) − 3·a(n−2)"."""
    if isinstance(law.rule, Formula):
        return f"a({n}) = {written(law.rule, n)}"
    if isinstance(law.rule, Recurrence):
        earlier = enumerate(law.rule.earlier, 1)
        right = [_times(polynomial, n, f"a({n}−{k})") for k, polynomial in earlier]
        return f"{sum_of([_times(law.rule.lead, n, f'a({n})')])} = {sum_of(right)}"
    numerators, denominator = law.polynomials()
    cases = []
    for remainder, polynomial in enumerate(numerators):
        common = gcd(denominator, *polynomial)
        value = over(_powers([c // common for c in polynomial], n), denominator // common)
        condition = f" ({n} mod {len(numerators)} = {remainder})" * (len(numerators) > 1)
        cases.append(f"a({n}) = {value}{condition}")
    return "; ".join(cases)


def closed_form(law: Law, n: str) -> str | None:
    """A linear recurrence of exact terms as a sum of powers, if all its roots are rational."""
    terms, first, mod = law.sequence
    rule, start = law.rule, first + law.skipped
    if not isinstance(rule, Recurrence) or law.kind != "linear" or mod:
        return None
    roots = rational_roots([*(-c for [c] in reversed(rule.earlier)), *rule.lead])
    if not roots or abs(start) > _FARTHEST_CLOSED_FORM:
        return None
    if len(roots) == 1:
        return f"a({n}) = {sum_of([_raised(terms[law.skipped], roots[0], n, -start)])}"

    basis = [(root, roots[:at].count(root)) for at, root in enumerate(roots)]
    rows = [
        [*(root**x * x**power for root, power in basis), Fraction(-term)]
        for x, term in enumerate(terms[law.skipped :][: len(roots)], start)
    ]
    equations = ([f.numerator * pow(f.denominator, -1, HUGE_PRIME) for f in row] for row in rows)
    solved = null_vector(equations, len(roots) + 1, HUGE_PRIME)
    weights = small_multiple(solved[0], -1, HUGE_PRIME) if solved else []
    if not weights or any(sum(w * f for w, f in zip(weights, row, strict=True)) for row in rows):
        return None
    products = []
    for weight, (root, power) in zip(weights, basis, strict=False):
        rest, factor = _raised(weight, root, n)
        products.append((rest, "·".join(filter(None, (raised(n, power), factor)))))
    by_size = sorted(zip(basis, products, strict=True), key=lambda each: -abs(each[0][0]))
    text = f"a({n}) = {over([product for _, product in by_size], weights[-1])}"
    return text if len(text) <= _LONGEST_CLOSED_FORM else None


def _raised(weight: int, root: Fraction, n: str, shift: int = 0) -> Summand:
    """weight·root^(n + shift). A weight that is a power of the root goes into the exponent."""
    times = round(log(abs(weight), int(root))) if weight and root >= 2 else 0
    if abs(weight) == root**times:
        weight, shift = weight // abs(weight), shift + times
    base = str(root) if root > 0 and root.denominator == 1 else f"({root})"
    exponent = f"({n}{shift:+})" if shift else n
    return weight, "" if root == 1 else f"{base}^{exponent}".replace("-", "−")


def _powers(polynomial: list[int], n: str) -> list[Summand]:
    return [(c, raised(n, power)) for power, c in enumerate(polynomial) if c][::-1]


def _times(polynomial: list[int], n: str, factor: str) -> Summand:
    """The polynomial times `factor`, with its sign and any common divisor taken outside."""
    powers = _powers(polynomial, n) or [(0, "")]
    if len(powers) == 1:
        return powers[0][0], "·".join(filter(None, (powers[0][1], factor)))
    common = gcd(*polynomial) * (1 if powers[0][0] > 0 else -1)
    return common, f"({sum_of([(c // common, power) for c, power in powers])})·{factor}"
