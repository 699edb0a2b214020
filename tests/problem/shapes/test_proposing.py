"""A shape is proposed from the samples, and its ranges are read from the statement."""

import json

import pytest

from gridcount.core.errors import InputError
from gridcount.problem.shapes import read_shape
from gridcount.problem.shapes.expressions import as_python
from gridcount.problem.shapes.model import Array, Choice, Line, Number, Repeat, Text
from gridcount.problem.shapes.proposing import proposed
from gridcount.problem.shapes.views import propose
from support.known_problems import KNOWN

NOT_PROPOSED = ["Luogu P1433 cheese"]


def outline_of(text):
    """Its lines, blocks and lengths, without names, ranges, alphabets or a graph's options."""
    order = []

    def length(expression):
        return as_python(expression, lambda name: f"#{order.index(name)}")

    def item(each):
        if isinstance(each, Number):
            order.append(each.name)
            return "number" if each.is_shown else "length"
        if isinstance(each, str):
            order.append(None)
            return "number"
        size = length(each.length if isinstance(each, Array | Text) else each.nodes)
        return type(each), size, isinstance(each, Array) and each.is_distinct

    def part(each):
        if isinstance(each, Line):
            edges = each.graph and (length(each.graph.nodes), length(each.graph.edges))
            return edges, [*map(item, each.items)]
        if isinstance(each, Repeat):
            order.append(each.counter)
            return length(each.turns), [*map(part, each.body)]
        return [*map(part, each.body)] if isinstance(each, Choice) else None

    return [*map(part, read_shape(text.replace("?..?", "1..9")))]


def test_seventeen_known_problems_are_described_and_nineteen_rightly_proposed():
    def is_right(known):
        try:
            proposal = proposed(known.samples).text
        except InputError:
            return False
        return outline_of(proposal) == outline_of(known.shape or known.outline)

    assert (len(KNOWN), sum(bool(known.shape) for known in KNOWN.values())) == (20, 17)
    assert [name for name, known in KNOWN.items() if not is_right(known)] == NOT_PROPOSED


@pytest.mark.parametrize(
    ("samples", "shape"),
    [
        (["6\n010011\n"], "n ?..?\ns string n 01"),
        (["5\n1 1 2 2\n"], "n ?..?\na parents n"),
        (["2\n4 1 7 7\n", "1\n5 6\n"], "n ?..?\na[2*n] ?..?"),
        (["3\n0 1 5\n0 2 6\n"], "n ?..?\ntree n from 0, x ?..?"),
        (["3 3\n1 2\n2 1\n2 3\n"], "n ?..?, m ?..?\ngraph n m directed"),
        (["3\n2 7 9\n1 4\n3 5 5 6\n"], "n ?..?\nrepeat n:\n    x ?..?, a[x] ?..?"),
        (["2\n1\n3\n1 2\n1 3\n"], "t ?..?\nrepeat t:\n    n ?..?\n    tree n"),
        (
            ["2\n3\nabc\n2\nzz\n"],
            "t ?..?\nrepeat t:\n    n ?..?\n    s string n a-z",
        ),
        (
            ["4 2\n9 8 7 9\n1 3\n2 4\n"],
            "n ?..?, m ?..?\na[n] ?..?\nrepeat m:\n    x ?..?, y ?..?",
        ),
        (
            ["3\npush 4\npop\npush 7\n"],
            'n ?..?\nrepeat n:\n    one of:\n        "pop"\n        "push", x ?..?',
        ),
        # One sample alone would pass for an array.
        (["2\n5 9\n", "7\n1 2\n"], "n ?..?\nm ?..?, k ?..?"),
    ],
)
def test_other_forms_are_proposed(samples, shape):
    assert proposed(samples).text == shape + "\n"


@pytest.mark.parametrize(
    ("statement", "sample", "shape"),
    [
        (
            "## 输入格式\n第一行一个整数 $n$。第二行 $n$ 个整数 $a_i$。\n## 提示\n"
            "对于 $40\\%$ 的数据，$n \\le 2000$。对于 $100\\%$ 的数据，"
            "$1 \\leq n \\leq 2 \\times 10^5$，$|a_i| \\leq 10^{4}$。",
            "3\n1 -2 3\n",
            "n 1..2e5\na[n] -1e4..1e4",
        ),
        (
            "Input\nThe first line has a number t (1 ≤ t ≤ 10^4). A case is a line with n "
            "(1 ≤ n ≤ 200,000), and one with b_1, b_2, …, b_n (0 ≤ b_i < n). "
            "The sum of n over all test cases does not exceed 2⋅10^5.",
            "2\n2\n0 1\n3\n2 2 0\n",
            "t 1..1e4\nrepeat t:\n    n 1..200000\n    b[n] 0..n-1\nsum n <= 2e5",
        ),
        (
            "Constraints\n1 ≤ N, Q ≤ 10⁵\n1 ≤ A_i ≤ 10^9\n1 ≤ L_i ≤ R_i ≤ N\n"
            "Input\nN Q\nA_1 ... A_N\nL_1 R_1\n",
            "3 2\n5 5 6\n1 2\n2 3\n",
            "N 1..10⁵, Q 1..10⁵\nA[N] 1..1e9\nrepeat Q:\n    L 1..N, R L..N",
        ),
        (
            "输入格式\n第一行 n。接下来每行 u, v, w。\n2≤n≤1000，1≤u,v≤n，w≤100",
            "3\n1 2 7\n1 3 9\n",
            "n 2..1000\ntree n, w ?..100",
        ),
        ("Input\nA word s (1 ≤ |s| ≤ 100).", "hello\n", "s string 1..100 a-z"),
        # A power that was flattened by copying is never taken for 105.
        ("Input\nA number n (1≤n≤2⋅105).", "7\n", "n ?..?"),
        ("Input\nA number n (1≤n≤109).", "7\n", "n ?..?"),
        ("输入格式\n一个数 n。1≤n≤10 5。", "7\n", "n ?..?"),
        (
            "输入格式\nn 和 a。1≤n≤2×10 \r\n5\r\n ，∣a \ni\n\u200b\n ∣≤10 \n9\n 。",
            "3\n1 -2 3\n",
            "n 1..2e5\na[n] -1e9..1e9",
        ),
        ("Input\nn and m, with 1 ≤ n ≤ 9 and 1 ≤ n*m ≤ 50.", "7 2\n", "n ?..?, m ?..?"),
        # The sample disagrees.
        ("Input\nA number k (1 ≤ k ≤ 5).", "7\n", "n ?..?"),
    ],
)
def test_only_ranges_that_are_plainly_stated_are_filled_in(statement, sample, shape):
    reply = propose(json.dumps([{"input": sample, "output": "1"}]), statement)
    assert reply["text"] == shape + "\n"
    is_filled = any(character.isdigit() for character in shape)
    assert ("from the statement" in reply["notes"][0]["en"]) == is_filled


def test_a_kept_failure_is_no_sample_and_without_any_the_reason_is_given():
    cases = [{"input": "2\n4 5\n", "output": "9"}, {"input": "x\n", "output": ""}]
    assert propose(json.dumps(cases), "")["text"] == "n ?..?\na[n] ?..?\n"
    with pytest.raises(InputError, match="no sample yet"):
        propose("", "")
    with pytest.raises(InputError, match="No shape"):
        proposed(["1 2\n", "1\n2\n3 x\n"])
