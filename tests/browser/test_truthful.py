"""The page reads what is pasted, and hands out nothing but the answer to what is asked."""

import re

import pytest

from support.links import link
from support.pasted import CASES, expected
from support.visitor import cell, eventually


@pytest.mark.full
@pytest.mark.parametrize("puzzle", ["mines", "fill", "robots", "minefield"])
def test_pasted_forms(at, puzzle):
    visitor = at(f"#/{puzzle}")
    for case in (case for case in CASES if case["puzzle"] == puzzle):
        visitor.fill("judge-input", case["input"])
        visitor.click("solve")
        visitor.settle()
        visitor.sees("answer" if "output" in case else "error", expected(case))


def is_disabled(visitor, target):
    return visitor.page.get_by_test_id(target).get_attribute("aria-disabled") == "true"


@pytest.mark.full
def test_an_old_count_cannot_be_copied_and_a_stopped_one_restarts(at):
    visitor = at(link("robots/solve", input="50", grid="1x3"))
    visitor.get("exact")
    assert not is_disabled(visitor, "exact-download")
    visitor.fill("judge-input", "700000")
    assert is_disabled(visitor, "exact-copy") and is_disabled(visitor, "exact-download")
    visitor.click("stop")
    visitor.get("exact-refused")
    visitor.click("solve")
    visitor.sees("exact", re.compile("…"))


def test_explore_exports_only_the_table_asked_for(at):
    visitor = at(link("robots/explore", grid="2x3"))
    visitor.get("recurrence")
    assert not visitor.count("tbody th button")
    with visitor.page.expect_download() as download:
        visitor.click("export")
    assert download.value.suggested_filename == "robots-2x3-table.csv"
    visitor.fill("table-rows", "1,100")
    visitor.reads("error", "1..100")
    assert is_disabled(visitor, "export") and is_disabled(visitor, "export-copy")


def test_a_code_is_found_within_a_message(at):
    visitor = at("#/mines")
    code = link("fill/solve", input="3 3")
    for message in (f"{code}。", f"看 #1：{code} see you at 5", f"({code[:30]}\n{code[30:]}) ok"):
        visitor.click("share")
        visitor.enter("open-code", message)
        visitor.sees("answer", "112")
        visitor.click("nav.puzzles a")
    visitor.click("share")
    for message, says in {"": "Paste a link", "see you": "no link", code[:-3]: "cut short"}.items():
        visitor.enter("open-code", message)
        visitor.reads("error", says)
    visitor.press("Escape")


def test_a_double_click_on_hint_only_shows_the_reason(at):
    visitor = at(link("mines/play", clues="1221", marks="0..."))
    visitor.get("standing")
    visitor.click("hint", click_count=2, delay=200)
    visitor.settle()
    assert visitor.get("reason") and is_disabled(visitor, "undo")


def test_blanks_taken_as_zero_are_drawn(at):
    visitor = at(link("fill/play", digits="..../1.11/..11/0..."))
    visitor.reads("standing", "0")
    eventually(lambda: visitor.count(".supposed") == 10)
    assert visitor.get(cell(0, 0)) == "0"
