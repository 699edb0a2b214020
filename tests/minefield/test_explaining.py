from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

from gridcount.minefield.board import Board
from gridcount.minefield.explain import explanation, impossibility
from gridcount.minefield.solver import conflict, naive
from gridcount.minefield.solver.analysis import Analysis
from minefield import boards


def layouts_with_only(board, clues):
    """Brute force with no total, and every other clue turned into a cell that says nothing."""
    kept = {tuple(clue["cell"]) for clue in clues}
    rows = tuple(
        "".join("S" if x.isdigit() and (r, c) not in kept else x for c, x in enumerate(row))
        for r, row in enumerate(board.rows)
    )
    return naive.layouts(board._replace(rows=rows, total=None))


def each_left_out(clues):
    return (clues[:index] + clues[index + 1 :] for index in range(len(clues)))


def test_an_impossible_position_names_a_least_conflict_or_the_totals_that_fit():
    rng = Random(5)
    seen = Counter()
    for _ in range(500):
        board = boards.small(rng)
        analysis = Analysis(board)
        if analysis.count:
            continue
        reason = impossibility(analysis)
        if "totals" in reason:
            fitting = {len(layout) for layout in naive.layouts(board._replace(total=None))}
            assert {n for low, high in reason["totals"] for n in range(low, high + 1)} == fitting
            seen["totals"] += 1
        else:
            clues = reason["conflict"]["clues"]
            assert not list(layouts_with_only(board, clues))
            assert all(list(layouts_with_only(board, rest)) for rest in each_left_out(clues))
            seen[min(len(clues), 2)] += 1
    assert min(seen["totals"], seen[1], seen[2]) >= 5


def test_totals_that_fit_can_have_a_gap():
    # Either the centre is the only mine, or all four corners are mines.
    board = Board(("HSSSH", "S1S1S", "SSHSS", "S1S1S", "HSSSH"), 2)
    assert impossibility(Analysis(board)) == {"totals": [(1, 1), (4, 4)]}


# Seven cells in a ring, with exactly one mine in each neighbouring pair.
ODD_RING = Board(("SH1H1HS", "1SSSSS1", "HSSSSSH", "S1SSS1S", "SSH1HSS"))


def test_a_conflict_that_only_the_sweep_finds():
    clues = impossibility(Analysis(ODD_RING))["conflict"]
    assert len(clues["clues"]) == 7
    assert clues["irreducible"]


def test_a_conflict_too_costly_to_shrink_says_so(monkeypatch):
    monkeypatch.setattr(conflict, "_BUDGET", 0)
    assert not impossibility(Analysis(ODD_RING))["conflict"]["irreducible"]


def check_forcing(board, cell, reason):
    def forced(clues):
        return {cell in layout for layout in layouts_with_only(board, clues)} == {reason["mine"]}

    assert forced(reason["clues"])
    assert not any(map(forced, each_left_out(reason["clues"])))
    assert cell in reason["clues"][-1]["hidden"]


def check_sum(cell, reason, layouts):
    region = set(map(tuple, reason["region"]))
    for term in reason["terms"]:
        these = [mines for mines in layouts if term["mines"] in (None, len(mines & region))]
        assert int(term["layouts"]) * int(term["rest"]) == len(these)
        assert int(term["mined"]) * int(term["rest"]) == sum(cell in mines for mines in these)
    assert sum(int(term["layouts"]) * int(term["rest"]) for term in reason["terms"]) == len(layouts)
    assert int(reason["mined"]) == sum(cell in mines for mines in layouts)
    assert int(reason["count"]) == len(layouts)


def test_explanations_hold_by_brute_force():
    rng = Random(6)
    seen = Counter()
    for _ in range(250):
        board = boards.small(rng)
        layouts = list(naive.layouts(board))
        analysis = Analysis(board)
        cells = list(product(range(board.height), range(board.width))) if layouts else []
        for cell in rng.sample(cells, min(len(cells), 5)):
            reason = explanation(analysis, *cell)
            chance = reason["chance"]
            share = Fraction(sum(cell in layout for layout in layouts), len(layouts))
            assert Fraction(int(chance["numerator"]), int(chance["denominator"])) == share
            assert (reason["kind"] == "chance") == (0 < share < 1)
            seen[reason["kind"]] += 1
            if reason["kind"] == "clues":
                check_forcing(board, cell, reason)
            elif reason["kind"] != "given":
                check_sum(cell, reason, layouts)
            if reason["kind"] == "total":
                assert 0 < Analysis(board._replace(total=None)).chance(*cell) < 1
    assert min(seen[kind] for kind in ("given", "clues", "total", "chance")) >= 10


def test_a_chain_is_told_from_its_start_with_what_each_clue_needs():
    reason = explanation(Analysis(Board(("F2H1H1H",))), 0, 6)
    assert reason["mine"]
    assert reason["clues"] == [
        {"cell": (0, 1), "number": 2, "needs": 1, "hidden": [(0, 2)]},
        {"cell": (0, 3), "number": 1, "needs": 1, "hidden": [(0, 2), (0, 4)]},
        {"cell": (0, 5), "number": 1, "needs": 1, "hidden": [(0, 4), (0, 6)]},
    ]
