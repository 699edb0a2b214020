"""The main journeys, in every browser, hosted under a sub-path and from the lone file."""

import re

import pytest

from support.classes import mistaken, written, zipped
from support.cpp_programs import CASES
from support.grading import mark
from support.host import FULL_FILE, OFFLINE_FILE
from support.links import SLOW, STOPPED, link
from support.programs import right
from support.tour import WRONG_EXAMPLE
from support.visitor import PATIENCE_SECONDS, cell, eventually


def solve(anyone, address):
    anyone.open(f"{address}#/mines")
    for puzzle, text, answer in [
        ("mines", "5\n1 ? ? 2 ?", "6"),
        ("fill", "8 9", "10879488"),
        ("robots", "3\n100", "268\n8445"),
        ("minefield", "4x2x2\n1HHH\n1HHH", "8"),
    ]:
        anyone.click(f"puzzle-{puzzle}")
        anyone.sees(f"puzzle-{puzzle}", "page", "aria-current")
        anyone.fill("judge-input", text)
        anyone.click("solve")
        anyone.sees("answer", answer)


def share(anyone, address):
    anyone.open(f"{address}#/robots")
    for field, text in {"judge-input": "2", "grid": "3x3", "modulus": "1000"}.items():
        anyone.fill(field, text)
    anyone.sees("exact", "229")
    shared = anyone.share()
    base, _, fragment = shared.partition("#")
    assert base == (address if address.startswith("http") else "")
    assert re.fullmatch(r"/robots/solve/v1[0-9A-Za-z]+", fragment)

    anyone.js("() => localStorage.clear()")
    anyone.open("about:blank")
    anyone.open(f"{address}#{fragment}")
    anyone.sees("exact", "229")
    assert anyone.get("grid", "value") == "3x3"


def stop(anyone, address):
    anyone.open(address + SLOW)
    anyone.click("stop")
    anyone.get(STOPPED)
    anyone.fill("judge-input", "2")
    anyone.fill("grid", "2x3")
    anyone.sees("exact", "33360")


def play(anyone, address):
    anyone.open(address + link("mines/play", clues="1221", marks="...."))
    anyone.reads("standing", "Cells left: 4")
    for index in (0, 0, 1, 2, 3, 3):
        anyone.click(cell(0, index))
    anyone.reads("standing", "Solved")
    anyone.reload()
    anyone.reads("standing", "Solved")


def check(anyone, address, code=None, seconds=PATIENCE_SECONDS):
    anyone.open(address + link("fill/check", code=code or right("fill", "py")))
    anyone.click("run-check")
    assert anyone.verdict(seconds) == "accepted"

    anyone.click(WRONG_EXAMPLE)
    eventually(lambda: anyone.read("verdict") is None)
    anyone.click("run-check")
    assert anyone.verdict() == "wrong_answer"
    shown = [anyone.get(part) for part in ("counterexample", "expected", "actual")]
    assert shown == ["4 5\n", "2688\n", "2736\n"]


def judge_or_stop_a_runaway(anyone, address):
    anyone.open(address + link("robots/check", code="print(9)\nn = input()\nwhile n == '0': pass"))
    anyone.click("run-check")
    anyone.click("stop")
    anyone.get("stopped")
    anyone.click("run-check")
    assert (anyone.verdict(), anyone.get("counterexample")) == ("time_limit", "0\n")


@pytest.mark.full
def test_learning_and_sharing(anyone, address):
    for journey in (solve, play, stop, share):
        journey(anyone, address)
        anyone.start_afresh()


@pytest.mark.full
@pytest.mark.parametrize("journey", [check, judge_or_stop_a_runaway])
def test_checking(anyone, address, journey):
    journey(anyone, address)


@pytest.mark.full
def test_chosen_files_are_read_where_they_lie(anyone, address, tmp_path):
    entries = {"a.py": right("fill", "py").encode(), "b.py": mistaken("tall", "py").encode()}
    written(tmp_path, {"fill002.out": b"144\n", "class.zip": zipped(entries), **entries})
    anyone.open(f"{address}#/fill/check")
    anyone.choose_from_disk("output-files", tmp_path / "fill002.out")
    anyone.sees("actual", "144\n")
    anyone.click("tab-grade")
    anyone.choose_from_disk("class-files", tmp_path / "b.py")
    mark(anyone)
    anyone.sees("[data-student=b] .score", "90")
    anyone.choose_from_disk("class-files", tmp_path / "class.zip")
    mark(anyone)
    anyone.sees("[data-student=a] .score", "100")


@pytest.mark.full
def test_checking_cpp(anyone, address, request):
    address = FULL_FILE if address == OFFLINE_FILE else address
    # On a busy machine, WebKit can take over a minute to load the compiler and first use it.
    check(anyone, address, CASES["bits/stdc++.h"].source, seconds=240)
    # In a busy WebKit, a hog that takes a megabyte at a time can run out of time first.
    faulty = ("division", "undeclared", "loop", "quick hog", "runaway recursion")
    wide = ("catch", "an index past 32 bits", "statics past the limit, hardly used")
    for name in ("a deep search", *faulty, *wide):
        case = CASES[name]
        anyone.start_afresh()
        anyone.open(address + link(f"{case.puzzle}/check", code=case.source))
        anyone.click("run-check")
        assert anyone.verdict() == ("cannot_tell" if case.doubt else case.verdict)
        assert anyone.read("counterexample") == case.smallest
        assert case.says in anyone.read("remarks")
    if request.node.callspec.params["anyone"] == "firefox":
        # Firefox reports as much of the worker that "loop" has ended. The page sees no error.
        anyone.errors[:] = [error for error in anyone.errors if error != "undefined"]
