import pytest

from gridcount.core.integers import brief, digits, percent


@pytest.mark.parametrize("exponent", [0, 1233, 1234, 4301, 50_000])
def test_digits_at_any_size(exponent):
    assert digits(10**exponent) == "1" + "0" * exponent
    assert digits(10 ** (exponent + 1) - 1) == "9" * (exponent + 1)


def test_digits_match_str():
    assert digits(7**5000) == str(7**5000)


def test_brief():
    assert [brief(n) for n in (999_999, 10**6, 9_990_000, 2**1000)] == [
        "999999",
        "≈1.0e6",
        "≈1.0e7",
        "≈1.1e301",
    ]


def test_only_certainty_is_0_or_100_per_cent():
    parts = (0, 1, 500, 999, 1000)
    assert [percent(part, 1000) for part in parts] == ["0", "<1", "50", ">99", "100"]
