"""Checks that hold on Linux, Windows and macOS alike. They need only pytest and a compiler."""

import json

import pytest

from support.calls import cli
from support.fair_programs import CASES


@pytest.mark.full
@pytest.mark.parametrize(
    "name",
    [
        *("much at once", "C", "a million calls deep", "most of the time", "loop", "flood"),
        *("quick hog", "abort", "undeclared", "an error in a thread"),
    ],
)
def test_the_verdict(tmp_path, name):
    case = CASES[name]
    file = tmp_path / f"a b.{case.suffix}"
    file.write_bytes(case.data)
    report = json.loads(cli("check", case.puzzle, file, "--json").stdout)
    assert (report["verdict"], report["input"]) == (case.verdict, case.smallest)
