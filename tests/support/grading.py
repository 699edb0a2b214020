"""Moves in the Grade tab."""

from support.problems import zipped
from support.visitor import eventually

ADDING = {
    "mock/data/add/add1.in": b"1 2\n",
    "mock/data/add/add1.out": b"3\n",
    "mock/data/add/add2.in": b"3 4\n",
    "mock/data/add/add2.out": b"7\n",
    "mock/data/mul/mul1.in": b"2 5\n",
    "mock/data/mul/mul1.out": b"10\n",
    "mock/source/ann/add/add.py": b"print(sum(map(int, input().split())))\n",
    "mock/source/bob/add/add.py": b"print(3)\n",
    "mock/source/bob/add/old.py": b"print(eval(input().replace(' ', '+')))\n",
    "mock/source/bob/mul/mul.py": b"print(eval(input().replace(' ', '*')))\n",
}
"""A contest that is quick to mark. Its programs open no files, so the rule on them costs all."""

_SCORES = """() => [...document.querySelectorAll("[data-student]")].map((row) => [
    row.dataset.student,
    [...row.querySelectorAll(".score, .part")].map((cell) => cell.textContent),
])"""
_ROLL = """() => [...document.querySelectorAll("[data-enrolled]")].map((row) => [
    row.dataset.enrolled,
    [...row.querySelectorAll("select")].map((entry) => entry.value),
])"""


def at_rest(visitor):
    """Wait until the class has been read, after whatever was last done to it."""
    visitor.sees("classroom", "false", "data-busy")


def hand_in(visitor, files, name="class.zip"):
    at_rest(visitor)
    visitor.choose_file("class-files", name, zipped(files))
    visitor.reads("lots", name)
    at_rest(visitor)


def finished(visitor, seconds=300):
    eventually(lambda: visitor.read("sheet", "data-done") == "true", seconds=seconds)


def mark(visitor, seconds=300):
    """Accept the roll, and wait for every mark."""
    visitor.sees("resume", "false", "aria-disabled")
    visitor.click("resume")
    finished(visitor, seconds)


def scores(visitor):
    """By student, in the order on screen: the score, and in a contest then each problem's."""
    return dict(visitor.js(_SCORES))


def roll(visitor):
    """By student: the file of each entry."""
    at_rest(visitor)
    return dict(visitor.js(_ROLL))
