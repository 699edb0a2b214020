"""What every puzzle owes the CLI, the page and the checker."""

import ast
import json
import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridcount
from gridcount import bridge, registry
from gridcount.check import suite
from gridcount.core.messages import catalogue
from support.calls import ask, value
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
            assert suite.right_counts(puzzle, candidate)
    assert all(f"mistake.{name}" in catalogue("en") for name in puzzle.judge.mistakes)


@every_puzzle
def test_a_puzzle_imports_no_other_and_nothing_above_it(puzzle):
    barred = {*registry.IDS, "check", "explore", "cli", "bridge", "registry"}
    for file in (PACKAGE / puzzle.id).glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == 2:
                assert node.module.split(".")[0] not in barred, file


def test_the_public_surface():
    assert gridcount.__all__ == ["InputError", "fill", "minefield", "mines", "robots"]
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


LIKELY = [
    "",
    "2",
    "2 2",
    "2\n1 ?",
    "2x3",
    "1..4",
    "easy",
    "10/.1",
    "1?11",
    "....",
    "ab",
    "[]",
    "oj",
]
ARGUMENTS = {
    str: st.one_of(st.sampled_from(LIKELY), st.sampled_from(LIKELY), st.text(max_size=12)),
    int: st.one_of(st.integers(-1, 12), st.integers()),
    bool: st.booleans(),
}
SHARED = ["solve", "decode", "explore.table", "explore.case"]
SHARED += ["check.start", "check.step", "check.pack", "check.grade"]


@pytest.mark.parametrize(
    ("puzzle", "view"),
    [(puzzle, view) for puzzle in PUZZLES for view in (*puzzle.views, *SHARED)],
    ids=lambda part: getattr(part, "id", part),
)
@settings(max_examples=40)
@given(data=st.data())
def test_any_arguments_give_a_value_or_a_clear_error(puzzle, view, data):
    kinds = bridge._find_view(puzzle, view).__annotations__
    args = {name: data.draw(ARGUMENTS[kind]) for name, kind in kinds.items() if kind in ARGUMENTS}
    reply = ask(puzzle.id, view, **args)
    assert "value" in reply or all(reply["error"]["message"].values())
