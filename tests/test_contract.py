"""What every puzzle owes the CLI, the page and the checker."""

import inspect
import json
import re
import string
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridcount
from gridcount import bridge, registry
from gridcount.check import suite
from gridcount.check.browser.results import PageBuild, PageRun
from gridcount.core.messages import catalogue
from gridcount.grade.data import GivenTest
from gridcount.grade.exam import of_puzzle
from gridcount.grade.roll import Entry
from gridcount.grade.views import Dropped
from gridcount.own import views as own
from gridcount.own.programs import ROLES
from support.calls import BUILT, EMPTY_RUN, ENVIRONMENT, ask, value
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
    tests = suite.tests(puzzle, 1)
    assert {test.kind for test in tests} == set(suite.KINDS)
    assert tests == suite.tests(puzzle, 1) != suite.tests(puzzle, 2)
    for _, case in tests[::7]:
        for candidate in [case, *puzzle.judge.smaller(case)][:40]:
            assert suite.right_output(puzzle, puzzle.judge.write(candidate))
    assert all(f"mistake.{name}" in catalogue("en") for name in puzzle.judge.mistakes)


@pytest.mark.parametrize(
    "line",
    [
        "from gridcount.errors import Limit",
        "from gridcount.integers import reduced",
        "from gridcount.puzzle import Json, Puzzle",
        "from gridcount.reader import Tokens, read_number",
        "import gridcount.steps; gridcount.steps.locate",
    ],
)
def test_the_modules_of_the_first_manual_still_import(line):
    assert subprocess.run([sys.executable, "-c", line], env=ENVIRONMENT).returncode == 0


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
        '{"puzzle": "fill", "view": "check.Checker", "args": {}}',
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
    assert value(None, "decode", data="NCA1DQo=") == {"text": "4 5\n"}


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
    "data": "NCA1",
    "name": "a.in",
    "check": "fuzzed",
    "source": "print(1)",
    "build": BUILT,
    "run": EMPTY_RUN,
    "form": "cph",
    "job": "fuzzed",
    "program": {"role": "brute", "source": "print(1)", "language": ""},
    "programs": [{"role": "brute", "source": "print(1)", "language": "", "build": BUILT}],
    "cases": [],
    "answers": [{"index": 0, "run": EMPTY_RUN}],
    "fields": {},
    "files": [{"path": f"a.{end}", "size": 1, "data": "MQ=="} for end in ("cpp", "in", "out")],
    "exam": "fuzzed",
    "entry": {"name": "a", "file": "a.py", "others": [], "source": "print(1)", "lack": ""},
    "tests": [],
    "marked": json.dumps([of_puzzle(PUZZLES[1]).paper, ["a"]]),
}
FROZEN_PROBLEM = (ROOT / "tests/frozen/problem-v1.json").read_text(encoding="utf-8")
SOUND_FOR = {
    ("fill", "grade.begin"): {"programs": []},
    ("fill", "own.read_problem"): {"text": FROZEN_PROBLEM},
    ("fill", "own.table"): {"text": json.loads(FROZEN_PROBLEM)["fields"]["table"]},
    **{(p.id, "explore.guess"): {"text": "1 2 3"} for p in PUZZLES},
    ("fill", "review"): {"grid": "10/.1"},
    ("robots", "review"): {"grid": "2x3"},
    ("robots", "dance"): {"grid": "2x3"},
    **{(p.id, "explore.case"): {"row": "2", "column": "1"} for p in PUZZLES},
    **{(p.id, "check.packs.grade"): {"names": ["1.out"], "contents": ["MQ=="]} for p in PUZZLES},
}
LIKELY = ["", "2", "2 2", "2\n1 ?", "2x3", "1..4", "10/.1", "1?11", "....", "ab", "[]", "oj"]
LIKELY += ["1.", "1.9x9x10.n.123...", "1.2x1x1.r.0.B.D.", "chord", "mine", "ignore", "none"]
TEXTS = st.sampled_from(LIKELY) | st.text(max_size=12)
ARGUMENTS = {
    str: TEXTS,
    int: st.integers(-1, 12) | st.integers(),
    bool: st.booleans(),
    list[str]: st.lists(TEXTS, max_size=3),
    PageBuild: st.from_type(PageBuild),
    PageRun: st.from_type(PageRun),
    dict[str, str]: st.dictionaries(TEXTS, TEXTS, max_size=2),
    own.Program: st.fixed_dictionaries(
        {"role": st.sampled_from([*ROLES, ""]), "source": TEXTS, "language": TEXTS}
    ),
    list[own.Built]: st.permutations(ROLES).map(
        lambda roles: [SOUND["programs"][0] | {"role": role} for role in roles]
    ),
    list[own.KeptCase]: st.lists(st.from_type(own.KeptCase), max_size=2),
    list[Dropped]: st.lists(st.from_type(Dropped) | st.sampled_from(SOUND["files"]), max_size=3),
    list[GivenTest]: st.lists(st.from_type(GivenTest), max_size=2),
    Entry: st.from_type(Entry),
    list[own.Answer]: st.lists(st.from_type(own.Answer), max_size=2),
}


def views_of(puzzle):
    lacks = {"explore": not puzzle.table, "check": not puzzle.judge, "own": puzzle.id != "fill"}
    lacks["grade"] = lacks["own"]
    shared = (view for view in registry.SHARED_VIEWS if not lacks.get(view.partition(".")[0]))
    return (*puzzle.views, *shared)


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
    if view == "check.step":
        value(puzzle.id, "check.start", check=SOUND["check"], source="", build=BUILT)
    if view == "own.step":
        value(None, "own.tabulate", job=SOUND["job"], programs=SOUND["programs"])
    if view in ("grade.plan", "grade.start", "grade.step"):
        value("fill", "grade.begin", exam="fuzzed", name="", fields={}, tests=[], programs=[])
        value(None, "grade.start", exam="fuzzed", job="fuzzed", entry=SOUND["entry"], build=BUILT)
    assert value(puzzle.id, view, **sound)

    @settings(max_examples=30)
    @given(st.fixed_dictionaries({}, optional={e.name: ARGUMENTS[e.annotation] for e in taken}))
    def attempt(spoilt):
        reply = ask(puzzle.id, view, **sound | spoilt)
        assert "value" in reply or all(reply["error"]["message"].values())

    attempt()
