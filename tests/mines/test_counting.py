from fractions import Fraction
from itertools import product
from random import Random

import pytest

from gridcount import InputError, mines
from gridcount.mines import layouts, naive, table
from gridcount.mines.counting import START, advance, finished
from gridcount.mines.text import shown
from support.calls import explanation, value

STRIPS = [clues for n in range(1, 6) for clues in product((0, 1, 2, 3, 4, None), repeat=n)]


def text_of(clues):
    return f"{len(clues)}\n{' '.join(map(shown, clues))}"


def test_every_short_strip_agrees_with_the_definition():
    for clues in STRIPS:
        fitting = naive.layouts(clues)
        n = len(clues)
        assert mines.count(clues) == len(fitting)
        listed = [layouts.layout(clues, rank, n) for rank in range(len(fitting) + 1)]
        assert listed == [*map(list, fitting), None]
        mined = [sum(layout[i] for layout in fitting) for i in range(n)]
        assert layouts.mine_counts(clues, 0, n) == (mined, len(fitting))
        assert layouts.mine_counts(clues, n // 2, n)[0] == mined[n // 2 :]


def test_the_first_unmet_clue_is_the_first():
    for clues in STRIPS[::5]:
        prefixes = [clues[: i + 1] + (None,) * (len(clues) - i - 1) for i in range(len(clues))]
        unmet = next((i for i, prefix in enumerate(prefixes) if not naive.layouts(prefix)), None)
        assert layouts.first_unmet(clues) == unmet


@pytest.mark.parametrize("hidden", [0, 0.002, 0.5, 1])
def test_the_product_tree_agrees_with_the_plain_table(hidden):
    rng = Random(1)
    clues = naive.clues_of([rng.randrange(2) for _ in range(5000)])
    clues = [None if rng.random() < hidden else clue for clue in clues]
    exact = finished(advance(START, clues))
    assert mines.count(clues) == exact > 0
    for mod in (1, 6, 9937, 10**18):
        assert mines.count(clues, mod) == exact % mod


def test_the_longest_strip():
    assert mines.count([None] * 10**6) == 1 << 10**6


@pytest.mark.parametrize(
    "args", [([],), ([0] * (10**6 + 1),), ([-1],), (["1"],), ([1.5],), ([1], 0), ([1], 10**18 + 1)]
)
def test_bad_arguments(args):
    with pytest.raises(InputError):
        mines.count(*args)


def test_the_picture_gives_exact_chances_and_opens_at_the_fault():
    picture = value("mines", "picture", text="3\n? 1 ?", rank=2)
    assert picture["cells"] == [1, 0, 0]
    assert (picture["ranks"], picture["all"]) == (3, True)
    assert {Fraction(chance["exact"]) for chance in picture["chances"]} == {Fraction(1, 3)}
    broken = value("mines", "picture", text=text_of([0] * 90 + [3] + [0] * 9))
    assert broken["start"] <= broken["unmet"] == 90 < broken["stop"]


def test_each_explanation_ends_on_the_answer():
    for clues in [*STRIPS[::23], (1, None) * 12, (1,) * 20]:
        text, count = text_of(clues), mines.count(clues)
        frames = explanation("mines", text=text)
        assert frames[-1]["answer"] == str(count)
        [both] = [frame for frame in frames if frame["chapter"] == "guesses"]
        forks = "unknown" in [guess["outcome"] for guess in both["guesses"]]
        assert both["survivors"] == (None if forks else count)
        assert None in clues or not forks


@pytest.mark.parametrize(
    "clues", [(1, 2, 2, 2, 1, 1, 1, 2, 2, 2, 1, 1), (1,) * 29, (0,) * 30 + (1,)]
)
def test_what_a_step_names_is_in_its_figure(clues):
    def drawn(stretch):
        return range(stretch["start"] + 1, stretch["start"] + len(stretch["clues"]) + 1)

    for frame in explanation("mines", text=text_of(clues)):
        clue = frame["offset"]
        if frame.get("reading"):
            assert {max(clue - 1, 1), clue, min(clue + 1, len(clues))} <= {*drawn(frame)}
        if frame["chapter"] == "table" and clue:
            assert clue in drawn(frame) and frame["start"] + len(frame["states"]) == clue + 1
        assert all(guess["last"] + 1 in drawn(guess) for guess in frame.get("guesses", ()))


@pytest.mark.parametrize("length", range(1, 9))
def test_the_census_of_clue_strings(length):
    counts = [mines.count(clues) for clues in product(range(4), repeat=length)]
    assert table.census(length) == [counts.count(k) for k in range(3)]
    assert table.census(length, 7) == [counts.count(k) % 7 for k in range(3)]
    for k in range(3):
        example = table.TABLE.case(length, k)
        solved = example and value("mines", "solve", text=example)["answers"]
        assert solved == ([str(k)] if k in counts else None)
