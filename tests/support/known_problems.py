"""Twenty well-known problems. The samples and the shapes are model-written.

Each has the shape that describes it, or None with the reason why none can. `outline` is the right
proposal, in the form that `outline_of` gives, where that is not simply the shape's own.
"""

from typing import NamedTuple


class Known(NamedTuple):
    shape: str | None
    samples: tuple[str, ...]
    outline: str | None = None


KNOWN = {
    "Luogu P1001 A+B": Known("a -1e9..1e9, b -1e9..1e9", ("17 -5\n",)),
    "Luogu P1048 herbs": Known(
        "T 1..1000, M 1..100\nrepeat M:\n    time 1..100, worth 1..100",
        ("50 4\n31 9\n20 6\n25 7\n60 80\n",),
    ),
    "Luogu P1115 largest subarray": Known("n 1..2e5\na[n] -1e4..1e4", ("6\n3 -5 4 -1 6 -2\n",)),
    "Luogu P1908 inversions": Known("n 1..5e5\na[n] 1..1e9", ("5\n4 9 1 7 4\n",)),
    "Luogu P3372 segment tree": Known(
        "n 1..1e5, m 1..1e5\na[n] 1..1e4\nrepeat m:\n    one of:\n"
        "        1, x 1..n, y x..n, k 1..1e4\n        2, x 1..n, y x..n",
        ("6 4\n3 1 8 2 2 7\n2 1 6\n1 2 5 10\n1 4 4 3\n2 3 5\n",),
    ),
    "Luogu P3367 union and find": Known(
        "n 1..2e5, m 1..1e6\nrepeat m:\n    z 1..2, x 1..n, y 1..n",
        ("5 6\n1 1 3\n2 3 1\n2 4 5\n1 5 4\n1 3 4\n2 1 5\n",),
    ),
    "Luogu P4779 shortest paths": Known(
        "n 1..1e5, m 1..2e5, 1\ngraph n m directed rooted loops multi, w 0..5000",
        ("5 7 1\n1 2 4\n1 3 1\n3 2 2\n2 4 6\n3 5 9\n4 5 1\n5 1 3\n",),
    ),
    "Luogu P3366 spanning tree": Known(
        "n 1..5000, m 1..2e5\ngraph n m loops multi, z 1..1e4",
        ("5 6\n1 2 7\n2 3 1\n3 1 4\n3 4 2\n4 5 8\n2 5 6\n",),
    ),
    "Luogu P3379 common ancestor": Known(
        "n 1..5e5, m 1..5e5, s 1..n\ntree n\nrepeat m:\n    a 1..n, b 1..n",
        ("6 3 2\n2 1\n3 2\n4 3\n3 5\n6 1\n4 5\n6 4\n1 6\n",),
    ),
    # Each edge has the child first, and any node may be the root.
    "Luogu P1352 party": Known(
        None,
        ("5\n3\n-1\n4\n2\n6\n1 2\n3 2\n2 5\n4 5\n",),
        "n 1..9\nrepeat n:\n    r 1..9\ntree n",
    ),
    "Luogu P1439 two permutations": Known(
        "n 1..1e5\np permutation n\nq permutation n", ("6\n2 6 1 4 3 5\n6 1 2 3 5 4\n",)
    ),
    "Luogu P1216 number triangle": Known(
        "r 1..1000\nrepeat r as i:\n    a[i] 0..100", ("4\n5\n1 9\n6 2 3\n0 8 4 7\n",)
    ),
    "Luogu P1596 lakes": Known(
        "n 1..100, m 1..100\ngrid n m W.", ("4 6\nWW...W\n.W..W.\n......\nW..WW.\n",)
    ),
    "Luogu P3375 string matching": Known(
        "s string 1..1e6 A-Z\nt string 1..1e6 A-Z", ("CDCDCE\nCDC\n",)
    ),
    "Luogu P1434 skiing": Known(
        "r 1..100, c 1..100\nrepeat r:\n    h[c] 0..1e4", ("3 4\n1 2 3 4\n10 11 12 5\n9 8 7 6\n",)
    ),
    # Its coordinates are real numbers.
    "Luogu P1433 cheese": Known(
        None, ("3\n1.5 2\n-3 0.25\n4 4\n",), "n 1..9\nrepeat n:\n    x 1..9, y 1..9"
    ),
    "Codeforces 71A long words": Known(
        "n 1..100\nrepeat n:\n    w string 1..100 a-z", ("3\ncat\nresponsibility\nthroughout\n",)
    ),
    "Codeforces 1520D same differences": Known(
        "t 1..1e4\nrepeat t:\n    n 1..2e5\n    a[n] 1..n\nsum n <= 2e5",
        ("3\n5\n2 3 1 5 5\n1\n1\n4\n4 2 3 3\n",),
    ),
    "AtCoder DP G longest path": Known(
        "n 2..1e5, m 1..1e5\ngraph n m directed acyclic",
        ("5 4\n2 1\n2 3\n1 3\n3 5\n", "4 2\n4 1\n2 3\n"),
    ),
    # Its first and last cells must be free.
    "AtCoder DP H grid paths": Known(
        None, ("3 5\n..#..\n.....\n#..#.\n", "2 2\n.#\n#.\n"), "h 2..9, w 2..9\ngrid h w .#"
    ),
}
