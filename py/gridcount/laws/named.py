"""Sequences that contests use and that no recurrence of ours gives, each by its definition.

A definition is written once, in what Python and C++ have in common. It goes into the programs, and
the Python function that we compute with is the very one that a visitor is given.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Literal, NamedTuple

from ..core.integers import reduced
from . import arithmetic
from .arithmetic import NoValue, Number
from .templating import filled


class Definition(NamedTuple):
    """The value at n is `result`, in which `total` gathers `term` in the way that `over` says.

    "product" and "sum" go over the powers p^k in n, "range" adds up k = n, n - 1, ..., 1, and
    "bits" adds up the places k at which n has a 1. The value at 0 is `at_zero`, if it has one.
    """

    over: Literal["product", "sum", "range", "bits"]
    term: str
    result: str = "total"
    at_zero: int | None = None
    last: int = 10**12


def _convolution(term: str, result: str = "total", at_zero: int = 1, last: int = 600) -> Definition:
    return Definition("range", term, result, at_zero, last)


def _running_sum(term: str) -> Definition:
    return Definition("range", term, at_zero=0, last=10**5)


_OVER_PRIMES = ("product", "sum")
_MEAN = "divide(total, n)"
_GRAPHS = "power(2, {0} * ({0} - 1) // 2)".format

DEFINITIONS = {
    "phi": Definition("product", "power(p, k - 1) * (p - 1)"),
    "mu": Definition("product", "-(k == 1)"),
    "divisors": Definition("product", "k + 1"),
    "sigma": Definition("product", "(whole_power(p, k) * p - 1) // (p - 1)"),
    "liouville": Definition("product", "power(-1, k)"),
    "radical": Definition("product", "p"),
    "gcd_sum": Definition("product", "power(p, k - 1) * (k * (p - 1) + p)"),
    "omega": Definition("sum", "1"),
    "big_omega": Definition("sum", "k"),
    "popcount": Definition("bits", "1", at_zero=0, last=10**18),
    "lowbit": Definition("bits", "(n % whole_power(2, k) == 0) * power(2, k)", last=10**18),
    "phi_sum": _running_sum("phi(k)"),
    "mertens": _running_sum("mu(k)"),
    "divisors_sum": _running_sum("n // k"),
    "sigma_sum": _running_sum("n // k * k"),
    "prime_count": _running_sum("is_prime(k)"),
    "partitions": _convolution("sigma(k) * partitions(n - k)", _MEAN),
    "distinct_parts": _convolution("sigma(k // (k & -k)) * distinct_parts(n - k)", _MEAN),
    "bell": _convolution("binomial(n - 1, k - 1) * bell(n - k)"),
    "fubini": _convolution("binomial(n, k) * fubini(n - k)"),
    "zigzag": _convolution("(k % 2) * zigzag(n - k) * binomial(n - 1, k - 1) * zigzag(k - 1)"),
    "necklaces": _convolution("(n % k == 0) * phi(k) * power(2, n // k)", _MEAN),
    "lyndon": _convolution("(n % k == 0) * mu(k) * power(2, n // k)", _MEAN),
    "indecomposable": _convolution(
        "factorial(k) * indecomposable(n - k)", "factorial(n) - total", at_zero=0
    ),
    "connected": _convolution(
        f"binomial(n - 1, k) * {_GRAPHS('k')} * connected(n - k)",
        f"{_GRAPHS('n')} - total",
        last=120,
    ),
    "dags": _convolution(
        "power(-1, k + 1) * binomial(n, k) * power(2, k * (n - k)) * dags(n - k)", last=120
    ),
}


def needed_by(name: str) -> list[str]:
    """The definitions that this one uses, and then itself."""
    used = re.findall(r"(\w+)\(", DEFINITIONS[name].term)
    return [*(each for each in DEFINITIONS if each in used and each != name), name]


def source(name: str, suffix: str) -> str:
    """The function of that name, in the language whose files end in `suffix`."""
    over, term, result, at_zero, last = DEFINITIONS[name]
    if suffix == "cpp":
        term, result = term.replace("//", "/"), result.replace("//", "/")
    values = {"name": name, "term": term, "result": result, "zero": str(at_zero), "last": str(last)}
    flags = {over, "one" if at_zero is None else "zero", "primes" if over in _OVER_PRIMES else ""}
    return filled(f"named.{suffix}", flags, values)


@cache
def functions(mod: int | None) -> dict[str, Callable[[int], Number]]:
    """Every sequence, by name. Outside its range, it raises NoValue."""

    def refuse() -> None:
        raise NoValue

    helpers = (reduced, arithmetic.divide, arithmetic.power, arithmetic.factorial)
    scope: dict[str, Any] = {
        f.__name__: partial(f, mod=mod) for f in (*helpers, arithmetic.binomial)
    }
    scope |= {"refuse": refuse, "remembered": cache}
    texts = [filled("factoring.py", set(), {}), *(source(name, "py") for name in DEFINITIONS)]
    exec("\n".join(texts), scope)
    return {name: scope[name] for name in DEFINITIONS}
