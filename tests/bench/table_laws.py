"""The law of a 20 x 20 table in the page, which must be found or given up within 2 s."""

from math import comb, gcd
from random import Random

from bench.common import table, timed_visit
from bench.own import GUESS
from gridcount import fill
from support import tables

SIDE = 20


def pasted(law, changed=None):
    places = range(1, SIDE + 1)
    cells = tables.cells_of(law, SIDE, SIDE)
    if changed:
        cells[changed] += 1
    rows = (",".join(map(str, [n, *(cells[n, m] for m in places)])) for n in places)
    return "\n".join([",".join(["n", *(f"m={m}" for m in places)]), *rows])


def cases():
    """By name: the text, and whether it has a law. Neighbours must read differently."""
    rng = Random(1)
    yield "noise of 9 digits", pasted(lambda _n, _m: rng.randrange(10**9)), False
    yield "C(n+m, n)", pasted(lambda n, m: comb(n + m, n)), True
    yield "gcd(n, m)", pasted(gcd), False
    yield "the filling game", pasted(fill.count), True
    yield "the filling game, one cell changed", pasted(fill.count, (7, 12)), False
    yield "a cell from its neighbours", pasted(tables.neighbours(rng)), True
    yield "polynomials by region, one cell changed", pasted(tables.regions(rng), (20, 7)), False
    yield "words with a period", pasted(tables.words(rng)), True
    yield "noise of 2,000 digits", pasted(lambda _n, _m: rng.randrange(10**2000)), False


def measure(browser, host):
    rows = []
    with timed_visit(browser, host.url + "#/own/guess") as visitor:
        visitor.fill("judge-input", "1 2 3 4 5 6 7 8")
        visitor.reads("recurrence", "a(n) = n")
        for name, text, has_law in cases():
            milliseconds = visitor.js(GUESS, text)
            assert visitor.get("recurrence").startswith("A guess") == has_law, name
            rows.append([name, "a law" if has_law else "none", f"{milliseconds:.0f}"])
    return table([f"{SIDE} x {SIDE} cells of", "finds", "ms"], rows)
