import io
import json
import re
import subprocess
import sys
import zipfile
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
import yaml

from gridcount import InputError, registry
from gridcount.check.packs import outputs
from gridcount.check.packs.formats import FOLDERS, FORMATS, pack
from gridcount.check.report import report
from support.calls import cli
from support.cpp_programs import fill
from support.programs import PUZZLES

FILL = registry.puzzle("fill")


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_test_has_one_name_in_every_pack_and_under_every_seed(puzzle):
    puzzle, known = registry.puzzle(puzzle), {}
    for form, seed in product(FOLDERS, (0, 1, 7)):
        for path, text in FOLDERS[form](puzzle, seed).items():
            if "config" not in path:
                assert known.setdefault(Path(path).name, text) == text
    for name, text in known.items():
        assert re.fullmatch(r"[a-z]+\d+\.(in|out)", name)
        assert re.fullmatch(r"(\d+[ \n])*\d+\n", text)
        if name.endswith(".in"):
            counts = puzzle.solve(text, puzzle.modulus, {})
            assert list(map(int, known[name.replace(".in", ".out")].split())) == counts


def inputs_of(files):
    return {name for name in files if name.endswith(".in")}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_luogu_has_its_configuration_and_at_most_100_tests(puzzle):
    files = unzipped(pack("luogu", registry.puzzle(puzzle), 1))
    text = files.pop("config.yml").decode()
    config = yaml.safe_load(text)
    assert config.keys() == inputs_of(files) and len(config) == 100 == len(files) / 2
    assert "\t" not in text and not any("/" in name for name in files)
    kilobytes = (512 if puzzle == "fill" else 256) * 1024
    assert {(t["timeLimit"], t["memoryLimit"]) for t in config.values()} == {(1000, kilobytes)}
    scores = Counter((test["subtaskId"], test["score"]) for test in config.values())
    assert scores == ({(0, 5): 20, (1, 0): 80} if puzzle == "fill" else {(0, 1): 100})


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_hydro_stays_within_a_default_installations_caps(puzzle):
    files = unzipped(pack("hydro", registry.puzzle(puzzle), 1))
    config = yaml.safe_load(files["config.yaml"])
    cases = [case for subtask in config["subtasks"] for case in subtask["cases"]]
    assert 40 < len(cases) <= 100 and len(files) < 100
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
    files = unzipped(pack("lemon", registry.puzzle(puzzle), 1))
    assert all(re.fullmatch(rf"data/{task}/\w+\.(in|out)", name) for name in files)
    assert len(inputs_of(files)) == tests == len(files) / 2


def test_cph_is_an_array_of_inputs_and_outputs():
    tests = json.loads(pack("cph", FILL, 1))
    assert tests[0] == {"input": "2 2\n", "output": "12\n"}
    assert len(tests) == 30 and "8 1000000\n" in [test["input"] for test in tests]


@pytest.mark.parametrize("form", FORMATS)
def test_one_seed_gives_the_same_bytes(form, tmp_path):
    cli("tests", "mines", "--format", form, "--seed", 5, "-o", tmp_path / "pack.zip")
    mines = registry.puzzle("mines")
    assert (tmp_path / "pack.zip").read_bytes() == pack(form, mines, 5) != pack(form, mines, 6)


@pytest.mark.full
def test_the_real_oj_accepts_a_right_solution_and_rejects_a_wrong_one(tmp_path):
    assert cli("tests", "fill", "--format", "oj", "-o", tmp_path).returncode == 0
    # The command's own entry point first asks PyPI for a newer version.
    oj = (
        "from onlinejudge_command import main, update_checking as update;"
        "update.run = lambda: True; main.main()"
    )
    for source, status in ((fill(), 0), (fill("n = m;"), 1)):
        (tmp_path / "a.cpp").write_text(source)
        subprocess.run(["c++", "a.cpp"], cwd=tmp_path, check=True)
        command = [sys.executable, "-c", oj, "test"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == status
        assert ("test success: 111 cases" in done.stdout + done.stderr) == (status == 0)


def right_outputs():
    files = unzipped(pack("oj", FILL, 1))
    assert unzipped(pack("inputs", FILL, 1)).items() <= {
        (Path(name).name, data) for name, data in files.items()
    }
    return files


def test_dropped_outputs_loose_zipped_or_saved_by_powershell():
    files = right_outputs()
    utf16 = [
        (name, data.decode().replace("\n", "\r\n").encode("utf-16")) for name, data in files.items()
    ]
    for dropped in (files.items(), [("all.zip", pack("oj", FILL, 1))], utf16):
        assert report(outputs.grade(FILL, 1, dropped))["verdict"] == "accepted"


def test_dropped_outputs_that_are_wrong_or_missing():
    files = right_outputs()
    found = report(outputs.grade(FILL, 1, (files | {"test/fill002.out": b"144"}).items()))
    assert (found["verdict"], found["input"], found["actual"]) == ("wrong_answer", "3 3\n", "144")
    del files["test/fill002.out"]
    found = report(outputs.grade(FILL, 1, files.items()))
    assert (found["verdict"], found["score"]) == ("incomplete", None)
    first, *others = found["subtasks"]
    assert [test["verdict"] for test in first["tests"]] == ["accepted"] * 3 + ["not_judged"]
    assert first["passed"] is None and all(subtask["passed"] for subtask in others)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_right_outputs_of_any_pack_and_any_seed_are_never_wrong(puzzle):
    puzzle = registry.puzzle(puzzle)
    for form, (made, chosen) in product(("luogu", "hydro", "oj"), [(7, 1), (1, 7), (0, 2**32 - 1)]):
        found = report(outputs.grade(puzzle, chosen, [("a.zip", pack(form, puzzle, made))]))
        assert found["verdict"] == ("accepted" if form == "oj" else "incomplete")
        assert found["seed"] == made and found["ran"] >= 49


def test_stray_files_are_passed_over():
    names = ["mines001.out", "fill999.out", "1.txt", "a.out", "__MACOSX/._fill001.out", "cut.zip"]
    strays = [(name, b"junk") for name in names] + [("copy/FILL001.ANS", b"12\r\n")]
    found = report(outputs.grade(FILL, 1, [*strays, *right_outputs().items()]))
    assert found["verdict"] == "accepted"


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["notes.txt", "mines001.out", "fill999.out"], "check.no_outputs"),
        (["fill001.out", "fill1.ans"], "check.two_outputs"),
        (["cut.zip"], "check.bad_zip"),
    ],
)
def test_dropped_files_that_make_no_sense(names, code):
    with pytest.raises(InputError) as caught:
        outputs.grade(FILL, 1, [(name, name.encode()) for name in names])
    assert caught.value.code == code
