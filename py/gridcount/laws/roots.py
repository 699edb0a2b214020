"""The roots of a polynomial modulo a prime. A polynomial is a list, the constant first."""

from .algebra import evaluate


def roots_modulo(polynomial: list[int], prime: int, shift: int = 0) -> set[int]:
    """Every x below `prime` at which the polynomial vanishes. It must not vanish everywhere.

    At a root, x + shift is 0, a square or no square, and its power (prime - 1) / 2 tells which.
    Each kind is taken out by a common divisor, and split again under the next shift.
    """
    polynomial = _trimmed(polynomial, prime)
    if len(polynomial) == 1:
        return set()
    if prime == 2:
        return {x for x in (0, 1) if evaluate(polynomial, x) % 2 == 0}
    if len(polynomial) == 2:
        return {-polynomial[0] * pow(polynomial[1], -1, prime) % prime}
    roots = set() if evaluate(polynomial, -shift) % prime else {-shift % prime}
    constant, *rest = _power([shift, 1], (prime - 1) // 2, polynomial, prime) or [0]
    for sign in (1, -1):
        factor = _common_divisor(polynomial, [constant - sign, *rest], prime)
        roots |= roots_modulo(factor, prime, shift + 1)
    return roots


def _trimmed(polynomial: list[int], prime: int) -> list[int]:
    coefficients = [c % prime for c in polynomial]
    while coefficients and not coefficients[-1]:
        coefficients.pop()
    return coefficients


def _remainder(dividend: list[int], divisor: list[int], prime: int) -> list[int]:
    rest, inverse = list(dividend), pow(divisor[-1], -1, prime)
    while len(rest) >= len(divisor):
        factor = rest.pop() * inverse % prime
        for k in range(1, len(divisor)):
            rest[-k] -= factor * divisor[-1 - k]
    return _trimmed(rest, prime)


def _common_divisor(a: list[int], b: list[int], prime: int) -> list[int]:
    b = _trimmed(b, prime)
    while b:
        a, b = b, _remainder(a, b, prime)
    return a


def _power(base: list[int], exponent: int, divisor: list[int], prime: int) -> list[int]:
    result = [1]
    for bit in f"{exponent:b}":
        result = _product(result, result)
        result = _remainder(_product(result, base) if bit == "1" else result, divisor, prime)
    return result


def _product(a: list[int], b: list[int]) -> list[int]:
    product = [0] * (len(a) + len(b))
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            product[i + j] += x * y
    return product
