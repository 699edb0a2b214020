"""The built-in comparisons, against a twin that splits both texts whole."""

import re
import time
import tracemalloc
from fractions import Fraction
from random import Random

import pytest

from gridcount import InputError
from gridcount.problem import comparing
from gridcount.problem.comparing import read_comparison

WAYS = ["lines", "tokens", "line-tokens", "0.1", "line-tokens,0.1"]
WAYS += [f"{way},ignore-case" for way in WAYS]
PIECES = [*"01a A.é É\n\n\t\r\xa0-", "10", "11", "1.1", "0.9", "1e1", "\ud800", "?"]


def is_right(way, output, expected):
    return read_comparison(way).difference(output, expected) is None


def naive_units(comparison, text):
    text = text.rstrip(" \t\r\n")
    if comparison.ignores_case:
        text = re.sub("[A-Z]", lambda letter: letter[0].lower(), text)
    if comparison.unit == "lines":
        return [line.rstrip(" \t\r") for line in text.split("\n")] if text else []
    return re.findall(r"[^ \t\r\n]+" + ("|\n" if comparison.unit == "line-tokens" else ""), text)


def naive_is_near(got, wanted, tolerance):
    number = r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,4})?"
    if not (tolerance and re.fullmatch(number, got) and re.fullmatch(number, wanted)):
        return got == wanted
    if re.fullmatch(r"[+-]?\d+ [+-]?\d+", f"{got} {wanted}"):
        return int(got) == int(wanted)
    allowed = Fraction(tolerance) * max(abs(Fraction(wanted)), 1)
    return abs(Fraction(got) - Fraction(wanted)) <= allowed


def naive_first_wrong(comparison, output, expected):
    ours, theirs = naive_units(comparison, output), naive_units(comparison, expected)
    for index, (got, wanted) in enumerate(zip(ours, theirs, strict=False)):
        if not naive_is_near(got, wanted, comparison.tolerance):
            return index
    return None if len(ours) == len(theirs) else min(len(ours), len(theirs))


def near_copies(random):
    pieces = random.choices(PIECES, k=random.randrange(14))
    expected = "".join(pieces)
    for _ in range(random.randrange(3)):
        at = random.randint(0, len(pieces))
        pieces[at : at + random.randrange(2)] = random.choices(PIECES, k=random.randrange(2))
    return "".join(pieces), expected


@pytest.mark.parametrize("block", [1, 3, 64])
@pytest.mark.parametrize("way", WAYS)
def test_the_verdict_and_the_place_are_those_of_a_naive_twin(way, block, monkeypatch):
    monkeypatch.setattr(comparing, "_BLOCK", block)
    comparison, random = read_comparison(way), Random(block)
    for _ in range(600):
        output, expected = near_copies(random)
        index = naive_first_wrong(comparison, output, expected)
        difference = comparison.difference(output, expected)
        assert (difference is None) == (index is None), (output, expected)
        if difference is None:
            continue
        for text, excerpt in ((output, difference["actual"]), (expected, difference["expected"])):
            lines = text.split("\n")[: excerpt["line"] - 1]
            at = sum(len(line) + 1 for line in lines) + excerpt["column"] - 1
            assert text[at:].startswith(excerpt["marked"] + excerpt["after"].rstrip("…"))
            assert text[:at].endswith(excerpt["before"].lstrip("…"))
            if index >= len(naive_units(comparison, text)):
                assert not text[at:].strip(" \t\r\n")
            elif comparison.unit == "lines":
                assert excerpt["line"] == index + 1
            else:
                assert len(naive_units(comparison, text[:at] + " x")) == index + 1


@pytest.mark.parametrize(
    ("output", "expected", "accepted_by"),
    [
        ("1 2 \r\n\n", "1 2\n", {"lines", "line-tokens", "tokens", "1e-6"}),
        ("1  2", "1 2", {"line-tokens", "tokens", "1e-6"}),
        ("1\n2", "1 2", {"tokens", "1e-6"}),
        ("0.3333333", "0.33333333333", {"1e-6"}),
        ("1000000.5", "1000000", {"1e-6"}),
        ("0.33334", "0.33333", set()),
        ("nan", "1", set()),
        ("1e999", "2e999", set()),
        ("1", "1 2", set()),
        ("YES", "Yes", set()),
    ],
)
def test_the_ways_to_compare(output, expected, accepted_by):
    ways = ("lines", "line-tokens", "tokens", "1e-6")
    assert {way for way in ways if is_right(way, output, expected)} == accepted_by


def test_a_tolerance_is_inclusive():
    assert is_right("1e-6", "0.100001 0.099999 2000.002", "0.1 0.1 2000")
    assert not is_right("1e-6", "0.1000010000000000001", "0.1")
    assert not is_right("1e-6", "2000.0020001", "2000")


def test_a_tolerance_never_lets_one_integer_pass_for_another():
    assert not is_right("1e-6", "1000000007", "1000000008")
    assert not is_right("0.5", "9" * 5000, "9" * 4999 + "8")
    assert is_right("1e-6", "+7 -0", "7 0")


def test_a_vast_number_neither_overflows_nor_stalls():
    digits = "1" * 1_100_000
    assert not is_right("1e-6", digits + "x", "1.5")
    assert not is_right("1e-6", digits + ".5", "1.5")
    assert is_right("1e-6", digits + ".5", digits + ".6")


@pytest.mark.parametrize("way", ["lines", "tokens", "line-tokens"])
def test_the_first_difference_is_marked_however_deep(way):
    expected = ("1 " * 2000 + "1\n") * 200
    for output in (expected, expected.replace("\n", " \n", 1)):
        difference = read_comparison(way).difference(output[:-4] + "77 1\n", expected)
        actual = difference["actual"]
        assert (actual["marked"], actual["line"], actual["column"]) == ("77", 200, 3999)
        assert difference["expected"]["marked"] == "1" and len(actual["before"]) < 200


@pytest.mark.full
@pytest.mark.parametrize("way", ["lines", "tokens", "line-tokens", "1e-6"])
@pytest.mark.parametrize("blank", ["\n", " "])
def test_64_megabytes_that_differ_at_the_end(way, blank):
    size = 64 * 2**20
    expected = f"123{blank}" * (size // 4)
    output = expected[:-2] + "4\n"
    tracemalloc.start()
    started = time.process_time()
    try:
        difference = read_comparison(way).difference(output, expected)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (difference["actual"]["marked"], difference["expected"]["marked"]) == ("124", "123")
    # A list of the words would take ten times the size, for each text.
    assert peak < 4.5 * size
    assert time.process_time() - started < 5


@pytest.mark.parametrize("way", [*WAYS, "10^-6", "1E-9"])
def test_a_comparison_reads_back_as_it_is_spelled(way):
    comparison = read_comparison(way)
    assert read_comparison(comparison.spelled()) == comparison


@pytest.mark.parametrize("way", ["2", "0", "-0.1", "words", "lines,tokens", "lines,0.1", "0.1,0.2"])
def test_no_way_to_compare(way):
    with pytest.raises(InputError) as caught:
        read_comparison(way)
    assert caught.value.code == "problem.comparison"
