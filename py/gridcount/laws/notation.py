"""Rules and regions as they are written by hand. `names` are the variables' letters."""

from collections import defaultdict
from collections.abc import Sequence

from ..core.integers import digits
from .expressions import Cycle, Factor, Formula, Polynomial, Product, linear
from .piecewise import Bound, Case, Region

Summand = tuple[int, str]
"""A coefficient, and the factors that it multiplies."""

_SIGNS = {"==": "=", ">=": "≥", "<=": "≤"}
_STRICT = {Bound("gap", ">=", 1): "m > n", Bound("gap", "<=", -1): "m < n"}


def sum_of(summands: Sequence[Summand]) -> str:
    """Such as "3·n − m + 1"."""

    def unsigned(size: int, factors: str) -> str:
        return factors if size == 1 and factors else "·".join(filter(None, (digits(size), factors)))

    text = "".join(f" {'−' if c < 0 else '+'} {unsigned(abs(c), f)}" for c, f in summands if c)
    return (text[3:] if text.startswith(" +") else text.replace(" − ", "−", 1)) or "0"


def over(summands: Sequence[Summand], denominator: int) -> str:
    """The sum, as a fraction if need be."""
    top = sum_of(summands)
    if denominator == 1:
        return top
    return f"({top})/{digits(denominator)}" if " " in top else f"{top}/{digits(denominator)}"


def raised(name: str, power: int) -> str:
    """Nothing, "n" or "n^2"."""
    return f"{name}^{power}" if power > 1 else name * power


def ordered(polynomial: Polynomial) -> list[tuple[tuple[int, int], int]]:
    """Its terms, so that m − n is not written −n + m."""
    terms = list(polynomial.terms)
    if len(terms) > 1 and terms[0][1] < 0 < terms[1][1] and terms[1][0] != (0, 0):
        terms[:2] = terms[1], terms[0]
    return terms


def cell_of(names: str) -> str:
    """What a rule gives: "a(n)" or "f(n, m)"."""
    return f"a({names})" if len(names) == 1 else f"f({', '.join(names)})"


def written(formula: Formula, names: str) -> str:
    """The right side of its equation."""
    summands = []
    for product in formula.above:
        if [factor.function for factor in product.factors] == ["plain"]:
            inner = _summands(product.factors[0].arguments[0], names)
            summands += [(product.coefficient * c, text) for c, text in inner]
        else:
            summands.append(_summand(product, names))
    divisor, factors = formula.below
    top, bottom = sum_of(summands), sum_of([_summand(formula.below, names)])
    if bottom == "1":
        return top
    top = f"({top})" if len(summands) > 1 else top
    return f"{top}/({bottom})" if len(factors) + (divisor != 1) > 1 else f"{top}/{bottom}"


def equations(case: Case, names: str, words: Sequence[str]) -> list[tuple[str, str]]:
    """Each equation of a case, with where it holds."""
    region, rule = case
    left, where = cell_of(names), conditions(region, names)
    if isinstance(rule, Formula):
        return [(f"{left} = {written(rule, names)}", where)]
    if len(rule.keys) == 2:
        return [(f"{left} = {' = '.join(_repeats(rule, region))}", where)]
    remainders = defaultdict(list)
    for remainder, value in enumerate(rule.values):
        remainders[words[value] if words else sum_of([(value, "")])].append(str(remainder))
    if len(remainders) == 1:
        return [(f"{left} = {value}", where) for value in remainders]
    [(key, period)] = rule.keys
    taken = f"{_grouped(key, names)} mod {period}"
    found = []
    for spelled, some in sorted(remainders.items(), key=lambda each: len(each[1])):
        among = f"∈ {{{', '.join(some)}}}" if some[1:] else f"= {some[0]}"
        found.append((f"{left} = {spelled}", f"{taken} {among}, {where}"))
    return found


def conditions(region: Region, names: str) -> str:
    """Such as "n ≥ 2, m ≥ n + 2"."""

    def condition(bound: Bound) -> str:
        if bound in _STRICT:
            return _STRICT[bound]
        left, right = (_polynomial(side, names) for side in sides_of(bound))
        return f"{left} {_SIGNS[bound.relation]} {right}"

    return ", ".join(map(condition, essential(region, names)))


def sides_of(bound: Bound) -> tuple[Polynomial, Polynomial]:
    """What a bound compares."""
    left = linear(1, 0) if bound.axis == "n" else linear(0, 1)
    return left, linear(int(bound.axis == "gap"), 0, bound.value)


def essential(region: Region, names: str) -> list[Bound]:
    """Without a sequence's bound on m, or a bound that the others imply."""
    least = {axis: value for axis, relation, value in region if relation != "<="}
    most = {axis: value for axis, relation, value in region if relation != ">="}
    implied = None
    if len(names) == 1 or ("gap" in least and least["n"] + least["gap"] >= least["m"]):
        implied = Bound("m", "==" if len(names) == 1 else ">=", least["m"])
    elif "gap" in most and least["m"] - most["gap"] >= least["n"]:
        implied = Bound("n", ">=", least["n"])
    return [bound for bound in region if bound != implied]


def _repeats(cycle: Cycle, region: Region) -> list[str]:
    """Along an axis on which the region ends, the values do not repeat but are only listed."""
    (_, down), (_, across) = cycle.keys
    ended = {axis for axis, relation, _ in region if relation == "<="}
    cells = {"n": f"f(n−{down}, m)", "m": f"f(n, m−{across})"}
    return [cell for axis, cell in cells.items() if axis not in ended]


def _summands(polynomial: Polynomial, names: str) -> list[Summand]:
    return [
        (c, "·".join(filter(None, map(raised, names, monomial))))
        for monomial, c in ordered(polynomial)
    ]


def _polynomial(polynomial: Polynomial, names: str) -> str:
    return over(_summands(polynomial, names), polynomial.divisor)


def _grouped(polynomial: Polynomial, names: str) -> str:
    text = _polynomial(polynomial, names)
    return text if text.isalnum() else f"({text})"


def _summand(product: Product, names: str) -> Summand:
    return product.coefficient, "·".join(_factor(factor, names) for factor in product.factors)


def _factor(factor: Factor, names: str) -> str:
    first, last = factor.arguments[0], factor.arguments[-1]
    match factor.function:
        case "plain" if len(first.terms) == 1 and first.terms[0][1] == 1:
            return _polynomial(first, names)
        case "plain":
            return _grouped(first, names)
        case "factorial":
            return f"{_grouped(first, names)}!"
        case "power":
            exponent = _grouped(last, names).replace(" ", "").replace("^2", "²")
            return f"{_grouped(first, names)}^{exponent}"
    listed = ", ".join(_polynomial(each, names).replace(" ", "") for each in factor.arguments)
    return f"{'C' if factor.function == 'binomial' else factor.function}({listed})"
