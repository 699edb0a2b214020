"""What is on a phone's screen, judged from boxes: a tap would scroll a hidden thing into view."""

import pytest

from support.calls import value
from support.links import link
from support.visitor import cell, eventually, in_view


@pytest.fixture
def phone(new_visitor, host):
    visitor = new_visitor(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)

    def at(route):
        visitor.open(host.url + route)
        visitor.settle()
        visitor.js("() => scrollTo(0, 0)")
        return visitor

    return at


@pytest.mark.full
def test_every_beginner_cell_is_in_view_and_a_wider_board_says_that_it_scrolls(phone):
    for route in ("#/minefield/play", link("minefield/solve", input="HHHHHHHHH\n" * 9)):
        visitor = phone(route)
        for width in (320, 360, 390, 430):
            visitor.page.set_viewport_size({"width": width, "height": 664})
            visitor.js(
                "() => scrollBy(0, document.querySelector('.board').getBoundingClientRect().top)"
            )
            assert len(in_view(visitor, "[data-testid=board] .cell")) == 81
            eventually(lambda visitor=visitor: not visitor.count("scroll-cue"))
    visitor.click("size-intermediate")
    visitor.reads("scroll-cue", "16 columns")


@pytest.mark.full
def test_the_result_of_an_action_is_in_view(phone):
    assert in_view(phone("#/robots"), "answer")

    visitor = phone(link("minefield/solve", input="HHHHHHHHH\n" * 30))
    visitor.click(cell(0, 0))
    assert in_view(visitor, "chance") and in_view(visitor, cell(0, 0))

    game = value("minefield", "new_game", width=9, height=30, mines=0, seed=1)["game"]
    visitor = phone(link("minefield/play", game=game))
    visitor.click(cell(0, 0))
    visitor.reads("standing", "You win")
    assert in_view(visitor, "standing")

    visitor = phone(link("mines/play", clues="0" * 60, marks="0" * 59 + "."))
    visitor.click("hint")
    assert in_view(visitor, "reason") and in_view(visitor, cell(0, 59))


@pytest.mark.full
def test_the_law_that_is_lit_comes_right_under_the_table(phone):
    def from_the_top():
        return sorted(
            ["export", "recurrence", "table-recurrence"],
            key=lambda name: visitor.page.get_by_test_id(name).bounding_box()["y"],
        )

    visitor = phone("#/fill/explore")
    visitor.get("table-law-cases")
    assert from_the_top() == ["table-recurrence", "recurrence", "export"]
    visitor.click('[data-cell="1,-1"]')
    visitor.settle()
    assert from_the_top() == ["recurrence", "table-recurrence", "export"]


@pytest.mark.full
def test_a_button_far_below_a_board_brings_the_board_back(phone):
    corner = cell(0, 0)
    visitor = phone("#/minefield/play")
    for button in ("size-beginner", "new-game"):
        visitor.click(button)
        assert len(in_view(visitor, "[data-testid=board] .cell")) == 81
    visitor.click(cell(4, 4))
    visitor.click("study")
    visitor.get("explanation")
    assert len(in_view(visitor, "[data-testid=board] .cell")) == 81

    visitor.click("tab-solve")
    for button in ("size-beginner", "[data-testid=presets] button"):
        visitor.click(button)
        assert in_view(visitor, corner)

    visitor = phone("#/fill/explore")
    visitor.click("[data-testid=table] tr:last-child td button")
    assert in_view(visitor, "answer")


@pytest.mark.full
def test_a_figure_scrolls_sooner_than_become_illegible(phone):
    visitor = phone(link("robots/explain", at="program.0"))
    visitor.sees(".fit", "below", "data-more")
    visitor.js("() => document.querySelector('.fit').scrollTo(0, 1000)")
    visitor.sees(".fit", "", "data-more")


@pytest.mark.full
def test_the_tabs_stay_under_the_thumb(phone):
    top = "() => document.querySelector('nav.tabs').getBoundingClientRect().top"
    assert len({phone(f"#/fill/{tab}").js(top) for tab in ("solve", "explain", "grade")}) == 1


def test_fields_and_answers_show_what_they_hold(phone):
    visitor = phone(link("robots/solve", input="1\n" * 60 + "x\n" + "1\n" * 60))
    visitor.click("solve")
    visitor.get("error")
    top, height, whole = (
        visitor.get("judge-input", what) for what in ("scrollTop", "clientHeight", "scrollHeight")
    )
    assert top < whole * 60.5 / 122 < top + height

    visitor.fill("judge-input", "1\n" * 10)
    visitor.sees("answer", "\n".join("9" * 10))
    assert visitor.get("answer", "scrollHeight") <= visitor.get("answer", "clientHeight") + 2

    visitor = phone("#/mines")
    visitor.fill("length", "1000000")
    assert visitor.get("length", "scrollWidth") <= visitor.get("length", "clientWidth")
