"""One token -> one whole number: 12, 12.0, 1_000, 1e6, 10^6, 10⁶, 2*10^5 or 1e9+7."""

import re

from ..errors import InputError

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_GROUPED = re.compile(r"\d{1,3}(?:[_']\d{3})+")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_NUMERAL = re.compile(
    r"(?P<sign>[+-]?)(?P<whole>\d+)(?:\.(?P<fraction>\d*))?"
    r"(?:(?:e|[*x×]10\^)(?P<exponent>[+-]?\d+)|\^(?P<power>\d+))?"
    r"(?P<offset>[+-]\d+)?",
    re.ASCII,
)
_LONGEST = 100
TOO_LARGE: int = 10**_LONGEST
"""Stands for any number so far past every limit that it is not worth working out."""


def value(token: str) -> int:
    """The number that `token` spells. An error has only a code: the caller adds the rest."""
    if token.isascii() and token.isdigit():
        token = token.lstrip("0") or "0"
        return int(token) if len(token) <= _LONGEST else TOO_LARGE
    if len(token) > _LONGEST:
        raise InputError("not_a_number")
    if _POINT_OR_THOUSANDS.fullmatch(token):
        raise InputError("point_or_thousands")
    if _GROUPED.fullmatch(token):
        token = re.sub("[_']", "", token)
    token = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", token).translate(_SUPERSCRIPTS)
    numeral = _NUMERAL.fullmatch(token.lower().replace("**", "^"))
    # "1-5" is more likely a range than a difference, so only a power may have an offset.
    if not numeral or (numeral["offset"] and not (numeral["exponent"] or numeral["power"])):
        raise InputError("not_a_number")

    fraction = numeral["fraction"] or ""
    exponent = int(numeral["exponent"] or 0) - len(fraction)
    power = int(numeral["power"] or 1)
    if max(exponent, power) > _LONGEST:
        return TOO_LARGE
    numerator = int(numeral["whole"] + fraction) * 10 ** max(exponent, 0)
    base, rest = divmod(numerator, 10 ** min(max(-exponent, 0), 2 * _LONGEST))
    if rest:
        raise InputError("not_whole")
    magnitude: int = base**power
    return (-magnitude if numeral["sign"] == "-" else magnitude) + int(numeral["offset"] or 0)
