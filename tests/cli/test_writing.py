"""The command line destroys nothing."""

import resource
import subprocess
import zipfile
from pathlib import Path

import pytest

from gridcount import registry
from gridcount.cli import main
from gridcount.problem.packs import FORMATS
from support.calls import COMMAND, ENVIRONMENT

FILL = registry.puzzle("fill")


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    return main(line.split())


def everything():
    return {str(file): file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "check robots a.py --save a.py",
        "check robots a.py --save link",
        "check robots --save run.sh -- sh run.sh",
        "tests fill --format cph -o a.py",
        "tests fill --format cph -o own.json",
        "tests fill --format luogu -o own.zip",
        "tests fill --format hydro -o .",
        "tests fill --format inputs -o .",
    ],
)
def test_nothing_of_the_users_is_written_over(line, capsys):
    own = {"a.py": "1", "run.sh": "echo 1", "config.yaml": "time: 2s", "fill002.in": "7 7\n"}
    for name, text in {**own, "own.json": '[{"input": "1 1", "output": "2"}]'}.items():
        Path(name).write_text(text)
    Path("link").symlink_to("a.py")
    with zipfile.ZipFile("own.zip", "w") as archive:
        archive.writestr("fill001.in", "2 2\n")
    before = everything()
    assert run(line) == 2 and "Nothing was written" in capsys.readouterr().err
    assert everything() == before


@pytest.mark.full
@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("out", ["pack", "pack.zip"])
def test_a_rerun_gives_what_a_first_run_does(form, out, tmp_path, monkeypatch):
    results = []
    for seeds in ([7], [1, 1, 5, 7]):
        (tmp_path / str(len(seeds))).mkdir()
        monkeypatch.chdir(tmp_path / str(len(seeds)))
        assert not any(run(f"tests fill --format {form} -o {out} --seed {seed}") for seed in seeds)
        results.append(everything())
    assert results[0] == results[1]


def test_a_saved_input_is_replaced_by_the_next():
    for puzzle, least in (("fill", "1 1\n"), ("robots", "0\n")):
        assert run(f"check {puzzle} --save bad.in -- false") == 1
        assert Path("bad.in").read_text() == least


def test_an_edited_configuration_and_a_students_outputs_are_kept():
    run("tests fill --format hydro -o .")
    config = Path("config.yaml")
    config.write_text(config.read_text().replace("1s", "2s"))
    outputs = {name: data for name, data in everything().items() if not name.endswith(".in")}
    assert run("tests fill --format hydro -o .") == 2
    assert run("tests fill --format inputs -o . --seed 7") == 0
    assert outputs.items() <= everything().items()


@pytest.mark.parametrize("out", ["pack", "pack.zip"])
def test_a_write_that_fails_changes_nothing(out):
    run(f"tests mines --format luogu -o {out}")
    before = everything()
    done = subprocess.run(
        [*COMMAND, "tests", "mines", "--format", "luogu", "-o", out, "--seed", "2"],
        env=ENVIRONMENT | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (15_000, 15_000)),
    )
    assert done.returncode == 2 and everything() == before
