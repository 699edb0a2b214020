"""Running a shape's generator in this process."""

import io
import random
import sys
from contextlib import redirect_stdout
from functools import cache
from unittest.mock import patch

from gridcount.problem.shapes import generator_for, read_shape

EVERY_FORM = """\
t 1..10
repeat t:
    n 1..2e5, k 1..n
    a[n] -1e9..1e9
    s string n a-z
    p permutation n
    tree n
    m 0..2e5
    graph n m
    grid n k .#
    repeat m:
        l 1..n, r l..n
"""


@cache
def _compiled(shape):
    return compile(generator_for(read_shape(shape)), "generator", "exec")


def made(shape, seed, *size):
    code, state = _compiled(shape), random.getstate()
    with patch.object(sys, "argv", ["", str(seed), *size]), redirect_stdout(io.StringIO()) as out:
        exec(code, {})
    random.setstate(state)
    return out.getvalue()


def rows(text):
    return [[int(word) for word in line.split()] for line in text.splitlines()]
