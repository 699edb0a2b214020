"""How soon the page answers a move, an edit or a check."""

from random import Random
from statistics import median

from bench.common import table, timed_visit
from minefield import boards
from support.calls import value
from support.links import link
from support.programs import PUZZLES, WRONG, right
from support.visitor import cell, css

MOVES = 21
CHECKS = 3

MOVE = """async ([target, type, result]) => {
    const start = performance.now();
    document.querySelector(target).dispatchEvent(new MouseEvent(type, { bubbles: true }));
    const busy = () => text("[data-testid=activity][data-phase=working]") !== null;
    await new Promise((next) => { drawn(() => busy() && (next(), true)) });
    return (await drawn(() => !busy() && text(result) !== null)) - start;
}"""
CHECK = """async (result) => {
    const start = performance.now();
    document.querySelector("[data-testid=run-check]").click();
    return (await drawn(() => text(result) !== null)) - start;
}"""


def moves():
    """By name: the link, the cells to act on, the kind of click, and what must be up to date."""
    clues = value("mines", "deal", size=60, level="hard", seed=1)["clues"]
    strip = link("mines/play", clues=clues, marks="." * 60)
    yield "mines Play, 60 cells", strip, [(0, k) for k in range(MOVES)], "click", "standing"
    grid = link("fill/play", digits="/".join(["." * 12] * 12))
    yield (
        "fill Play, 12 × 12",
        grid,
        [(11 - k % 12, k // 12) for k in range(MOVES)],
        "click",
        "remaining",
    )
    broken = link("fill/play", digits="/".join(["0" * 12] * 10 + ["0" * 11 + "1", "0" * 12]))
    yield "fill Play, 12 × 12, invalid", broken, [(0, 0)] * MOVES, "click", "witness"
    board = link("robots/play", rowCount="3", columnCount="4", steps="20")
    yield (
        "robots Play, 3 × 4, 20 steps",
        board,
        [divmod(k % 12, 4) for k in range(MOVES)],
        "click",
        "remaining",
    )
    for file in sorted(boards.POSITIONS.glob("expert-*.mine")):
        rows = file.read_text().split()[1:]
        hidden = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "H"]
        position = link("minefield/solve", input=file.read_text(), flags="")
        yield (
            f"minefield edit, {file.stem}",
            position,
            Random(0).choices(hidden, k=MOVES),
            "contextmenu",
            "board",
        )


def time_moves(browser, host):
    for name, fragment, cells, kind, result in moves():
        with timed_visit(browser, host.url + fragment) as visitor:
            visitor.settle()
            times = []
            for place in cells:
                times.append(visitor.js(MOVE, [cell(*place), kind, css(result)]))
                if kind == "contextmenu":
                    visitor.click("undo")
                visitor.settle()
        yield name, times


def time_checks(browser, host):
    def check(puzzle, code, result):
        with timed_visit(browser, host.url + link(f"{puzzle}/check", code=code)) as visitor:
            visitor.settle()
            return visitor.js(CHECK, result)

    for puzzle in PUZZLES:
        code, accepted = right(puzzle, "py"), "[data-verdict=accepted][data-phase=done]"
        yield (
            f"{puzzle}, full check of Python",
            [check(puzzle, code, accepted) for _ in range(CHECKS)],
        )
        code = next(wrong for wrong in WRONG if wrong.puzzle == puzzle).source("py")
        times = [check(puzzle, code, css("counterexample")) for _ in range(CHECKS)]
        yield f"{puzzle}, counterexample in Python", times


def measure(browser, host):
    timings = [*time_moves(browser, host), *time_checks(browser, host)]
    rows = [[name, f"{median(times):,.0f}", f"{max(times):,.0f}"] for name, times in timings]
    return table(["action", "median, ms", "slowest, ms"], rows)
