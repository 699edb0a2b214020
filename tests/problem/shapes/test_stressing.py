"""A shape serves a stress test as a generator does."""

import json

import pytest

from gridcount.core.errors import InputError
from gridcount.jobs.packing import Packing
from gridcount.problem.model import Code
from gridcount.problem.shapes import first_misfit, read_shape
from gridcount.programs.results import TIME_LIMIT, Result
from support.calls import cli
from support.in_process import case, finished, least_failing, problem_with, stress
from support.shapes import rows
from support.stress_problems import PROBLEMS, programs_of

SHAPES = {
    "largest sum": "n 1..2e5\na[n] -1e9..1e9",
    "rising run": "n 1..2e5\na[n] 1..1e9",
    "two arrays": "n 1..2e5\na[n] 1..1000\nb[n] 1..1000",
    "permutation": "n 1..2e5\np permutation n",
    "string": "s string 1..1e6 a-z",
    "grid": "n 1..1000, m 1..1000\ngrid n m .#",
    "tree": "n 2..2e5\ntree n",
    "graph": "n 2..2e5, m 1..2e5\ngraph n m",
    "queries": "n 1..2e5, q 1..2e5\na[n] 1..1e9\nrepeat q:\n    l 1..n, r l..n",
}
ECHO = "print(input())"


@pytest.mark.parametrize("name", SHAPES)
def test_a_failure_shrinks_to_the_shortest_and_every_step_fits(name):
    solution, brute, _ = programs_of(PROBLEMS[name])
    work = stress([solution, brute, Code(SHAPES[name])])
    shape = read_shape(SHAPES[name])
    assert not any(first_misfit(shape, given.read()) for given in work.check.judgements)
    assert (work.ending, len(least_failing(work))) == ("shrunk", len(PROBLEMS[name].shortest))


def test_a_failure_that_needs_large_values_is_found_and_keeps_only_those():
    total = "input()\ntotal = sum(map(int, input().split()))\n"
    programs = total + "print(min(total, 10**9))", total + "print(total)"
    n, *values = least_failing(stress([*programs, Code("n 1..2e5\na[n] 1..1e9")])).split()
    assert (n, sum(map(int, values))) == ("2", 10**9 + 1)


def test_a_sample_must_fit_but_a_kept_failure_need_not():
    programs = [ECHO, ECHO, Code("n 1..50", "shape")]
    assert stress(programs, tests=20, cases=[case("99\n")]).generated == 20
    with pytest.raises(InputError, match=r"sample big: “99” is not a whole number in 1\.\.50"):
        stress(programs, cases=[case("99\n", "99\n", "big")])


def test_a_shapes_only_argument_is_a_size():
    work = stress([ECHO, ECHO, Code("s string 1..400 a-z", arguments=("25%",))], tests=6)
    assert {given.size for given in work.check.judgements} == {101}
    with pytest.raises(InputError, match="“10 100” is not a size"):
        stress([ECHO, ECHO, Code("n 1..50", arguments=("10", "100"))])


def test_the_command_line_takes_a_shape_in_place_of_a_generator(tmp_path):
    files = {"a.py": "print(min(int(input()), 9))", "b.py": ECHO, "in.txt": "// 个数\r\nn 1..9\r\n"}
    for name, text in (files | {"bad.txt": "n 1..9\na[m] 1..9"}).items():
        (tmp_path / name).write_bytes(text.encode("gb18030"))
    command = "stress", "a.py", "--against", "b.py"
    done = cli(*command, "--shape", "in.txt", "--tests", "5", "--json", cwd=tmp_path)
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["ran"]) == (0, "accepted", 5)
    done = cli(*command, "--shape", "bad.txt", cwd=tmp_path)
    assert done.returncode == 2 and "Line 2, column 3: “m” is not an earlier" in done.stderr
    assert cli(*command, "--shape", "in.txt", "--generator", "b.py", cwd=tmp_path).returncode == 2


def packed(brute, shape, functions=None):
    packing = finished(Packing(problem_with("", brute, Code(shape)), seed=7, wanted=16), functions)
    assert not packing.fault and len(packing.tests) == 16
    return [rows(test.input.read()) for test in packing.problem().tests], packing.notes


def test_a_pack_has_tiny_tests_and_a_spread_up_to_the_largest_values():
    inputs, notes = packed(ECHO, "n 1..512\na[n] 1..1e9")
    lengths = sorted(n for [n], _ in inputs)
    assert max(lengths[:8]) <= 8 and not notes and [[512], [10**9] * 512] in inputs
    assert lengths[8:] == pytest.approx([16, 32, 64, 128, 256, 512, 512, 512], abs=1)


def test_a_pack_stops_growing_where_the_brute_force_does_and_says_so():
    inputs, [note] = packed("n = int(input())\nprint([*range(100)][n])", "n 1..512\na[n] 1..9")
    assert 60 < max(n for [n], _ in inputs) < 100 and "short of full size" in note["en"]


def test_a_pack_leaves_out_a_value_that_the_brute_force_cannot_count_up_to():
    def counting(given):
        return Result(given) if int(given) < 1000 else Result(fault=TIME_LIMIT)

    inputs, notes = packed("count", "n 1..1e18", {"count": counting})
    assert max(inputs) < [[1000]] and "left out" in notes[-1]["en"]
