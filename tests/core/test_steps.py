"""Naming a step, and the ending that explanations share."""

import pytest

from gridcount import registry
from gridcount.core.steps import locate
from support.calls import explanation, value

# The first release numbered its steps, and links hold those numbers.
RELEASED = {
    ("mines", "3\n1 1 1"): "idea empty*4 mine*4 guesses table*4 answer",
    ("fill", "2 3"): "definition descending tied equal search*4 table triple proof answer",
    ("robots", "9"): "nine walks*7 independent arrangements*24 sharing formula answer",
}
SMALLEST = {
    "mines": {"last_clue": "1 0", "cell_range": "2 0 0", "one_row": "1 1", "transition": "2 2 0"},
    "fill": {
        "tripling": "4 5",
        "first_rule": "3 3",
        "modulus": "2 19",
        "tall": "2 1",
        "one_row": "1 2",
    },
    "robots": {"no_sharing": "2", "overflow": "7", "zero": "0", "one_line": "0 0"},
}


@pytest.mark.parametrize(("puzzle", "text"), RELEASED)
def test_a_step_of_the_first_release_opens_in_its_chapter(puzzle, text):
    runs = (run.partition("*") for run in RELEASED[puzzle, text].split())
    chapters = [name for name, _, times in runs for _ in range(int(times or 1))]
    steps = [*range(len(chapters)), 10**9]
    opened = [value(puzzle, "explain", text=text, step=step)["chapter"] for step in steps]
    assert opened == [*chapters, "answer"]


@pytest.mark.parametrize(
    ("at", "found"),
    [
        ("table.2", ("table", 2)),
        ("table." + "9" * 5000, ("table", 3)),
        ("table", ("table", 0)),
        ("table.-1", ("table", 0)),
        ("nowhere.2", ("idea", 0)),
    ],
    ids=lambda given: str(given)[:12],
)
def test_any_name_finds_a_step(at, found):
    step = value("mines", "explain", text="3\n1 1 1", at=at, step=5)
    assert (step["chapter"], step["offset"]) == found


@pytest.mark.parametrize("puzzle", SMALLEST)
def test_every_mistake_that_check_knows_is_taught_with_its_smallest_input(puzzle):
    known = registry.puzzle(puzzle)
    steps = explanation(puzzle, text=known.example)
    assert [step["step"] for step in steps] == [*range(steps[0]["steps"])]
    taught = [step["pitfall"] for step in steps if step["chapter"] == "pitfalls"]
    assert {each["name"]: " ".join(each["input"].split()) for each in taught} == SMALLEST[puzzle]
    assert {f"{puzzle}.{each['name']}" for each in taught} == known.judge.mistakes.keys()
    for each in taught:
        right = value(puzzle, "solve", text=each["input"], mod="judge")["answers"]
        assert right == each["right"].split() != each["printed"].split()


def test_a_step_is_still_located_by_number_as_the_first_manual_has_it():
    found = [locate({"a": 2, "b": 3}, step)[:2] for step in (0, 1, 2, 4, 99)]
    assert found == [("a", 0), ("a", 1), ("b", 0), ("b", 2), ("b", 2)]
