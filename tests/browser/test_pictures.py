"""A link, and the live figure in another page, show the picture that their sender saw."""

import html
import json
import re
from pathlib import Path

import pytest

from support import engines
from support.links import link
from support.marks import in_full
from support.visitor import cell, css, eventually

PRESET = "[data-testid=presets] button"
HEADING = "[data-testid=table] button"

# What is presented, less what only says where the keyboard is and how wide the page is.
PICTURE = """() => [...document.querySelectorAll(".staged:not(.whole-page), .staged *")].map(
    (part) => [...part.attributes]
        .filter(({ name }) => !/^(id|aria-activedescendant|tabindex|data-more)$/.test(name))
        .flatMap(({ name, value }) => value ? [`${name}=${value.replace(" cursor", "")}`] : [])
        .sort().concat(part.tagName, part.textContent).join()
)"""
UNTRIED = """(tried) => [...document.querySelectorAll(
    "main :is(button, input, select, textarea, [role=grid])"
)].filter((control) => !control.closest(tried.join())).map((control) => control.outerHTML)"""
# These take something away, lead elsewhere, or repeat a control that is tried.
NO_CHOICE = [
    ".takeaway, .big-number, .pager, .brushes, .chips, :has(+ [type=file]), [type=file]",
    *map(css, ["solve", "why", "undo", "redo", "save-mine", "export", "export-copy"]),
    ".row:has(> [data-testid$=copy-latex]) > button",
]


def click(target, among=None):
    """`among` is the control that the target is a part of."""
    return among or target, lambda visitor: visitor.click(target)


def enter(target, text):
    return target, lambda visitor: visitor.enter(target, text)


def select(target, option):
    return target, lambda visitor: visitor.page.select_option(css(target), option)


def explore(*ranges, heading):
    return [
        *ranges,
        enter("modulus", "1000"),
        # Remainders have no plot.
        enter("modulus", ""),
        click("main [type=checkbox]"),
        click(f'{HEADING}[data-cell="{heading}"]', HEADING),
        select("export-format", "python"),
        select("law-language", "python"),
    ]


CONTROLS = {
    "mines/solve": [
        click(PRESET),
        enter("judge-input", "3\n? ? ?"),
        enter("length", "50"),
        click("form-page-next"),
        click(cell(0, 1, "clue-form"), "clue-form"),
        enter("modulus", "7"),
        *[click("rank-next")] * 2,
        click("page-next"),
        click(cell(0, 8, "layout"), "layout"),
    ],
    "fill/solve": [
        click(PRESET),
        enter("judge-input", "3 3"),
        enter("n", "7"),
        enter("m", "9"),
        enter("modulus", "7"),
        click("another"),
    ],
    "robots/solve": [
        click(PRESET),
        enter("judge-input", "1 2 3"),
        enter("grid", "2x3"),
        click("query-next"),
        enter("steps", "5"),
        enter("modulus", "7"),
    ],
    "minefield/solve": [
        click(PRESET),
        enter("judge-input", "4x2x2\n1HHH\n1HHH"),
        enter("width", "5"),
        enter("height", "3"),
        *[click("use-total")] * 2,
        enter("total", "3"),
        click("brush-F"),
        click(cell(0, 4), "board"),
        click("brush-inspect"),
        click(cell(0, 2)),
        select("format", "mine"),
        select("flags", "ignore"),
        enter("modulus", "7"),
    ],
    "mines/explore": explore(enter("table-rows", "2..19"), heading="-1,2"),
    "fill/explore": [
        *explore(enter("table-rows", "1..12"), enter("table-columns", "2..13"), heading="1,-1"),
        click("light-whole"),
        select("table-law-language", "python"),
        click("diagonal"),
    ],
    "robots/explore": explore(enter("table-rows", "1..20"), enter("grid", "1x3"), heading="-1,0"),
}


@pytest.fixture(scope="module")
def embedded(browsers):
    """Opens a snippet's address. The first starts Python, and the rest share it."""
    with engines.visit(browsers("chromium")) as reader:

        def open_snippet(snippet):
            is_first = reader.page.url == "about:blank"
            reader.open(html.unescape(re.search('src="(.*?)"', snippet)[1]))
            if is_first:
                reader.click("use-figure")
            return reader

        yield open_snippet


def test_every_solve_and_explore_view_is_tried(at):
    visitor, routes = at("#/mines"), set()
    for puzzle in visitor.page.locator("nav.puzzles a").all():
        puzzle.click()
        tabs = visitor.page.locator("[data-testid=tab-solve], [data-testid=tab-explore]").all()
        routes |= {tab.get_attribute("href")[2:] for tab in tabs}
    assert routes == {*CONTROLS}


@pytest.mark.parametrize("route", [r if r.startswith("robots") else in_full(r) for r in CONTROLS])
def test_a_link_and_an_embed_show_what_every_control_was_set_to(at, embedded, route):
    visitor = at(f"#/{route}")
    for _, act in CONTROLS[route]:
        visitor.settle()
        act(visitor)
    visitor.settle()
    tried = [css(control) for control, _ in CONTROLS[route]]
    assert visitor.js(UNTRIED, [*tried, *NO_CHOICE, "nav"]) == []
    assert visitor.count(".picture.staged") and not visitor.count(".stale, [data-testid=error]")
    sent = visitor.js(PICTURE)
    address, snippet = visitor.share(), visitor.get("share-embed", "value")

    visitor.start_afresh()
    visitor.open(address)
    for receiver in (visitor, embedded(snippet)):
        eventually(lambda receiver=receiver: receiver.js(PICTURE), sent.__eq__, seconds=20)


def test_a_chosen_layout_holds_for_its_input_alone(at):
    visitor = at("#/mines")
    visitor.fill("judge-input", "3\n? ? ?")
    visitor.reads("rank", "1 of 8")
    visitor.click("rank-next")
    visitor.click("tab-explain")
    visitor.click("tab-solve")
    visitor.reads("rank", "2 of 8")
    visitor.click("tab-explain")
    visitor.fill("judge-input", "1\n1")
    visitor.click("tab-solve")
    visitor.reads("rank", "1 of 1")


def test_a_large_board_opens_on_its_chosen_cell(at):
    visitor = at(link("minefield/solve", input="60x60x9\n" + ("H" * 60 + "\n") * 60, cell="50,50"))
    visitor.sees(".cell.chosen", "50,50", "data-cell")


def test_frozen_links_to_a_chosen_picture_open(at):
    frozen = Path(__file__).parents[1] / "frozen/links-v1-pictures.json"
    for sample in json.loads(frozen.read_bytes()):
        visitor = at(sample["link"])
        for target, (what, expected) in sample["shows"].items():
            visitor.sees(target, expected, what)
