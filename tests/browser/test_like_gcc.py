"""The page prints what g++ prints, for each program in support/alike/."""

import re
import subprocess
from pathlib import Path

import pytest

from support import engines
from support.host import FULL_FILE
from support.links import link
from support.marks import in_full
from support.visitor import eventually

QUICK = ("exceptions_own", "integer_widths")
LOWERED = (
    *QUICK,
    "cin_unsynced",
    "int128_arithmetic",
    "classes_and_lambdas",
    "printf_reals",
    "c_files",
)
PROGRAMS = {
    path.stem: path
    for path in sorted((Path(__file__).parents[1] / "support" / "alike").glob("*.c*"))
}


def standard_of(path):
    named = re.match(r"// c\+\+(\d\d)", path.read_text(encoding="utf-8"))
    return "gnu17" if path.suffix == ".c" else f"gnu++{named[1] if named else 14}"


def input_of(path):
    """The page ends what is typed with a line break."""
    given = path.with_suffix(".in")
    return (given.read_text(encoding="utf-8").removesuffix("\n") if given.exists() else "") + "\n"


@pytest.fixture(scope="module")
def by_gcc(tmp_path_factory):
    """What a program prints. Most of g++'s time would go on bits/stdc++.h."""
    folder = tmp_path_factory.mktemp("gcc")
    (folder / "bits").mkdir()
    (folder / "every.h").write_text("#include <bits/stdc++.h>\n")
    precompile = ["g++", "-O2", "-std=gnu++14", "every.h", "-o", "bits/stdc++.h.gch"]
    subprocess.run(precompile, cwd=folder, check=True)

    def printed(path):
        compiler = "gcc" if path.suffix == ".c" else "g++"
        flags = ["-O2", "-w", f"-std={standard_of(path)}", "-I."]
        subprocess.run([compiler, *flags, path, "-lm", "-o", "a"], cwd=folder, check=True)
        (folder / "input").write_text(input_of(path), encoding="utf-8")
        with (folder / "input").open() as given:
            return subprocess.check_output([folder / "a"], cwd=folder, stdin=given, text=True)

    return printed


@pytest.fixture(scope="module")
def student(browsers):
    with engines.visit(browsers("chromium")) as visitor:
        yield visitor


def in_the_page(visitor, path, seconds=60):
    if visitor.count("nav.tabs"):
        visitor.start_afresh()
    fields = {"code": path.read_text(encoding="utf-8"), "trial": input_of(path)}
    language = path.suffix.removeprefix(".")
    visitor.open(
        FULL_FILE + link("fill/check", **fields, language=language, standard=standard_of(path))
    )
    visitor.click("run-once")
    verdict = eventually(lambda: visitor.read("trial-verdict", "data-verdict"), seconds=seconds)
    assert verdict == "finished", visitor.read("trial-remarks")
    return visitor.get("trial-output")


def test_there_are_enough_programs():
    assert len(PROGRAMS) >= 60


@pytest.mark.parametrize("name", [name if name in QUICK else in_full(name) for name in PROGRAMS])
def test_the_page_prints_what_gcc_prints(student, by_gcc, name):
    assert in_the_page(student, PROGRAMS[name]) == by_gcc(PROGRAMS[name])


@pytest.mark.full
@pytest.mark.parametrize("anyone", ["webkit"], indirect=True)
def test_so_does_a_browser_with_no_64_bit_memory(anyone, by_gcc):
    for name in LOWERED:
        assert in_the_page(anyone, PROGRAMS[name], seconds=240) == by_gcc(PROGRAMS[name])
