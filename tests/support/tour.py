"""A walk through every view of the page, and the states of each that look different."""

import json
from pathlib import Path

from support.cpp_programs import CASES
from support.grading import ADDING, at_rest, hand_in, mark
from support.links import link
from support.programs import PUZZLES, right
from support.statements import ATCODER

WRONG_EXAMPLE = "[data-testid=presets] button:last-child"
KEPT_PROBLEM = Path(__file__).parents[1] / "frozen/problem-v1-kept.json"
FIELD = "1.4x3x2.r.7.Bg.g.B"
ARRAY, LONG = "n 1..999\na[n] 1..9", "assert int(input()) < 900"

STOPS = {
    "mines impossible": (link("mines/solve", input="7\n1 2 2 1 3 0 1"),),
    "mines long": (link("mines/solve", input="300\n" + "? " * 300, mod="1e9+7"),),
    "mines hint": (link("mines/play", clues="1221", marks="0..."), "hint"),
    "fill error": (link("fill/solve", input="3 x"), "solve"),
    "fill huge": (link("fill/solve", input="8 10^18"), "share"),
    "fill invalid": (link("fill/play", digits="010./100./110."),),
    "fill largest": (link("fill/play", digits="/".join(["." * 12] * 12)), "random"),
    "robots larger": (link("robots/solve", input="2 30", grid="3x3"),),
    "robots dance": (link("robots/play", rowCount="4", columnCount="5", dance="1"),),
    "accepted": (link("fill/check", code=right("fill", "py")), "run-check"),
    "crashed": (link("robots/check", code="print(1 // 0)"), "run-check"),
    "minefield conflict": (link("minefield/solve", input="4x2x2\n1H3H\n2HHH"),),
    "minefield chance": (link("minefield/solve", input="4x2x2\n1HHH\n1HHH", cell="0,2"),),
    "minefield game": (link("minefield/play", game=FIELD, chances="1"),),
    "earlier work": (link("fill/check", code="print(1)"), "keep", WRONG_EXAMPLE, "earlier"),
    "bad link": ("#/fill/solve/v1",),
    "compile error": (link("fill/check", code=CASES["undeclared"].source), "run-check"),
    "warned": (link("fill/check", code=CASES["harmless overflow"].source), "run-once"),
    "own wrong": (link("own/stress"), "run-stress"),
    "own statement": (link("own/start", statement=ATCODER),),
    "own rows": (link("own/judge", solution="print(3)"), "run-judge", "[data-testid=test-row] > *"),
    "own fault": (link("own/stress", generator="print(1 // 0)"), "run-stress"),
    "own large": (
        link("own/stress", brute="", cases="", solution=LONG, generator=ARRAY),
        "run-stress",
    ),
    "own table": (json.loads(KEPT_PROBLEM.read_text(encoding="utf-8"))["link"],),
    **{f"{p} wrong": (f"#/{p}/check", WRONG_EXAMPLE, "run-check") for p in PUZZLES},
}


def tour(visitor, address):
    """Yields the name of each state once it is on screen. Needs the page to be open."""
    for puzzle in _each(visitor, "nav.puzzles a"):
        for tab in _each(visitor, "nav.tabs a"):
            yield f"{puzzle} {tab}"
            for chapter in _each(visitor, "[data-testid^=chapter-]"):
                yield f"{puzzle} {chapter}"
    for name, (route, *clicks) in STOPS.items():
        visitor.open(address + route)
        visitor.settle()
        for target in clicks:
            visitor.click(target)
            if target == "run-once":
                visitor.get("trial-verdict")
            elif target.startswith("run-"):
                visitor.verdict()
            visitor.settle()
        yield name
        if {"share", "earlier"} & {*clicks}:
            visitor.press("Escape")
    yield from _grading(visitor, address)


def _grading(visitor, address):
    visitor.open(address + "#/own/grade")
    hand_in(visitor, ADDING)
    visitor.click("strict-files")
    at_rest(visitor)
    yield "roll"
    mark(visitor)
    visitor.click("[data-student=bob] th button")
    yield "contest"
    visitor.click("[data-student=bob] [data-problem=add] button")
    yield "contest's problem"
    visitor.click("student-link")
    visitor.get("returned-verdict")
    yield "returned"
    visitor.page.go_back()
    visitor.choose_file("class-files", "mul.py", b"print(1)")
    visitor.get("question")
    yield "question"


def _each(visitor, selector):
    visitor.settle()
    for control in visitor.page.locator(selector).all():
        control.click()
        visitor.settle()
        yield control.get_attribute("data-testid").partition("-")[2]
