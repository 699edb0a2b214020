"""A shape's generator at full size beside a plain one, as programs that the page times."""

import re
from statistics import median
from time import perf_counter

from bench.common import table, timed_visit
from gridcount.problem.shapes import STYLES, generator_for, read_shape
from support.links import link
from support.problems import run

ROUNDS = 3
RANDOM_STYLE = 1
PLAIN = "from random import randint\nn = {}\nprint(n)\n"
INPUTS = {
    "a million numbers": (
        "n 1..1e6\na[n] 1..1e9",
        PLAIN.format(10**6) + "print(*[randint(1, 10**9) for _ in range(n)])",
    ),
    "a tree of 200,000 nodes": (
        "n 1..2e5\ntree n",
        PLAIN.format(200_000) + "for v in range(2, n + 1):\n    print(randint(1, v - 1), v)",
    ),
}
# Only beside a checker may a solution print so much.
ANY_OUTPUT = "import sys\nsys.exit(0)"


def milliseconds(visitor, program):
    visitor.fill("code", program)
    assert run(visitor) == "accepted"
    return int(re.search(r"(\d+) ms", visitor.get("[data-testid=test-row] .number"))[1])


def measure(browser, host):
    fields = {"checker": ANY_OUTPUT, "cases": '[{"input": "1", "output": "1"}]', "brute": ""}
    route = link("own/judge", **fields, generator="", timeLimit="20000", memoryLimit="256")
    rows = []
    with timed_visit(browser, host.url + route) as visitor:
        visitor.get(".cm-editor")
        for name, (shape, plain) in INPUTS.items():
            code = generator_for(read_shape(shape))
            styles = [f"import sys\nsys.argv = ['', '{s}', 'max']\n{code}" for s in range(STYLES)]
            rounds = [[milliseconds(visitor, p) for p in (plain, *styles)] for _ in range(ROUNDS)]
            peer, *ours = map(median, zip(*rounds, strict=True))
            times = (peer, ours[RANDOM_STYLE], max(ours))
            rows.append([name, *(f"{each:.0f}" for each in times), f"{max(ours) / peer:.2f}"])
        refusal = refusing(visitor)
    headings = ["input", "plain generator, ms", "shape, random, ms", "its slowest style", "× plain"]
    return f"{table(headings, rows)}\n\nA shape of 10⁹ numbers is refused in {refusal:.0f} ms."


def refusing(visitor):
    visitor.click("tab-stress")
    visitor.click("role-generator")
    visitor.get(".cm-editor")
    visitor.fill("code", "n 1..9")
    visitor.get("shape-fit")
    start = perf_counter()
    visitor.fill("code", "n 1e9..1e9\na[n] 1..9")
    visitor.reads("shape-fit", "the limit is 5,000,000")
    return 1000 * (perf_counter() - start)
