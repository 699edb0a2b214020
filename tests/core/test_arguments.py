"""The library, called with what a program has to hand."""

from fractions import Fraction
from itertools import repeat
from random import Random

import pytest

from gridcount import InputError, fill, minefield, mines, robots


def test_any_sequence_and_any_whole_number_will_do():
    assert mines.count(map(int, "121")) == mines.count([1.0, 2, True]) == 1
    assert mines.count(range(1, 3)) == mines.count([1, 2])
    assert mines.count(repeat(None, 40), mod=1e9 + 7) == 2**40 % (10**9 + 7)
    assert fill.count(2.0, 1e6, mod=1e9 + 7) == 86580552
    assert robots.count(3.0, 2.0, 2, mod=9937.0) == 268
    assert fill.completions(map(iter, [(1, None), (None, 0.0)])) == 3
    assert fill.violation(iter([range(2), (0, 0)])) == ("RD", "DR")
    assert fill.sample(2.0, 3.0, Random(1)) == fill.sample(2, 3, Random(1))
    assert robots.sample(2.0, Random(1), 2.0, 3.0) == robots.sample(2, Random(1), 2, 3)
    assert minefield.analyse(b"4x2x2\r\n1HHH\r\n1HHH", total=2.0).chance(0.0, 2) == Fraction(1, 4)


@pytest.mark.parametrize(
    ("call", "arguments", "code"),
    [
        *((mines.count, (clues,), "not_a_list") for clues in ("121", b"121", {1: 2}, {1}, 3, None)),
        (mines.count, ([[1], [2]],), "not_whole"),
        (mines.count, (repeat(1),), "out_of_range"),
        (fill.count, (2, 1e18), "rounded_float"),
        (fill.count, (2, "3"), "not_whole"),
        (fill.count, (2, 3, float("nan")), "not_whole"),
        (fill.completions, ([0, 1, 1, 0],), "not_a_list"),
        (fill.completions, ([[[0]]],), "fill.digit"),
        (fill.violation, (["01", "10"],), "not_a_list"),
        (fill.sample, (2, 2, 7), "not_a_generator"),
        (robots.sample, (2, None), "not_a_generator"),
        (minefield.analyse, ([[1, 10]],), "not_a_text"),
    ],
)
def test_anything_else_is_refused_in_words(call, arguments, code):
    with pytest.raises(InputError) as caught:
        call(*arguments)
    error = caught.value
    assert error.code == code
    assert error.message("zh-CN") == error.message("zh_TW") == error.message("zh") != str(error)
    assert error.message("fr") == error.message("en-GB") == str(error)
