import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from gridcount import InputError, registry
from gridcount.check.packs import outputs
from gridcount.check.packs.formats import FORMATS
from gridcount.check.report import report
from support.calls import cli
from support.cpp_programs import fill
from support.programs import PUZZLES

FILL = registry.puzzle("fill")


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_luogu_is_flat_pairs_with_plain_line_ends(puzzle):
    files = unzipped(FORMATS["luogu"](registry.puzzle(puzzle), 1))
    assert all(re.fullmatch(r"[a-z]+\d+\.(in|out)", name) for name in files)
    inputs = [name for name in files if name.endswith(".in")]
    assert len(inputs) == 100 == len(files) // 2
    for name in inputs:
        assert re.fullmatch(rb"(\d+[ \n])*\d+\n", files[name])
        counts = registry.puzzle(puzzle).solve(
            files[name].decode(), registry.puzzle(puzzle).modulus, {}
        )
        assert list(map(int, files[name.replace(".in", ".out")].split())) == counts


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_hydro_names_every_file_and_scores_100(puzzle):
    files = unzipped(FORMATS["hydro"](registry.puzzle(puzzle), 1))
    config = files.pop("config.yaml").decode()
    assert set(re.findall(r"(?:input|output): (\S+)", config)) == files.keys()
    assert sum(map(int, re.findall(r"score: (\d+)", config))) == 100


def test_cph_is_an_array_of_inputs_and_outputs():
    tests = json.loads(FORMATS["cph"](FILL, 1))
    assert tests[0] == {"input": "2 2\n", "output": "12\n"}
    assert len(tests) == 30 and tests[-1]["input"] == "8 1000000\n"


@pytest.mark.parametrize("form", FORMATS)
def test_one_seed_gives_the_same_bytes(form, tmp_path):
    cli("tests", "mines", "--format", form, "--seed", 5, "-o", tmp_path / "pack.zip")
    mines = registry.puzzle("mines")
    assert (
        (tmp_path / "pack.zip").read_bytes() == FORMATS[form](mines, 5) != FORMATS[form](mines, 6)
    )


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
        assert ("test success: 101 cases" in done.stdout + done.stderr) == (status == 0)


def right_outputs():
    files = unzipped(FORMATS["oj"](FILL, 1))
    assert unzipped(FORMATS["inputs"](FILL, 1)).items() <= {
        (Path(name).name, data) for name, data in files.items()
    }
    return files


def test_dropped_outputs_loose_zipped_or_saved_by_powershell():
    files = right_outputs()
    utf16 = [
        (name, data.decode().replace("\n", "\r\n").encode("utf-16")) for name, data in files.items()
    ]
    for dropped in (files.items(), [("all.zip", FORMATS["oj"](FILL, 1))], utf16):
        assert report(outputs.grade(FILL, 1, dropped))["verdict"] == "accepted"


def test_dropped_outputs_that_are_wrong_or_missing():
    files = right_outputs()
    found = report(outputs.grade(FILL, 1, (files | {"test/fill002.out": b"144"}).items()))
    assert (found["verdict"], found["input"], found["actual"]) == ("wrong_answer", "3 3\n", "144")
    del files["test/fill002.out"]
    assert report(outputs.grade(FILL, 1, files.items()))["verdict"] == "incomplete"


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["notes.txt"], "check.no_outputs"),
        (["mines001.out"], "check.stray_output"),
        (["fill999.out"], "check.stray_output"),
        (["fill001.out", "1.ans"], "check.two_outputs"),
        (["cut.zip"], "check.bad_zip"),
    ],
)
def test_dropped_files_that_make_no_sense(names, code):
    with pytest.raises(InputError) as caught:
        outputs.grade(FILL, 1, [(name, b"12") for name in names])
    assert caught.value.code == code
