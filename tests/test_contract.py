"""What every puzzle owes the CLI, the page and the checker."""

import inspect
import json
import re
import string
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridcount
from gridcount import bridge, registry
from gridcount.classes.records import Correction, Entry, Paper
from gridcount.classes.views import Subject
from gridcount.core.messages import catalogue
from gridcount.hosts.page.orders import Executed, Made
from gridcount.jobs import puzzles as suite
from gridcount.problem.files import Dropped
from gridcount.problem.stored import BLANK_FIELDS, KeptCase
from support import rolls
from support.calls import BUILT, EXECUTED, ask, dropped, value
from tooling.shell import ROOT

PACKAGE = ROOT / "py" / "gridcount"
PUZZLES = [registry.puzzle(name) for name in registry.IDS]
every_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=registry.IDS)


@every_puzzle
def test_the_example_solves_and_has_a_picture(puzzle):
    [exact] = puzzle.solve(puzzle.example, None, {})
    assert exact > 0
    assert puzzle.solve(puzzle.example, 7, {}) == [exact % 7]
    assert puzzle.solve(puzzle.example, 1, {}) == [0]
    assert value(puzzle.id, "solve", text=puzzle.example)["answers"] == [str(exact)]
    assert value(puzzle.id, "picture", text=puzzle.example)["form"]
    assert "error" in ask(puzzle.id, "solve", text="")


@pytest.mark.parametrize("puzzle", [p for p in PUZZLES if p.judge], ids=lambda p: p.id)
def test_the_judge_offers_only_valid_cases(puzzle):
    tests = [*suite.cases_of(puzzle, 1).values()]
    assert {test.kind for test in tests} == set(suite.KINDS)
    assert tests == [*suite.cases_of(puzzle, 1).values()] != [*suite.cases_of(puzzle, 2).values()]
    for _, case in tests[::7]:
        for candidate in [case, *puzzle.judge.smaller(case)][:40]:
            assert suite.right_output(puzzle, puzzle.judge.write(candidate))
    assert all(f"mistake.{name}" in catalogue("en") for name in puzzle.judge.mistakes)


def test_the_public_surface():
    assert gridcount.__all__ == ["InputError", "fill", "guess", "minefield", "mines", "robots"]
    assert gridcount.mines.__all__ == ["count"]
    assert gridcount.fill.__all__ == ["completions", "count", "sample", "violation"]
    assert gridcount.robots.__all__ == ["count", "sample"]


def test_both_languages_have_the_same_sentences_and_blanks():
    def blanks(language):
        parse = string.Formatter().parse
        return {
            key: {p[1] for p in parse(text)} - {None} for key, text in catalogue(language).items()
        }

    assert blanks("en") == blanks("zh")


def test_every_error_code_has_a_sentence():
    source = "".join(file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py"))
    codes = set(re.findall(r'(?:InputError|\.error)\(\s*"([\w.]+)"', source))
    assert len(codes) > 30
    assert {f"error.{code}" for code in codes} <= catalogue("en").keys()


@pytest.mark.parametrize(
    "request_text",
    [
        "",
        "[]",
        "[" * 100_000,
        '{"view": "solve", "args": {"text": "2 2"}}',
        '{"view": "picture", "args": {"text": "2 2"}}',
        '{"puzzle": "minefield", "view": "write", "args": {"rows": [1]}}',
        '{"puzzle": "os", "view": "solve", "args": {}}',
        '{"puzzle": "fill", "view": "jobs.Judge", "args": {}}',
        '{"puzzle": "fill", "view": "solve", "args": {}}',
        '{"puzzle": "fill", "view": "solve", "args": {"text": 3}}',
        '{"puzzle": "fill", "view": "solve", "args": {"text": "2 2", "puzzle": "x"}}',
        '{"puzzle": "fill", "view": "solve", "args": {"text": "2 2", "grid": "2x2"}}',
    ],
    ids=lambda text: text[:60],
)
def test_the_bridge_refuses_malformed_requests(request_text):
    assert json.loads(bridge.handle(request_text))["error"]["code"] == "bad_request"


@given(st.text())
def test_the_bridge_takes_any_text(text):
    assert json.loads(bridge.handle(text))["error"]["message"]["zh"]


def test_a_request_need_not_name_a_puzzle():
    assert value(None, "decode", data=b"4 5\r\n") == {"text": "4 5\n"}


FIELDS = BLANK_FIELDS | dict.fromkeys(("solution", "brute", "generator"), "print(1)")
SUBJECT = {"fields": {}, "files": [], "name": "", "strict": None, "standard": "", "checkers": {}}
[STUDENT] = rolls.roll_of({"a.py": b"print(1)"}, papers=[rolls.FILL])["students"]
# Sound arguments by name, for whichever view takes them. "text" is the puzzle's example.
SOUND = {
    "size": 5,
    "level": "easy",
    "seed": 1,
    "clues": "1221",
    "marks": "0...",
    "n": 2,
    "m": 3,
    "steps": 2,
    "moves": "ab",
    "row": 0,
    "col": 1,
    "width": 4,
    "height": 3,
    "mines": 2,
    "game": "1.4x3x2.r.7.Bg.g.B",
    "action": "open",
    "rows": ["1H"],
    "data": b"4 5",
    "name": "a.in",
    "source": "print(1)",
    "form": "cph",
    "job": "fuzzed",
    "outcomes": [BUILT],
    "fields": FIELDS,
    "files": dropped({"a.cpp": b"1", "1.in": b"1", "1.out": b"1"}),
    "subject": SUBJECT,
    "lots": [dropped({"a.py": b"print(1)"})],
    "paper": rolls.FILL,
    "papers": [rolls.FILL],
    "corrections": [],
    "student": "a",
    "before": "",
    "statement": "",
    "language": "shape",
    "cases": json.dumps([{"input": "2 3", "output": "5"}]),
    "key": "",
    "generated": [],
    "entry": STUDENT["entries"]["fill"],
    "marked": json.dumps(
        {
            "title": "",
            "date": "2026-10-17",
            "papers": [rolls.FILL],
            "students": [STUDENT],
            "marks": {},
        }
    ),
}
FROZEN_PROBLEM = (ROOT / "tests/frozen/problem-v1.json").read_text(encoding="utf-8")
FROZEN_VERDICT = (ROOT / "tests/frozen/returned-v1.json").read_text(encoding="utf-8")
SOUND_FOR = {
    ("fill", "classes.returned"): {"text": FROZEN_VERDICT},
    ("fill", "jobs.large"): {"name": "0"},
    ("fill", "classes.export"): {"form": "xlsx"},
    ("fill", "jobs.read_problem"): {"text": FROZEN_PROBLEM},
    ("fill", "jobs.tables.table"): {"text": json.loads(FROZEN_PROBLEM)["fields"]["table"]},
    ("fill", "jobs.tables.law"): {"text": json.loads(FROZEN_PROBLEM)["fields"]["table"]},
    **{(p.id, "explore.guess"): {"text": "1 2 3"} for p in PUZZLES},
    ("fill", "review"): {"grid": "10/.1"},
    ("robots", "review"): {"grid": "2x3"},
    ("robots", "dance"): {"grid": "2x3"},
    **{(p.id, "explore.case"): {"row": "2", "column": "1"} for p in PUZZLES},
}
LIKELY = ["", "2", "2 2", "2\n1 ?", "2x3", "1..4", "10/.1", "1?11", "....", "ab", "[]", "oj"]
LIKELY += ["1.", "1.9x9x10.n.123...", "1.2x1x1.r.0.B.D.", "chord", "mine", "ignore", "none"]
TEXTS = st.sampled_from(LIKELY) | st.text(max_size=12)
PARTS = TEXTS | st.sampled_from(
    ["data", "source", "a", "game", "a.cdf", "game.cpp", "a.py", "1.in"]
)
ARGUMENTS = {
    str: TEXTS,
    int: st.integers(-1, 12) | st.integers(),
    bool: st.booleans(),
    list[str]: st.lists(TEXTS, max_size=3),
    bytes: st.binary(max_size=8),
    dict[str, str]: st.dictionaries(st.sampled_from([*FIELDS]), TEXTS, max_size=3).map(
        FIELDS.__or__
    ),
    list[KeptCase]: st.lists(st.from_type(KeptCase), max_size=2),
    list[Dropped]: st.dictionaries(
        TEXTS | st.sampled_from(["1.in", "1.out", "a.zip", "config.yaml"]), st.binary(max_size=8)
    ).map(dropped),
    Subject: st.fixed_dictionaries(
        {"fields": st.just(FIELDS), "name": TEXTS, "strict": st.booleans(), "standard": TEXTS}
    ).map(SUBJECT.__or__),
    list[list[Dropped]]: st.lists(
        st.dictionaries(
            st.lists(PARTS, min_size=1, max_size=4).map("/".join), st.binary(max_size=8)
        ).map(dropped),
        max_size=2,
    ),
    Paper: st.just(rolls.FILL),
    list[Paper]: st.lists(TEXTS.map(rolls.paper), max_size=2),
    list[Correction]: st.lists(st.from_type(Correction), max_size=2),
    Literal["csv", "xlsx", "html"]: st.sampled_from(["csv", "xlsx", "html"]),
    Entry: st.from_type(Entry),
    list[Made | Executed | None]: st.lists(
        st.from_type(Made) | st.from_type(Executed) | st.sampled_from([BUILT, EXECUTED, None]),
        max_size=2,
    ),
}


def views_of(puzzle):
    """Those that need no puzzle are tried with one."""

    def is_wanted(view):
        if view == "explore.law":
            return puzzle.table and puzzle.table.across
        if view.startswith(("explore.", "jobs.check.")):
            return puzzle.table if view.startswith("explore.") else puzzle.judge
        return "." not in view or puzzle.id == "fill"

    return (*puzzle.views, *filter(is_wanted, registry.SHARED_VIEWS + registry.JOBS))


@pytest.mark.parametrize(
    ("puzzle", "view"),
    [(puzzle, view) for puzzle in PUZZLES for view in views_of(puzzle)],
    ids=lambda part: getattr(part, "id", part),
)
def test_a_view_answers_sound_arguments_and_survives_any(puzzle, view):
    parameters = inspect.signature(registry.view(view, puzzle)).parameters.values()
    taken = [each for each in parameters if each.annotation in ARGUMENTS]
    known = SOUND | {"text": puzzle.example} | SOUND_FOR.get((puzzle.id, view), {})
    sound = {each.name: known[each.name] for each in taken if each.default is each.empty}

    def begin():
        if view == "hosts.page.step":
            value("fill", "jobs.check.check", as_job=SOUND["job"], source="print(1)")

    begin()
    assert value(puzzle.id, view, **sound)

    @settings(max_examples=30)
    @given(st.fixed_dictionaries({}, optional={e.name: ARGUMENTS[e.annotation] for e in taken}))
    def attempt(spoilt):
        begin()
        reply = ask(puzzle.id, view, **sound | spoilt)
        assert "value" in reply or all(reply["error"]["message"].values())

    attempt()
    for job in ("", SOUND["job"]):
        value("fill", "hosts.page.drop", job=job)
