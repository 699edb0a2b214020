"""Every view, held to axe-core, to a narrow screen and to the keyboard."""

import pytest

from support.access import AXE, VIOLATIONS
from support.links import SLOW, STOPPED, link
from support.marks import in_full
from support.tour import tour
from support.visitor import cell, eventually

SMALL_TARGETS = """() => [...document.querySelectorAll("button, nav a, select, input[type=text]")]
    .filter((target) => target.getBoundingClientRect().height < 43.5)
    .map((target) => target.outerHTML)"""


PHONE, DESKTOP = {"width": 320, "height": 640}, {"width": 1280, "height": 800}


@pytest.mark.parametrize(
    ("locale", "scheme", "size"),
    [
        in_full("en", "dark", PHONE),
        in_full("en", "light", DESKTOP),
        in_full("zh-CN", "dark", PHONE),
        in_full("zh-CN", "light", DESKTOP),
    ],
)
def test_every_view_passes_axe_and_fits_a_small_phone(new_visitor, host, locale, scheme, size):
    look = {"color_scheme": scheme, "viewport": size, "reduced_motion": "reduce"}
    visitor = new_visitor(locale=locale, has_touch=size == PHONE, **look)
    visitor.open(host.url)
    visitor.js(AXE)
    faults = {}
    for name in tour(visitor, host.url):
        faults[name] = visitor.js(VIOLATIONS)
        visitor.page.set_viewport_size(PHONE)
        width = visitor.js("() => document.documentElement.scrollWidth")
        faults[name] += visitor.js(SMALL_TARGETS)[:2] + [width] * (width > PHONE["width"])
        visitor.page.set_viewport_size(size)
    assert len(faults) > 50
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    "route", ["mines/solve", "fill/explain", "robots/check", "own/judge", "own/grade"]
)
def test_a_few_views_pass_axe_in_the_quick_run(at, route):
    visitor = at(f"#/{route}")
    visitor.settle()
    visitor.js(AXE)
    assert visitor.js(VIOLATIONS) == []


def test_a_board_answers_to_touch(new_visitor, host):
    visitor = new_visitor(has_touch=True)
    visitor.open(host.url + link("fill/play", digits="../.."))
    visitor.page.tap(cell(0, 1))
    visitor.sees("remaining", "4")


def use(visitor, target, *keys):
    visitor.tab_to(target)
    visitor.press(*keys)


def test_solve_stop_and_share_by_keyboard(at):
    visitor = at(SLOW)
    visitor.tab_to("share")
    use(visitor, "stop", "Enter")
    visitor.get(STOPPED)
    use(visitor, "grid", "Control+a", "Delete")
    use(visitor, "judge-input", "Control+a", "3", "Control+Enter")
    visitor.sees("answer", "268")
    use(visitor, "share", "Enter")
    use(visitor, "share-link-copy", "Enter")
    visitor.sees("notice", "Copied.")
    visitor.press("Escape")
    assert visitor.read(":focus", "data-testid") == "share"
    use(visitor, "puzzle-fill", "Enter")
    visitor.sees("answer", "7136")


@pytest.mark.parametrize("opener", ["share", "earlier"])
def test_a_panel_takes_the_focus_as_it_opens_and_never_later(at, opener):
    visitor = at("#/mines")
    visitor.get("answer")
    on_opening = """async (opener) => {
        document.querySelector(`[data-testid=${opener}]`).click();
        await null;
        const focused = document.activeElement.matches(".panel");
        [...document.querySelectorAll(".panel button")].at(-1).focus();
        return focused;
    }"""
    assert visitor.js(on_opening, opener)
    visitor.settle()
    assert visitor.count(".panel button:focus")


@pytest.mark.full
def test_play_explain_and_explore_by_keyboard(at):
    visitor = at(link("mines/play", clues="1221", marks="...."))
    use(visitor, "board", "0", "ArrowRight", "Space", "ArrowRight", "1", "End", "1")
    visitor.reads("standing", "Wrong marks: 1")
    visitor.press("Control+z", "0")
    visitor.reads("standing", "Solved")
    use(visitor, "tab-explain", "Enter")
    use(visitor, "step-scrub", "End")
    visitor.sees("answer", "2")
    use(visitor, "tab-explore", "Enter")
    use(visitor, cell(0, 0, "table"), "ArrowDown", "ArrowRight", "ArrowRight", "Enter")
    visitor.sees("judge-input", "2\n1 1\n", "value")

    at(link("minefield/solve", input="4x2x2\n1HHH\n1HHH"))
    visitor.sees("answer", "8")
    use(visitor, "board", "End", "f")
    visitor.sees("answer", "2")


@pytest.mark.full
def test_check_by_keyboard(at):
    visitor = at("#/fill/check")
    visitor.get(".cm-editor")
    use(visitor, "code", "Control+a", *"print(2)", "Control+Enter")
    assert (visitor.verdict(), visitor.get("counterexample")) == ("wrong_answer", "1 2\n")
    use(visitor, "explain-case", "Enter")
    eventually(lambda: visitor.count("explanation"))
