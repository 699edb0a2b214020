"""Play and Explore."""

import re

import pytest

from support.calls import cli
from support.links import link
from support.visitor import cell, eventually


@pytest.mark.full
def test_a_new_strip_is_solved_by_hints(at):
    visitor = at(link("mines/play", size="8", level="hard"))
    visitor.reads("board", "?")
    for left in range(8, 0, -1):
        visitor.sees("standing", f"Correct so far. Cells left: {left}.")
        visitor.click("hint")
        visitor.sees("reason", re.compile("[Cc]lue"))
        visitor.click("hint")
    visitor.reads("standing", "Solved")
    for action, says in (("undo", "left: 1"), ("redo", "Solved"), ("reset", "left: 8")):
        visitor.click(action)
        visitor.reads("standing", says)


@pytest.mark.full
def test_a_grid_is_filled_broken_and_filled_at_random(at):
    visitor = at(link("fill/play", digits="../.."))
    visitor.sees("remaining", "12")
    visitor.click(cell(0, 1))
    visitor.sees("remaining", "4")
    assert visitor.get("[data-testid=board] .forced", "data-cell") == "1,0"
    for row, col in ((0, 0), (1, 1), (1, 0)):
        visitor.click(cell(row, col))
    visitor.reads("standing", "the filling is valid")
    visitor.click(cell(1, 0))
    visitor.sees("remaining", "0")
    assert visitor.page.locator(".comparison .marked").all_inner_texts() == ["R", "D", "1", "0"]
    assert visitor.count("[data-testid=board] polyline") == 2
    visitor.reload()
    visitor.get("witness")

    visitor.enter("n", "12")
    visitor.enter("m", "12")
    visitor.click("random")
    visitor.sees("remaining", "1")
    visitor.reads("standing", "the filling is valid")


@pytest.mark.full
def test_the_robots_are_moved_to_the_end_and_then_dance(at):
    visitor = at(link("robots/play", steps="1"))
    for ways, place in (("9", (0, 1)), ("3", (1, 1)), ("1", (0, 0)), ("1", (1, 0))):
        visitor.sees("remaining", ways)
        visitor.settle()
        visitor.click(cell(*place))
    visitor.reads("standing", "This dance counts")

    for field, text in {"rows": "4", "columns": "5", "steps": "2"}.items():
        visitor.enter(field, text)
    visitor.click("dance")
    visitor.sees("step-count", "3 / 3")
    spots = "() => [...document.querySelectorAll('.robot')].map((robot) => robot.style.cssText)"
    assert (
        all("--size: 0.58" in spot for spot in visitor.js(spots)) and visitor.count(".robot") == 20
    )


def test_a_table_its_recurrence_its_exports_and_a_cell(at):
    visitor = at("#/fill/explore")
    visitor.fill("table-rows", "3..6")
    visitor.sees(cell(1, 5, "table"), "8064×3")
    visitor.click(cell(1, -1, "table"))
    visitor.reads("recurrence", "a(m) = 3·a(m−1), from m = 6 on.")
    visitor.reads("recurrence", "Confirmed on 6")
    assert visitor.count("[data-testid=plot] circle") == 12
    for form in ("csv", "markdown", "cpp", "python"):
        visitor.page.get_by_test_id("export-format").select_option(form)
        printed = cli("table", "fill", "--rows", "3..6", "--format", form).stdout
        assert visitor.download("export").decode() == printed
    visitor.click(cell(1, 4, "table"))
    visitor.sees("answer", "2688")
    eventually(lambda: visitor.read("judge-input", "value") == "4 5\n")
