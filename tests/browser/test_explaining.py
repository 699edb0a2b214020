"""Explain: every step in view, its programs, and presenting."""

import json
import re

import pytest

from support.calls import cli, value
from support.links import link
from support.marks import in_full
from support.visitor import cell, eventually

PROJECTOR, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 720}
LESSONS = [
    ("mines", {"input": "5\n1 1 ? 2 ?"}, "2"),
    ("fill", {"input": "4 5"}, "2688"),
    ("robots", {"input": "2"}, "633"),
]
HARD_LESSONS = [
    ("mines", {"input": "14\n1 2 2 2 1 1 1 2 2 2 1 1 1 1"}, "2"),
    ("mines", {"input": "1\n1"}, "1"),
    ("fill", {"input": "8 20"}, "268647247"),
    ("robots", {"input": "2", "grid": "3x3"}, "5747"),
    ("robots", {"input": "900", "grid": "2x3"}, "2040"),
]

# What is off the screen, or reaches out of a box that holds it, or is too small to read.
OUT_OF_VIEW = """() => {
    const faults = [];
    const inside = (part, whole) => part.left >= whole.left - 1 && part.right <= whole.right + 1
        && part.top >= whole.top - 1 && part.bottom <= whole.bottom + 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    // Only a phone may scroll a figure, and only one that is all text.
    const scrolls = innerWidth < 900 && document.querySelector(".fit.scrolls .whole-program");
    const drawn = scrolls ? ".fit" : "[data-testid=figure], [data-testid=figure] *";
    const parts = { [drawn]: ".figure", ".words *": ".words",
        "[data-testid=step-forward]": ".bar", ".chapters [aria-pressed=true]": ".chapters" };
    for (const [selector, holder] of Object.entries(parts)) {
        const whole = document.querySelector(holder).getBoundingClientRect();
        for (const part of document.querySelectorAll(selector)) {
            const box = part.getBoundingClientRect();
            if (box.width && !(inside(box, whole) && inside(box, screen)))
                faults.push(part.outerHTML.slice(0, 80));
        }
    }
    const figure = document.querySelector("[data-testid=figure]");
    for (const part of figure.querySelectorAll(":not(:has(*), :empty), [data-note]")) {
        const size = parseFloat(getComputedStyle(part).fontSize) * figure.style.scale;
        if (size < 9.9) faults.push(`${size} px: ${part.outerHTML.slice(0, 80)}`);
    }
    const { width, height } = figure.getBoundingClientRect();
    return Math.max(width, height) < 120 ? ["a tiny figure"] : faults.slice(0, 2);
}"""


def steps_of(visitor, forward=lambda visitor: visitor.click("step-forward")):
    """Yields the number of each step, once it is drawn."""
    steps = int(visitor.get("step-count").split("/")[1])
    for step in range(1, steps + 1):
        visitor.sees("step-count", f"{step} / {steps}")
        visitor.get("explanation")
        yield step
        if step < steps:
            forward(visitor)


@pytest.mark.full
@pytest.mark.parametrize(
    ("locale", "lessons"),
    [
        ("en", LESSONS),
        ("zh-CN", LESSONS),
        ("en", HARD_LESSONS),
        ("zh-CN", HARD_LESSONS),
    ],
)
def test_every_step_is_whole_and_in_view_with_its_words(new_visitor, host, locale, lessons):
    visitor = new_visitor(locale=locale, viewport=PROJECTOR)
    faults = {}
    for size in (PROJECTOR, PHONE):
        visitor.page.set_viewport_size(size)
        for puzzle, fields, answer in lessons:
            visitor.open(host.url + link(f"{puzzle}/explain", **fields))
            visitor.sees("judge-input", fields["input"], "value")
            visitor.settle()
            for step in steps_of(visitor):
                said = visitor.get(".stage")
                assert bool(re.search("[一-鿿]", said)) == (locale != "en")
                assert not re.search(r"undefined|NaN|null|\\[a-z]{2}|\{\w+\}", said)
                faults[puzzle, fields["input"], size["width"], step] = visitor.js(OUT_OF_VIEW)
            assert visitor.js("() => scrollY") == 0
            assert visitor.get("answer") == answer
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.full
def test_an_explanation_is_scrubbed_and_plays_by_itself(at):
    visitor = at(link("robots/explain"))
    visitor.fill("step-scrub", "3")
    visitor.reads("step-count", "4 /")
    visitor.click("step-back")
    visitor.reads("step-count", "3 /")
    visitor.click("step-play")
    visitor.reads("step-count", "5 /")


def test_a_step_lights_what_it_reads_and_writes_and_its_line(at):
    twelve = "12\n1 2 2 2 1 1 1 2 2 2 1 1"
    visitor = at(link("mines/explain", input=twelve, at="mine.8"))
    visitor.reads("result", "cell 9")
    assert visitor.count(f"{cell(0, 8, 'figure')} .lit") == 1
    assert visitor.count("[data-testid=figure] .cell .read") == 3
    visitor.sees("excerpt", "x[i + 1] = a[i] - x[i] - x[i - 1];")

    at(link("mines/explain", input="40\n" + "0 " * 40, at="empty.20"))
    visitor.reads("figure", "cells 12 to 23 of 40")
    at(link("mines/explain", input="1\n1")).reads("explanation", "one cell")
    at(link("fill/explain", input="8 20", at="answer.0")).reads("result", "modulo 1,000,000,007")
    at(link("robots/explain", grid="3x3", at="arrangements.0")).reads("on-square", "not your 3 × 3")
    at(link("robots/explain", at="walks.2")).sees("result", "1 + 1 + 1 = 3")
    at(link("robots/explain")).sees("result", "1 + 4 + 2 + 2 = 9")


@pytest.mark.full
@pytest.mark.parametrize("chinese", [True, False])
@pytest.mark.parametrize(
    ("puzzle", "step", "shown"),
    [
        ("mines", "program.0", "reference-cpp"),
        ("mines", "program.1", "reference-python"),
        ("mines", "program.2", "reference-cpp"),
        ("fill", "program.0", "reference-cpp"),
        ("fill", "program.1", "reference-python"),
        ("robots", "program.0", "reference-cpp"),
        ("robots", "program.1", "reference-python"),
        ("fill", "table.0", "search-cpp"),
    ],
)
def test_each_program_is_judged_as_the_page_says(
    at, request, tmp_path, chinese, puzzle, step, shown
):
    visitor = at(link(f"{puzzle}/explain", at=step))
    if chinese:
        visitor.click("language")
        request.addfinalizer(lambda: visitor.click("language"))
    text = eventually(lambda: visitor.read(shown), lambda s: s and s.isascii() != chinese)
    source = tmp_path / ("a.cpp" if shown.endswith("cpp") else "a.py")
    source.write_text(text, encoding="utf-8")
    report = json.loads(cli("check", puzzle, source, "--json").stdout)
    if shown == "search-cpp":
        stages = value("fill", "explain", text="2 2", at="scores.0")["stages"]
        assert [each["score"] for each in report["subtasks"]] == stages["search"]
        assert [sum(points) for points in stages.values()] == [20, 35, 80, 100]
    else:
        assert report["verdict"] == "accepted"


@pytest.mark.full
def test_a_program_runs_in_check_and_keeps_the_visitors_own(at):
    visitor = at(link("fill/check", code="print('mine')", trial="7 7"))
    visitor.click("keep")
    visitor.click("tab-explain")
    visitor.click("chapter-program")
    visitor.click("step-forward")
    visitor.get("reference-python")
    visitor.click("run-in-check")
    assert visitor.verdict() == "accepted" and visitor.get("trial-input", "value") == "7 7"
    visitor.click("earlier")
    visitor.reads(".earlier", "print('mine')")


@pytest.mark.full
def test_the_search_and_the_next_problem_open_in_your_problem(at):
    visitor = at(link("mines/explain", at="next.0"))
    visitor.click("open-in-own")
    visitor.sees("problem-name", "Kings at peace (SCOI 2005)", "value")
    at(link("fill/explain", at="table.0")).click("open-in-own")
    visitor.click("run-tabulate")
    visitor.reads("recurrence", "a(m) = 3·a(m−1), from m = 6 on.")
    visitor.reads(cell(3, 4, "table"), "2688")


def test_presenting_steps_by_clicker_and_keeps_a_result_back(at):
    visitor = at(link("robots/explain"))
    visitor.click("present")
    eventually(lambda: not visitor.page.locator("header").is_visible())
    size = "() => parseFloat(getComputedStyle(document.querySelector('.words p')).fontSize)"
    assert visitor.js(size) >= 24
    keys = {"PageDown": 2, "ArrowRight": 3, "Space": 4, "PageUp": 3, "ArrowLeft": 2, "ArrowUp": 1}
    for key, step in keys.items():
        visitor.press(key)
        visitor.reads("step-count", f"{step} /")

    result = visitor.page.get_by_test_id("result")
    visitor.click("withhold")
    result.wait_for(state="hidden")
    eventually(lambda: not visitor.count(":focus"))
    visitor.press("Space")
    result.wait_for(state="visible")
    visitor.reads("step-count", "1 /")
    visitor.press("Space")
    visitor.reads("step-count", "2 /")

    visitor.press("Escape")
    visitor.page.locator("header").wait_for(state="visible")
    assert visitor.read(":focus", "data-testid") == "present"


@pytest.mark.parametrize("locale", [in_full("en"), in_full("zh-CN")])
def test_every_step_fits_a_projector_when_presented(new_visitor, host, locale):
    visitor = new_visitor(locale=locale, viewport=PROJECTOR)
    for puzzle, fields, _ in LESSONS:
        visitor.open(host.url + link(f"{puzzle}/explain", **fields))
        visitor.sees("judge-input", fields["input"], "value")
        visitor.click("present")
        for step in steps_of(visitor, lambda visitor: visitor.press("PageDown")):
            assert not visitor.js(OUT_OF_VIEW), (puzzle, step)


@pytest.mark.parametrize(
    ("route", "target", "moved"),
    [
        (link("mines/play", clues="1221", marks="011."), "reason", "cell 4"),
        (link("fill/play", digits="00/0."), "standing", "the filling is valid"),
        (link("robots/play"), "step-count", "1 / 3"),
        (link("minefield/play", width="3", height="3", mines="0"), "standing", "You win"),
        (link("minefield/explain", input="4x2x2\n1HHH\n1HHH", cell="0,1"), "chance", "column 3"),
    ],
    ids=["mines", "fill", "robots", "minefield", "minefield explain"],
)
def test_a_clicker_moves_a_presented_board_on(at, route, target, moved):
    visitor = at(route)
    visitor.get("board", "role")
    visitor.settle()
    visitor.click("present")
    visitor.press("PageDown")
    visitor.reads(target, moved)
    assert visitor.js("() => document.documentElement.scrollHeight <= innerHeight")
    visitor.press("Escape")


@pytest.mark.full
@pytest.mark.parametrize("size", [(9, 9, 10), (16, 16, 40), (9, 30, 30)], ids=str)
def test_a_presented_minefield_fits_a_projector(at, size):
    width, height, mines = size
    new = value("minefield", "new_game", width=width, height=height, mines=mines, seed=1)
    game = value("minefield", "move", game=new["game"], action="open", row=4, col=4)
    for route in (
        link("minefield/play", game=game["game"], chances="1"),
        link("minefield/explain", input=game["text"]),
    ):
        visitor = at(route)
        assert visitor.page.viewport_size == PROJECTOR
        visitor.get(".cell.chance", "className")
        visitor.click("present")
        visitor.settle()
        assert visitor.js("() => document.documentElement.scrollHeight <= innerHeight")
        visitor.press("Escape")
