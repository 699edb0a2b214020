"""Packs of a puzzle's tests on the command line, and the outputs that come back."""

import io
import subprocess
import sys
import zipfile
from itertools import product
from pathlib import Path

import pytest

from gridcount import InputError, registry
from gridcount.jobs.check.outputs import check_outputs
from gridcount.jobs.check.report import report
from gridcount.jobs.puzzle_packs import puzzle_pack
from gridcount.problem.files import File
from gridcount.problem.packs import FORMATS
from support.calls import cli
from support.cpp_programs import fill
from support.programs import PUZZLES

FILL = registry.puzzle("fill")


def pack(form, puzzle, seed):
    return puzzle_pack(form, puzzle, seed).as_one_file()


def graded(puzzle, seed, files):
    return check_outputs(puzzle, seed, [File.of(name, data) for name, data in files])


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.full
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
        assert report(graded(FILL, 1, dropped))["verdict"] == "accepted"


def test_dropped_outputs_that_are_wrong_or_missing():
    files = right_outputs()
    found = report(graded(FILL, 1, (files | {"test/fill002.out": b"144"}).items()))
    assert (found["verdict"], found["input"], found["actual"]) == ("wrong_answer", "3 3\n", "144")
    del files["test/fill002.out"]
    found = report(graded(FILL, 1, files.items()))
    assert (found["verdict"], found["score"]) == ("incomplete", None)
    first, *others = found["subtasks"]
    assert [test["verdict"] for test in first["tests"]] == ["accepted"] * 3 + ["not_judged"]
    assert first["passed"] is None and all(subtask["passed"] for subtask in others)


@pytest.mark.full
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_right_outputs_of_any_pack_and_any_seed_are_never_wrong(puzzle):
    puzzle = registry.puzzle(puzzle)
    for form, (made, chosen) in product(("luogu", "hydro", "oj"), [(7, 1), (1, 7), (0, 2**32 - 1)]):
        found = report(graded(puzzle, chosen, [("a.zip", pack(form, puzzle, made))]))
        assert found["verdict"] == ("accepted" if form == "oj" else "incomplete")
        assert found["seed"] == made and found["ran"] >= 49


def test_stray_files_are_passed_over():
    names = ["mines001.out", "fill999.out", "1.txt", "a.out", "__MACOSX/._fill001.out", "cut.zip"]
    strays = [(name, b"junk") for name in names] + [("copy/FILL001.ANS", b"12\r\n")]
    found = report(graded(FILL, 1, [*strays, *right_outputs().items()]))
    assert found["verdict"] == "accepted"


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["notes.txt", "mines001.out", "fill999.out"], "check.no_outputs"),
        (["fill001.out", "fill1.ans"], "check.two_outputs"),
        (["cut.zip"], "problem.bad_zip"),
    ],
)
def test_dropped_files_that_make_no_sense(names, code):
    with pytest.raises(InputError) as caught:
        graded(FILL, 1, [(name, name.encode()) for name in names])
    assert caught.value.code == code
