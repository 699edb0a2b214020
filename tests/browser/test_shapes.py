"""Describing the input in the page, in place of writing a generator."""

import json

from support.links import link

STATEMENT = "输入格式\n第一行 $n$，第二行 $a_i$。\n$1 \\le n \\le 2 \\times 10^5$，$a_i \\le 10^9$"
SHAPE = "n 1..2e5\na[n] -1e9..1e9\n"
READ = "n = int(input())\na = [*map(int, input().split())]\n"
MARKED = ".cm-line.at-fault"


def test_from_a_sample_to_a_shape_its_counterexample_and_its_code(at):
    programs = {"solution": READ + "print(max(0, *a))", "brute": READ + "print(max(a))"}
    cases = json.dumps([{"input": "3\n4 -7 2\n", "output": "4\n"}])
    visitor = at(link("own/stress", **programs, generator="", cases=cases, statement=STATEMENT))
    visitor.click("role-generator")
    visitor.get(".cm-editor")
    visitor.click("propose-shape")
    visitor.reads("shape-notes", "ranges of n, a were taken from the statement")
    visitor.reads("shape-fit", "Line 2, column 6: Replace the “?”")
    visitor.sees(MARKED, "a[n] ?..1e9")
    visitor.sees("code-language", "shape", "value")

    visitor.fill("code", SHAPE.replace("-1e9", "1"))
    visitor.sees("[data-testid=shape-misfit] mark", "-7")
    visitor.click("run-stress")
    visitor.reads("error", "line 2 of sample #1: “-7” is not a whole number in 1..1000000000")

    visitor.fill("code", SHAPE)
    visitor.reads("shape-fit", "fits the sample")
    assert not visitor.count(MARKED)
    visitor.click("shape-examples")
    [n], a = map(str.split, visitor.get("shape-example").replace("↵", "").strip().split("\n"))
    assert int(n) == len(a)
    visitor.click("run-stress")
    assert visitor.verdict() == "wrong_answer"
    assert visitor.get("counterexample").replace("↵", "").split() == ["1", "-1"]

    visitor.click("edit-as-code")
    visitor.reads("code", "import random")
    visitor.sees("code-language", "python", "value")
    visitor.click("back-to-shape")
    visitor.reads("shape-fit", "fits the sample")
    visitor.click("role-brute")
    assert not visitor.count("option[value=shape]") and not visitor.count("shape")
