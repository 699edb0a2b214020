"""A visitor's work is never lost: each way that it could be."""

import json
import re

import pytest

from support.links import link
from support.visitor import PlaywrightVisitor, cell, eventually

PRESET = "[data-testid=presets] button"
FILL_STORAGE = """() => { for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`other ${key++}`, "x".repeat(size)) } catch { size /= 2 }
} }"""


def saved(visitor, key):
    return visitor.js("(key) => localStorage.getItem(`gridcount.v1.${key}`)", key)


def earlier(visitor):
    """The list of earlier work, as the visitor sees it."""
    visitor.click("earlier")
    visitor.get(".panel")
    texts = visitor.page.locator("[data-testid=earlier-item] pre").all_text_contents()
    visitor.click(".panel .spread button")
    return texts


def restore_latest(visitor):
    visitor.click("earlier")
    visitor.click("restore")


def type_more(visitor, target, text):
    visitor.click(target)
    visitor.press("Control+End", *text)


def second_window(visitor):
    other = PlaywrightVisitor(visitor.page.context.new_page())
    other.open(visitor.page.url.partition("#")[0] + "#/fill/check")
    other.get(".cm-editor")
    return other


def test_stepping_and_typing_in_a_link_leave_own_work_alone(at):
    visitor = at("#/fill")
    visitor.fill("judge-input", "7 7")
    at(link("fill/explain", input="3 3")).reads("guest", "a copy from a link")
    visitor.click("step-forward")
    visitor.reads("step-count", "2 /")
    type_more(visitor, "judge-input", "0")
    visitor.click("tab-solve")
    visitor.sees("judge-input", "3 30", "value")
    assert (saved(visitor, "fill.input"), saved(visitor, "fill.step")) == ("7 7", None)

    visitor.click("back-to-mine")
    visitor.sees("judge-input", "7 7", "value")
    assert not visitor.count("guest")
    visitor.page.go_back()
    visitor.sees("judge-input", "3 30", "value")
    visitor.click("keep")
    eventually(lambda: not visitor.count("guest"))
    assert saved(visitor, "fill.input") == "3 30" and "7 7" in earlier(visitor)


def entries(visitor):
    """Each entry of earlier work as it is stored: its tab and its fields."""
    stored = visitor.js("() => ({ ...localStorage })")
    found = [json.loads(text) for key, text in stored.items() if ".earlier." in key]
    return [(entry["tab"], entry["fields"]) for entry in found]


def test_keeping_a_link_sets_aside_the_settings_that_it_replaces(at):
    visitor = at("#/robots")
    visitor.fill("grid", "2x3")
    visitor.fill("modulus", "7")
    visitor.click("tab-explore")
    visitor.fill("table-rows", "2..9")
    at(link("robots/solve", input="5", grid="3x3", mod="11")).get("guest")
    for target in ("tab-explain", "tab-explore", "keep"):
        visitor.click(target)
    visitor.sees("grid", "3x3", "value")
    kept = dict(entries(visitor))
    assert len(entries(visitor)) == 2
    assert (kept["solve"]["grid"], kept["solve"]["mod"]) == ("2x3", "7")
    assert (kept["explore"]["grid"], kept["explore"]["rows"]) == ("2x3", "2..9")

    visitor.click("earlier")
    visitor.reads(".earlier", "Modulus: 7 · Board size: 2x3")
    visitor.click("[data-testid=earlier-item]:has-text('Modulus') [data-testid=restore]")
    visitor.sees("modulus", "7", "value")
    assert visitor.read("grid", "value") == "2x3"
    visitor.click("earlier")
    visitor.reads(".earlier", "Modulus: 11 · Board size: 3x3")


def test_the_same_input_with_other_settings_is_another_entry(at):
    visitor = at("#/fill")
    for modulus in ("7", "11", "11"):
        visitor.fill("judge-input", "6 7")
        visitor.fill("modulus", modulus)
        at(link("fill/solve")).click("keep")
        eventually(lambda: not visitor.count("guest"))
    assert earlier(visitor) == ["6 7", "6 7"]


@pytest.mark.parametrize(
    ("puzzle", "game", "cells", "caption"),
    [
        ("minefield", {"game": "1.4x3x2.r.7.Bg.g.B"}, 12, "4 × 3, mines: 2 · in progress"),
        ("mines", {"clues": "1221", "marks": "01.."}, 4, ""),
        ("fill", {"digits": ".1/.."}, 4, ""),
        ("robots", {"moves": "b"}, 4, "Moves made: 1"),
    ],
)
def test_an_earlier_game_is_shown_as_its_board(at, puzzle, game, cells, caption):
    for fields in (game, {}):
        visitor = at(link(f"{puzzle}/play", **fields))
        visitor.click("keep")
        eventually(lambda visitor=visitor: not visitor.count("guest"))
    visitor.click("earlier")
    visitor.reads("thumbnail", caption)
    eventually(lambda: visitor.count(".thumbnail .cell") == cells)


@pytest.mark.parametrize(
    ("route", "code", "language"),
    [("fill/check", "code", "language"), ("own/stress", "solution", "solutionLanguage")],
)
def test_a_pinned_language_ends_with_its_program(at, route, code, language):
    visitor = at(link(route, **{code: "int main() { return 0; }", language: "cpp"}))
    visitor.get(".cm-editor")
    type_more(visitor, "code", "//")
    visitor.sees("code-language", "cpp", "value")
    visitor.fill("code", "print(input())")
    visitor.sees("code-language", "", "value")
    visitor.reads("[data-testid=code-language] option", "Python")


@pytest.mark.full
def test_edits_to_a_link_stay_in_its_address_and_other_tabs_stay_ones_own(without_python):
    visitor = without_python
    visitor.click("tab-check")
    visitor.fill("code", "# mine")
    visitor.js("(hash) => { location.hash = hash }", link("fill/check", code="# theirs"))
    visitor.sees(".cm-content", "# theirs")
    visitor.fill("seed", "9")
    type_more(visitor, "code", "!")
    visitor.reload()
    visitor.sees(".cm-content", "# theirs!")
    assert visitor.count("guest") and visitor.read("seed", "value") == "9"
    assert (saved(visitor, "fill.code"), saved(visitor, "fill.seed")) == ("# mine", None)

    address = eventually(lambda: visitor.js("() => location.hash.includes('/v1') && location.href"))
    visitor.click("tab-solve")
    visitor.fill("judge-input", "6 6")
    assert not visitor.count("guest") and saved(visitor, "fill.input") == "6 6"
    visitor.open("about:blank")
    visitor.open(address)
    visitor.sees(".cm-content", "# theirs!")


def test_a_preset_a_file_and_typing_over_keep_what_they_replace(at):
    visitor = at("#/mines")
    visitor.fill("judge-input", "3\n1 2 1")
    for index in (0, 1):
        visitor.page.locator(PRESET).nth(index).click()
    type_more(visitor, "judge-input", "?")
    edited = visitor.read("judge-input", "value")
    visitor.choose_file("input-file", "a.in", b"4\n0 0 0 0")
    visitor.sees("judge-input", "4\n0 0 0 0", "value")
    visitor.fill("judge-input", "1 1")
    # An example that was never edited is not the visitor's work.
    assert earlier(visitor) == ["4\n0 0 0 0", edited, "3\n1 2 1"]

    restore_latest(visitor)
    visitor.sees("judge-input", "4\n0 0 0 0", "value")
    visitor.click("earlier")
    for _ in ("ask", "confirm"):
        visitor.reads("earlier-item", "1 1")
        visitor.click("delete")
    visitor.reads("earlier-item", "0 0 0 0")


@pytest.mark.full
def test_the_starter_and_explain_this_case_keep_what_they_replace(at):
    visitor = at("#/robots")
    visitor.fill("judge-input", "41 42")
    visitor.fill("grid", "2x3")
    visitor.click("tab-check")
    visitor.fill("code", "print(1 // 0)")
    visitor.click("run-check")
    visitor.click("explain-case")
    visitor.sees("judge-input", "0\n", "value")
    assert visitor.read("grid", "value") == ""
    restore_latest(visitor)
    visitor.sees("judge-input", "41 42", "value")
    visitor.sees("grid", "2x3", "value")

    visitor.click("tab-check")
    visitor.click(PRESET)
    restore_latest(visitor)
    visitor.sees(".cm-content", "print(1 // 0)")


def test_studying_a_game_keeps_the_position_and_trusts_flags(at):
    visitor = at("#/minefield")
    visitor.fill("judge-input", "3x1x1\nFHH")
    visitor.click("tab-play")
    visitor.reads("standing", "Open any cell")
    visitor.click(cell(4, 4))
    visitor.click("study")
    visitor.get("explanation")
    visitor.click("tab-solve")
    visitor.sees("judge-input", re.compile("^9x9x10"), "value")
    assert visitor.read("flags", "value") == ""
    assert earlier(visitor) == ["3x1x1\nFHH"]


def test_work_restored_with_back_is_ones_own_and_is_saved(without_python):
    visitor = without_python
    visitor.fill("judge-input", "11 11")
    visitor.click("solve")
    type_more(visitor, "judge-input", "22")
    visitor.page.go_back()
    visitor.sees("judge-input", "11 11", "value")
    assert not visitor.count("guest") and saved(visitor, "fill.input") == "11 11"
    type_more(visitor, "judge-input", "3")
    visitor.reload()
    visitor.sees("judge-input", "11 113", "value")
    assert earlier(visitor) == ["11 1122"]


@pytest.mark.full
def test_an_older_window_keeps_the_newer_ones_work(without_python):
    newer = without_python
    older = second_window(newer)
    newer.click("tab-check")
    newer.fill("code", "# newer")
    eventually(lambda: saved(older, "fill.code") == "# newer")
    older.fill("seed", "5")
    assert saved(older, "fill.code") == "# newer"
    type_more(older, "code", "#")
    assert saved(older, "fill.code").endswith("#")
    assert earlier(older) == ["# newer"]


def test_with_no_room_to_keep_it_work_is_not_replaced(without_python):
    visitor = without_python
    visitor.fill("judge-input", "77 77")
    visitor.js(FILL_STORAGE)
    visitor.click(PRESET)
    visitor.reads("guest", "too full")
    visitor.sees("judge-input", "2 2\n", "value")
    visitor.click("keep")
    visitor.reads("notice", "no room")
    assert saved(visitor, "fill.input") == "77 77"
    visitor.click("back-to-mine")
    visitor.sees("judge-input", "77 77", "value")


@pytest.mark.full
@pytest.mark.parametrize(
    ("route", "fields", "size", "commit", "work", "after"),
    [
        ("mines/solve", {"input": "3\n1 2 3"}, "length", "Enter", "input", "12\n1 2 3 ? ?"),
        ("fill/play", {"digits": "1/0/1"}, "n", "Tab", "digits", "1/0/1/./."),
        (
            "minefield/solve",
            {"input": "1x2x0\n0\nH"},
            "height",
            "Enter",
            "input",
            "1x12x0\n0\nH\nH",
        ),
    ],
)
def test_a_size_applies_once_it_is_typed_whole(at, route, fields, size, commit, work, after):
    key = f"{route.partition('/')[0]}.{work}"
    visitor = at(link(route, **fields))
    visitor.click("keep")
    eventually(lambda: not visitor.count("guest"))
    visitor.get(size, "value")
    visitor.click(size)
    for keystroke in ("Control+a", "1", "2"):
        visitor.press(keystroke)
        visitor.settle()
        assert saved(visitor, key) == fields[work]
    visitor.press(commit)
    twelve = eventually(lambda: saved(visitor, key), lambda text: text.startswith(after))

    visitor.click(size)
    visitor.press("ArrowDown")
    eventually(lambda: len(saved(visitor, key)) < len(twelve))
    assert twelve in [fields[work] for _, fields in entries(visitor)]


@pytest.mark.full
def test_undo_outlasts_another_tab_and_a_reload(at):
    visitor = at(link("minefield/play", game="1.4x3x2.r.7.Bg.g."))
    visitor.click("keep")
    visitor.reads("standing", "Open every cell")
    visitor.click(cell(0, 0))
    visitor.reads("standing", "That was a mine. Undo")
    visitor.click("tab-solve")
    visitor.click("tab-play")
    visitor.reload()
    visitor.click("undo")
    visitor.reads("standing", "Open every cell")
    visitor.click("redo")
    visitor.reads("standing", "That was a mine")


def test_undo_keeps_text_that_was_typed_since(at):
    visitor = at("#/minefield")
    visitor.get("answer")
    visitor.click(cell(0, 0), button="right")
    eventually(lambda: "F" in (saved(visitor, "minefield.input") or ""))
    type_more(visitor, "judge-input", "my note")
    visitor.click("undo")
    assert earlier(visitor)[0].endswith("my note")


def test_undo_never_empties_a_reopened_editor(at):
    visitor = at("#/fill/check")
    visitor.fill("code", "# draft")
    visitor.click("tab-solve")
    visitor.click("tab-check")
    visitor.get(".cm-editor")
    type_more(visitor, "code", "!")
    visitor.press(*["Control+z"] * 3)
    assert (visitor.get(".cm-content"), saved(visitor, "fill.code")) == ("# draft", "# draft")


@pytest.mark.full
def test_a_mark_painted_before_python_starts_survives_leaving_the_tab(visitor, host):
    host.fault = lambda response: setattr(response, "held", 9 if "wasm" in response.name else None)
    visitor.open(f"{host.url}#/minefield")
    for col in (0, 1):
        visitor.click(cell(0, col), button="right")
    assert visitor.count(".cell .icon-flag") == 2
    visitor.click("puzzle-fill")
    host.release.set()
    eventually(lambda: (saved(visitor, "minefield.input") or "").startswith("9x9x10\nFFHH1"))
    visitor.sees("judge-input", "5 5\n", "value")
