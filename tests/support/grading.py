"""Moves in the Grade tab."""

from support.problems import zipped
from support.visitor import eventually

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
