import hashlib
import io
import json
import re
import subprocess
import sys
import zipfile
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest
import yaml

from gridcount import InputError, registry
from gridcount.core.messages import catalogue
from gridcount.jobs.puzzle_packs import ours_among, puzzle_pack
from gridcount.jobs.puzzles import cases_of, marked_problem, problem_of, seed_in
from gridcount.problem import model
from gridcount.problem.blob import Blob
from gridcount.problem.comparing import read_comparison
from gridcount.problem.limits import Limits
from gridcount.problem.model import NOIP, Code, Problem, Subtask
from gridcount.problem.packs import FOLDERS, FORMATS, MOST_TESTS, is_pack, written
from support import pairs

PUZZLES = ("mines", "fill", "robots")
FILL = registry.puzzle("fill")


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def inputs_of(files):
    return {name for name in files if name.endswith(".in")}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_test_has_one_name_in_every_pack_and_under_every_seed(puzzle):
    puzzle, known = registry.puzzle(puzzle), {}
    for form, seed in product(FOLDERS, (0, 7)):
        for path, text in puzzle_pack(form, puzzle, seed).files.items():
            if "config" not in path:
                assert known.setdefault(Path(path).name, text) == text
    for name, text in known.items():
        assert re.fullmatch(r"[a-z]+\d+\.(in|out)", name)
        if name.endswith(".in"):
            counts = puzzle.solve(text, puzzle.modulus, {})
            assert list(map(int, known[name.replace(".in", ".out")].split())) == counts


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_luogu_has_its_configuration_and_at_most_100_tests(puzzle):
    files = puzzle_pack("luogu", registry.puzzle(puzzle), 1).files
    text = files.pop("config.yml")
    config = yaml.safe_load(text)
    assert config.keys() == inputs_of(files) and len(config) == 100 == len(files) / 2
    assert "\t" not in text and not any("/" in name for name in files)
    kilobytes = (512 if puzzle == "fill" else 256) * 1024
    assert {(t["timeLimit"], t["memoryLimit"]) for t in config.values()} == {(1000, kilobytes)}
    scores = Counter((test["subtaskId"], test["score"]) for test in config.values())
    assert scores == ({(0, 5): 20, (1, 0): 80} if puzzle == "fill" else {(0, 1): 100})


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_hydro_stays_within_a_default_installations_caps(puzzle):
    files, notes, _ = puzzle_pack("hydro", registry.puzzle(puzzle), 1)
    config = yaml.safe_load(files["config.yaml"])
    cases = [case for subtask in config["subtasks"] for case in subtask["cases"]]
    assert 40 < len(cases) <= 100 and len(files) < 100 and not notes
    assert len(cases) * int(config["time"].removesuffix("s")) <= 60
    assert {name for case in cases for name in case.values()} == files.keys() - {"config.yaml"}
    scoring = [(subtask["type"], subtask["score"]) for subtask in config["subtasks"]]
    by_test = [*(("sum", points) for points in (20, 30, 15, 15, 20)), ("min", 0)]
    assert scoring == (by_test if puzzle == "fill" else [("min", 100)])


@pytest.mark.parametrize(
    ("puzzle", "task", "tests"),
    [("fill", "game", 20), ("mines", "mines", 50), ("robots", "robots", 50)],
)
def test_lemon_is_one_folder_of_pairs_that_share_the_points_evenly(puzzle, task, tests):
    files = puzzle_pack("lemon", registry.puzzle(puzzle), 1).files
    assert all(re.fullmatch(rf"data/{task}/\w+\.(in|out)", name) for name in files)
    assert len(inputs_of(files)) == tests == len(files) / 2


def test_cph_is_an_array_of_inputs_and_outputs():
    tests = json.loads(puzzle_pack("cph", FILL, 1).as_one_file())
    assert tests[0] == {"input": "2 2\n", "output": "12\n"}
    assert len(tests) == 30 and "8 1000000\n" in [test["input"] for test in tests]


# The start of the SHA-256 of each released pack of seed 7, for mines, fill and robots.
RELEASED = {
    "luogu": "9e1da8987f27 25f2cb657420 f24ff8ad1dda",
    "hydro": "3e5f5e6d50e6 ac1ac30967ac 613e69b067d5",
    "lemon": "76d904117e1c 6022d8310585 2defd8db614e",
    "oj": "0c915c9b7607 805cf6fcc9a1 5a13fa2ad435",
    "inputs": "d91926edf926 d4892a720f08 05ed134f784d",
    "cph": "e38cc5e0d2ab 22e956726171 9c9997bbae74",
}


@pytest.mark.parametrize("form", RELEASED)
def test_one_seed_gives_the_bytes_that_it_always_has(form):
    packs = [puzzle_pack(form, registry.puzzle(each), 7).as_one_file() for each in PUZZLES]
    assert [hashlib.sha256(data).hexdigest()[:12] for data in packs] == RELEASED[form].split()
    assert all(map(is_pack, packs))


def test_only_unedited_files_of_ours_are_known_again():
    files = {name: text.encode() for name, text in puzzle_pack("hydro", FILL, 7).files.items()}
    edited = {"config.yaml": files["config.yaml"].replace(b"1s", b"2s"), "fill002.out": b"1\n"}
    assert ours_among(files, FILL) == files.keys()
    assert ours_among(files | edited | {"fill999.in": b""}, FILL) == files.keys() - edited.keys()
    own = io.BytesIO()
    with zipfile.ZipFile(own, "w") as archive:
        archive.writestr("fill001.in", "2 2\n")
    assert not any(map(is_pack, [own.getvalue(), b'[{"input": "1", "output": "2"}]', b"1", b""]))


def test_a_puzzle_is_a_problem_whose_answers_are_worked_out_once_and_on_demand():
    asked = []
    problem = problem_of(FILL._replace(solve=lambda text, *_: asked.append(text) or [12]), 7)
    assert [test.name for test in problem.tests] == list(cases_of(FILL, 7)) and not asked
    assert [problem.tests[0].answer.read() for _ in "12"] == ["12\n"] * 2 and asked == ["2 2\n"]
    assert [subtask.points for subtask in problem.subtasks] == [20, 30, 15, 15, 20]
    assert (problem.files, problem.limits.megabytes, seed_in("fill7080")) == ("game", 512, 7)
    for puzzle in PUZZLES:
        assert len({test.name for test in marked_problem(registry.puzzle(puzzle)).tests}) == 20


def named(*names):
    return [model.Test(name, Blob.of(f"{name}\n"), Blob.of("1\n")) for name in names]


def numbered(count):
    return named(*(f"t{k + 1}" for k in range(count)))


def subtask(name, points, rule, tests, *needs):
    return Subtask(name, Fraction(points), rule, dict.fromkeys(tests.split(), Fraction(1)), needs)


def said(pack):
    """The keys of its notes."""
    patterns = {
        key.removeprefix("packs."): re.sub(r"\\\{\w+\\\}", ".*", re.escape(text))
        for key, text in catalogue("en").items()
        if key.startswith("packs.")
    }
    return {
        next(key for key, pattern in patterns.items() if re.fullmatch(pattern, note["en"]))
        for note in pack.notes
    }


CHECKER = Code(pairs.CHECKER, headers={"common.h": "// shared\n"})
FULL = Problem(
    name="两数之和",
    limits=Limits(1500, 128),
    files="sum",
    programs={"checker": CHECKER},
    tests=[*numbered(6), named("t7")[0]._replace(limits=Limits(3000, 64)), *named("t8")],
    subtasks=[
        Subtask("a", Fraction(30), "sum", {"t1": Fraction(1), "t2": Fraction(2)}),
        subtask("b", 30, "max", "t3 t4"),
        subtask("c", 40, "min", "t5 t6 t7", "a"),
    ],
)


def test_hydro_carries_every_setting():
    pack = written("hydro", FULL)
    config = yaml.safe_load(pack.files["config.yaml"])
    subtasks = config.pop("subtasks")
    assert config == {
        "type": "default",
        "time": "1500ms",
        "memory": "128m",
        "filename": "sum",
        "checker_type": "testlib",
        "checker": "checker.cpp",
        "judge_extra_files": ["common.h"],
    }
    scoring = [(each["id"], each["score"], each["type"], each.get("if")) for each in subtasks]
    assert scoring == [
        (1, 30, "sum", None),
        (2, 30, "max", None),
        (3, 40, "min", [1]),
        (4, 0, "min", None),
    ]
    assert [case["score"] for case in subtasks[0]["cases"]] == [10, 20]
    last = subtasks[2]["cases"][2]
    assert last == {"input": "t7.in", "output": "t7.out", "time": "3s", "memory": "64m"}
    assert pack.files["checker.cpp"] == pairs.CHECKER and "common.h" in pack.files
    assert not pack.notes


def test_luogu_carries_what_it_can_and_says_the_rest():
    pack = written("luogu", FULL)
    config = yaml.safe_load(pack.files["config.yml"])
    scoring = [(test["subtaskId"], test["score"]) for test in config.values()]
    assert scoring == [(0, 10), (0, 20), *[(1, 30)] * 2, *[(2, 40)] * 3, (3, 0)]
    assert (config["t7.in"]["timeLimit"], config["t7.in"]["memoryLimit"]) == (3000, 65536)
    luogu = {"luogu_min", "luogu_max", "luogu_needs", "luogu_tag"}
    assert said(pack) == {*luogu, "no_header", "no_files"}


def test_lemon_carries_what_it_can_and_says_the_rest():
    pack = written("lemon", FULL)
    [task] = json.loads(pack.files["sum.cdf"])["tasks"]
    assert (task["problemTitle"], task["inputFileName"]) == ("两数之和", "sum.in")
    assert (task["comparisonMode"], task["standardInputCheck"]) == (5, False)
    assert [case["fullScore"] for case in task["testCases"]] == [10, 20, 30, 40, 0]
    flags = [f"{k}_lemon_SUbtaskDEPENDENCE_fLAg" for k in (1, 2)]
    assert task["testCases"][3] == {
        "fullScore": 40,
        "timeLimit": 3000,
        "memoryLimit": 128,
        "inputFiles": ["sum/t5.in", "sum/t6.in", "sum/t7.in", *flags],
        "outputFiles": ["sum/t5.out", "sum/t6.out", "sum/t7.out"],
    }
    assert {f"data/sum/{name}" for name in ("checker.cpp", "testlib.h")} <= pack.files.keys()
    assert said(pack) == {"lemon_compile", "lemon_limits", "lemon_max", "lemon_needs"}


def test_lemon_has_a_contest_file_for_anything_but_its_defaults():
    usual = Problem("a", Limits(1000, 512), files="a", tests=numbered(4))
    usual = usual._replace(comparison=read_comparison("line-tokens"))
    assert "a.cdf" not in written("lemon", usual).files
    for change in (
        {"files": ""},
        {"name": "Apples"},
        {"limits": Limits()},
        {"tests": numbered(3)},
        {"comparison": read_comparison("lines")},
        {"subtasks": [subtask("", 100, "min", "t1 t2 t3 t4")]},
    ):
        assert "a.cdf" in written("lemon", usual._replace(**change)).files


@pytest.mark.parametrize("form", ["plain", "inputs", "cph", "oj"])
def test_a_bare_format_says_all_that_it_lacks(form):
    assert not written(form, Problem(tests=numbered(3))).notes
    checker = "oj_compile" if form == "oj" else "no_checker"
    lacks = {"no_test_limits", "no_files", "no_subtasks", "no_profile", checker}
    assert said(written(form, FULL._replace(profile=NOIP))) == lacks
    other = Problem(limits=Limits(2000), comparison=read_comparison("1e-6"), tests=numbered(1))
    comparison = "oj_compile" if form == "oj" else "no_comparison"
    assert said(written(form, other)) == {"no_limits", comparison}


def test_checkers_in_python_and_by_lemons_protocol():
    python = Problem("a", programs={"checker": Code(pairs.PYTHON_CHECKER)}, tests=numbered(1))
    assert said(written("hydro", python)) == {"guessed_protocol", "checker_words"}
    assert "checker.py" in written("hydro", python).files
    lemon = python._replace(programs={"checker": Code(pairs.LEMON_CHECKER)}, protocol="lemon")
    assert yaml.safe_load(written("hydro", lemon).files["config.yaml"])["checker_type"] == "lemon"
    assert json.loads(written("lemon", lemon).files["a.cdf"])["tasks"][0]["comparisonMode"] == 4
    for problem in (python, lemon):
        pack = written("luogu", problem)
        assert "luogu_no_checker" in said(pack) and len(pack.files) == 3


def test_points_become_whole_and_what_is_needed_comes_first():
    third = Fraction(100, 3)
    subtasks = [subtask("a", third, "min", "t1", "c"), subtask("b", third, "min", "t2")]
    problem = Problem(tests=numbered(3), subtasks=[*subtasks, subtask("c", third, "max", "t3")])
    pack = written("hydro", problem)
    listed = yaml.safe_load(pack.files["config.yaml"])["subtasks"]
    found = [(each["cases"][0]["input"], each["score"], each.get("if")) for each in listed]
    assert found == [("t3.in", 33, None), ("t1.in", 33, [1]), ("t2.in", 34, None)]
    assert said(pack) == {"rounded", "reordered", "hydro_needs_max"}
    assert "hydro_spare" in said(written("hydro", problem._replace(subtasks=subtasks[1:])))


def test_luogu_gets_one_number_in_a_name_and_one_subtask_for_a_test():
    for names in (("1-1", "1-2"), ("a1", "b1"), ("a", "b")):
        assert inputs_of(written("luogu", Problem(tests=named(*names))).files) == {
            "test1.in",
            "test2.in",
        }
    shared = [subtask("a", 40, "sum", "t1"), subtask("b", 60, "sum", "t1 t2")]
    files = written("luogu", Problem(tests=numbered(2), subtasks=shared)).files
    config = yaml.safe_load(files["config.yml"])
    found = [(files[name], each["subtaskId"], each["score"]) for name, each in config.items()]
    assert found == [("t1\n", 0, 40), ("t2\n", 1, 30), ("t1\n", 1, 30)]


@pytest.mark.parametrize("text", ["../x", "a: b\n- c", 'no"\\', "样例\u2028😀", "CON", "T1", "a."])
@pytest.mark.parametrize("form", FORMATS)
def test_a_visitors_text_stays_text(form, text):
    checker = CHECKER._replace(headers={f"{text}.in": ""})
    problem = Problem(text, files=text, programs={"checker": checker}, tests=named(text, "t1"))
    pack = written(form, problem)
    assert all(re.fullmatch(r"(\w+/)*\w+\.\w+", name, re.ASCII) for name in pack.files)
    assert ("renamed" in said(pack)) == (form != "cph") and is_pack(pack.as_one_file())
    if form == "hydro":
        assert yaml.safe_load(unzipped(pack.as_one_file())["config.yaml"])["filename"] == text


@pytest.mark.parametrize(
    ("form", "problem", "code"),
    [
        ("plain", Problem(), "packs.no_tests"),
        ("hydro", Problem(tests=numbered(MOST_TESTS["hydro"] + 1)), "packs.many_tests"),
        ("luogu", Problem(tests=numbered(101)), "packs.many_tests"),
        (
            "luogu",
            Problem(tests=numbered(100), subtasks=[subtask(k, 50, "min", "t1") for k in "ab"]),
            "packs.many_copies",
        ),
        ("lemon", FULL._replace(subtasks=[subtask("a", 1, "min", "")]), "packs.empty_subtask"),
        ("uoj", FULL, "bad_request"),
    ],
)
def test_what_a_judge_would_refuse_is_refused(form, problem, code):
    with pytest.raises(InputError) as caught:
        written(form, problem)
    assert caught.value.code == code and caught.value.message("zh")


def test_hydros_other_caps_are_noted():
    assert "hydro_caps" in said(written("hydro", Problem(limits=Limits(4000), tests=numbered(20))))


NUMBERS = (
    "0 -0 +7 007 7 7. 7.000007 7.0000071 6.999993 .1 0.100001 0.1000011 0.099999 -1e-6 1e-6 2E-6 "
    "1000000000 1000000001 1e9 1000001000.0 1000001001.0 -7.0 -7.000007 1e9999 1e10000 1e-90 "
    "1e . 1.2.3 nan"
)
PIECES = ("yes", "YES", "é", "É", "1", "1.0000001", " ", " ", "\t", "\n", "\n", "\r\n", "\f")


def outputs_and_answers(has_tolerance):
    rng = Random(1)
    for _ in range(300):
        answer = rng.choices(PIECES, k=rng.randint(0, 5))
        at = rng.randint(0, len(answer))
        output = [*answer[:at], rng.choice(PIECES), *answer[at + rng.randint(0, 1) :]]
        yield "".join(output), "".join(answer)
    if has_tolerance:
        yield from product(NUMBERS.split(), repeat=2)


@pytest.mark.full
@pytest.mark.parametrize(
    "how",
    ["lines", "line-tokens,ignore-case,1e-6", "tokens", "0.25"],
)
def test_a_generated_checker_does_just_what_the_comparison_does(how, tmp_path):
    comparison = read_comparison(how)
    files = written("lemon", Problem("a", comparison=comparison, tests=numbered(1))).files
    for name in ("checker.cpp", "testlib.h", "t1.in"):
        (tmp_path / name).write_text(files[f"data/a/{name}"])
    subprocess.run(["c++", "-std=c++11", "checker.cpp"], cwd=tmp_path, check=True)
    for output, answer in outputs_and_answers(bool(comparison.tolerance)):
        (tmp_path / "out").write_bytes(output.encode())
        (tmp_path / "ans").write_bytes(answer.encode())
        command = [tmp_path / "a.out", "t1.in", "out", "ans"]
        status = subprocess.run(command, cwd=tmp_path, capture_output=True).returncode
        assert status == (1 if comparison.difference(output, answer) else 0), (output, answer)


@pytest.mark.full
def test_the_real_oj_runs_a_pack_with_its_checker(tmp_path):
    tests = [model.Test(name, *map(Blob.of, texts)) for name, texts in pairs.TESTS.items()]
    pack = written("oj", Problem(programs={"checker": Code(pairs.CHECKER)}, tests=tests))
    zipfile.ZipFile(io.BytesIO(pack.as_one_file())).extractall(tmp_path)
    subprocess.run(["c++", "checker.cpp", "-o", "checker"], cwd=tmp_path, check=True)
    # The command's own entry point first asks PyPI for a newer version.
    oj = (
        "from onlinejudge_command import main, update_checking as update;"
        "update.run = lambda: True; main.main()"
    )
    for solution, status in ((pairs.RIGHT, 0), (pairs.NO_MINUS, 1)):
        (tmp_path / "a.cpp").write_text(solution.source)
        subprocess.run(["c++", "a.cpp"], cwd=tmp_path, check=True)
        command = [sys.executable, "-c", oj, "test", "--judge-command", "./checker"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == status
        assert ("test success: 7 cases" in done.stdout + done.stderr) == (status == 0)
