"""Berlekamp and Massey's method, beside a search through every rule."""

from itertools import product
from operator import mul

import pytest

from gridcount.laws.algebra import least_orders


def least_order(terms, prime):
    for order in range(len(terms) + 1):
        for rule in product(range(prime), repeat=order):
            sums = (sum(map(mul, rule, terms[at : at + order])) for at in range(len(terms) - order))
            if tuple(each % prime for each in sums) == terms[order:]:
                return order
    raise AssertionError("a rule as long as the terms always fits")


@pytest.mark.parametrize(("prime", "length"), [(2, 8), (3, 5)])
def test_every_short_sequence_has_the_least_orders_that_a_search_finds(prime, length):
    for terms in product(range(prime), repeat=length):
        searched = [least_order(terms[:end], prime) for end in range(1, length + 1)]
        assert least_orders(terms, prime) == searched, terms
