"""Seeded walks through all that a visitor can do to a text or a problem, in two windows."""

import json
import re
from random import Random

import pytest

from support.links import link
from support.problems import another_window, choose, create, mine, records, zipped
from support.visitor import PlaywrightVisitor, eventually

STEPS = 90
FIELD = "[data-testid=judge-input], [data-testid=code]"
DRAWN = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 10)))"
ON_SCREEN = """(selector) => {
    const field = document.querySelector(selector);
    return field.value ?? field.innerText;
}"""
STORED = "() => Object.values(localStorage).join(' ')"


def words_in(text):
    return set(re.findall(r"typed\d+x", text))


def press(visitor, target):
    """Click the target, if the page has one."""
    if visitor.count(target):
        visitor.click(target)


def travel(visitor, way):
    if visitor.js("(way) => navigation[`canGo${way}`]", way):
        getattr(visitor.page, f"go_{way.lower()}")()


def restore(visitor, rng):
    visitor.click("earlier")
    visitor.get(".panel")
    if choices := visitor.page.get_by_test_id("restore").all():
        rng.choice(choices).click()
    else:
        visitor.click(".panel .spread button")


def follow_a_link(visitor, rng):
    tab, name = rng.choice([("solve", "input"), ("explain", "input"), ("check", "code")])
    theirs = f"theirs {rng.random()}"
    visitor.js("(hash) => { location.hash = hash }", link(f"fill/{tab}", **{name: theirs}))
    eventually(lambda: visitor.js(ON_SCREEN, FIELD) == theirs)


MOVES = {
    "link": follow_a_link,
    "tab": lambda visitor, rng: visitor.click(f"tab-{rng.choice(['solve', 'explain', 'check'])}"),
    "preset": lambda visitor, _: press(visitor, "[data-testid=presets] button"),
    "solve": lambda visitor, _: press(visitor, "solve"),
    "keep": lambda visitor, _: press(visitor, "keep"),
    "mine": lambda visitor, _: press(visitor, "back-to-mine"),
    "back": lambda visitor, _: travel(visitor, "Back"),
    "forward": lambda visitor, _: travel(visitor, "Forward"),
    "reload": lambda visitor, _: visitor.reload(),
    "restore": restore,
}


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
@pytest.mark.full
def test_typed_work_stays_within_reach(without_python, seed):
    rng = Random(seed)
    windows = [without_python, PlaywrightVisitor(without_python.page.context.new_page())]
    windows[1].open(windows[0].page.url)
    typed, walk = set(), []
    for step in range(STEPS):
        visitor = rng.choice(windows)
        visitor.page.bring_to_front()
        eventually(lambda visitor=visitor: visitor.count(FIELD))
        move = rng.choice(["type", "type", "type", "type over", "back", *MOVES])
        walk.append((windows.index(visitor), move))
        if move in MOVES:
            MOVES[move](visitor, rng)
        else:
            word = f"typed{step}x"
            typed.add(word)
            visitor.click(FIELD)
            visitor.press("Control+a" if move == "type over" else "Control+End")
            visitor.page.keyboard.insert_text(f"{step}:{word}:{step} ")
        eventually(lambda visitor=visitor: visitor.count(FIELD))
        visitor.js(DRAWN)
        # Only a guest copy may have work that is on screen and nowhere else.
        guests = [each.js(ON_SCREEN, FIELD) for each in windows if each.count("guest")]
        assert typed <= words_in(" ".join([visitor.js(STORED), *guests])), walk

    assert len(typed) > 10 and {move for _, move in walk} >= MOVES.keys()
    assert not windows[1].errors
    last = PlaywrightVisitor(without_python.page.context.new_page())
    home = windows[0].page.url.partition("#")[0]
    for each in windows:
        each.open("about:blank")
    assert typed <= words_in(" ".join(everything_a_new_window_offers(last, home)))


def everything_a_new_window_offers(visitor, home):
    for tab in ("solve", "check"):
        visitor.open(f"{home}#/fill/{tab}")
        visitor.sees(f"tab-{tab}", "page", "aria-current")
        yield visitor.js(ON_SCREEN, FIELD)
    visitor.click("earlier")
    visitor.get(".panel")
    while visitor.count("earlier-more"):
        visitor.click("earlier-more")
    yield visitor.get(".panel")


NAMES = ["p1", "p2", "p3"]
SHOWN = """() => [...document.querySelectorAll("main [data-testid]")]
    .filter((each) => !each.matches("select"))
    .map((each) => each.value ?? each.textContent).join(" ")"""


def owners_in(text):
    """All that is typed or dropped in the walk bears the name of the problem that it was for."""
    return set(re.findall(r"(p\d)typed", text))


def type_in(visitor, target, word, over=False):
    visitor.click(target)
    visitor.press("Control+a" if over else "Control+End")
    visitor.page.keyboard.insert_text(word)


def undo(visitor, rng, _):
    visitor.click(rng.choice(["code", "main h1"]))
    visitor.press("Control+z", "Control+y")
    # The browser passes the page's Undo on to the editor, but not its Redo.
    visitor.click("code")
    visitor.press("Control+y")


def drop_a_test(visitor, _, word):
    visitor.choose_file("tests-files", "data.zip", zipped({f"{word}.in": "1", f"{word}.out": "1"}))


PROBLEM_MOVES = {
    "type": lambda visitor, _, word: type_in(visitor, "code", f"\nprint('{word}')"),
    "type over": lambda visitor, _, word: type_in(visitor, "code", f"'{word}', 0, '{word}'", True),
    "note": lambda visitor, _, word: type_in(visitor, "statement", f" {word}"),
    "switch": lambda visitor, rng, _: choose(visitor, rng.choice(sorted(mine(visitor)))[1]),
    "judge": lambda visitor, *_: visitor.click("run-judge"),
    "once": lambda visitor, *_: visitor.click("run-once"),
    "stop": lambda visitor, *_: visitor.js(
        "() => document.querySelector('[data-testid=check-progress] button')?.click()"
    ),
    "drop": drop_a_test,
    "undo": undo,
    "back": lambda visitor, *_: travel(visitor, "Back"),
    "reload": lambda visitor, *_: visitor.reload(),
}


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.full
def test_no_problem_gets_anothers_work_and_none_loses_its_own(visitor, host, seed):
    rng = Random(seed)
    visitor.open(host.url + "#/own/judge")
    for name in NAMES:
        create(visitor, name, "pass")
        visitor.click("add-case")
        visitor.fill("case-input-0", f"{name}typed")
    windows = [visitor, another_window(visitor)]
    kinds = [*PROBLEM_MOVES, "switch", "switch", "judge", "type", "note"]
    moves = rng.sample(kinds * 4, 4 * len(kinds))
    typed = set()
    for step, move in enumerate(moves):
        visitor = rng.choice(windows)
        visitor.page.bring_to_front()
        visitor.get(".cm-editor")
        # Back can lead as far as the opening example.
        if visitor.get("problem-name", "value")[:2] not in NAMES:
            choose(visitor, mine(visitor)[0][1])
            visitor.get(".cm-editor")
        word = f"{visitor.get('problem-name', 'value')[:2]}typed{step}x"
        PROBLEM_MOVES[move](visitor, rng, word)
        if move in ("type", "type over", "note"):
            typed |= words_in(word)
        visitor.js(DRAWN)
        name = visitor.get("problem-name", "value")
        assert owners_in(visitor.js(SHOWN)) <= {name[:2]}, moves[: step + 1]

    for each in windows:
        eventually(lambda each=each: not each.count("check-progress"))
    stored = [record["fields"] for record in records(visitor)]
    for fields in stored:
        assert owners_in(json.dumps(fields)) == {fields["name"][:2]}
    assert any("result.judge" in fields for fields in stored)
    assert typed <= words_in(json.dumps(stored) + visitor.js(STORED))
    assert not windows[1].errors
