"""The tests as files for other judges and tools. One seed always gives the same bytes."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping

from ...core.puzzle import Case, Puzzle
from .. import suite
from .names import named_tests

Tests = Mapping[str, Case]
Files = dict[str, str]

MOST_FOR_LUOGU = 100
# By default Hydro refuses 100 files, and time limits that add up to more than 60 s.
MOST_FOR_HYDRO = 49
# Lemon shares the points evenly, and a coach runs every test for every student.
MOST_FOR_LEMON = 50
# CPH shows each test in an editor pane.
MOST_FOR_AN_EDITOR = 30


def _chosen(puzzle: Puzzle, seed: int, most: int = 999, scored: bool = False) -> Tests:
    """All the tests; or the samples, limits and smallest, and an even spread of the rest.

    A pack that is `scored` has all of the contest's tests.
    """
    named = named_tests(puzzle, seed)
    tests = list(named.values())
    contest = {case for subtask in suite.judge_of(puzzle).subtasks for case in subtask.cases}
    keep = {test for test in tests if test.kind in ("sample", "limit")} | set(tests[: most // 6])
    keep |= {test for test in tests if scored and test.case in contest}
    for kind, share in (("random", 2), ("small", 1), ("random", 1)):
        rest = [test for test in tests if test.kind == kind and test not in keep]
        room = min((most - len(keep)) // share, len(rest))
        keep |= {rest[k * len(rest) // room] for k in range(room)}
    return {name: test.case for name, test in named.items() if test in keep}


def _pairs(puzzle: Puzzle, tests: Tests, folder: str = "") -> Files:
    files = {}
    for name, case in tests.items():
        files[f"{folder}{name}.in"] = text = suite.judge_of(puzzle).write(case)
        files[f"{folder}{name}.out"] = suite.right_output(puzzle, text)
    return files


def _contest(puzzle: Puzzle, tests: Tests) -> list[tuple[int, list[str]]]:
    """For each of the contest's subtasks, what a test is worth and the tests' names."""
    names = {case: name for name, case in tests.items()}
    subtasks = suite.judge_of(puzzle).subtasks
    return [(each, [names[case] for case in cases]) for _, each, cases in subtasks]


def _points(puzzle: Puzzle, tests: Tests) -> dict[str, int]:
    """By name, for the contest's tests."""
    return {name: each for each, names in _contest(puzzle, tests) for name in names}


def sealed(config: str) -> str:
    """The text under a line by which it can be known again as ours, and as not edited since."""
    return f"# Made by gridcount ({zlib.crc32(config.encode()):08x})\n{config}"


def zipped(files: Mapping[str, str]) -> bytes:
    """Stored, not deflated, and undated: compressors and clocks differ between machines."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, text)
    return buffer.getvalue()


def _luogu(puzzle: Puzzle, seed: int) -> Files:
    tests = _chosen(puzzle, seed, MOST_FOR_LUOGU, scored=True)
    points = _points(puzzle, tests) or dict.fromkeys(tests, 100 // len(tests))
    kilobytes = suite.judge_of(puzzle).megabytes << 10
    config = "".join(
        f"{name}.in:\n  timeLimit: 1000\n  memoryLimit: {kilobytes}\n"
        f"  score: {points.get(name, 0)}\n  subtaskId: {int(name not in points)}\n"
        for name in tests
    )
    return {"config.yml": sealed(config), **_pairs(puzzle, tests)}


def _hydro(puzzle: Puzzle, seed: int) -> Files:
    tests = _chosen(puzzle, seed, MOST_FOR_HYDRO, scored=True)
    points = _points(puzzle, tests)
    subtasks = [("sum", each * len(names), names) for each, names in _contest(puzzle, tests)]
    others = [name for name in tests if name not in points]
    subtasks.append(("min", 100 - sum(points.values()), others))
    config = f"type: default\ntime: 1s\nmemory: {suite.judge_of(puzzle).megabytes}m\nsubtasks:\n"
    for rule, score, names in subtasks:
        config += f"  - score: {score}\n    type: {rule}\n    cases:\n"
        config += "".join(f"      - input: {n}.in\n        output: {n}.out\n" for n in names)
    return {"config.yaml": sealed(config), **_pairs(puzzle, tests)}


def _lemon(puzzle: Puzzle, seed: int) -> Files:
    tests = _chosen(puzzle, seed, MOST_FOR_LEMON, scored=True)
    scored = {name: tests[name] for name in _points(puzzle, tests)}
    # The folder's name is the one that Lemon expects of a program's files.
    return _pairs(puzzle, scored or tests, f"data/{suite.judge_of(puzzle).files or puzzle.id}/")


def _oj(puzzle: Puzzle, seed: int) -> Files:
    return _pairs(puzzle, _chosen(puzzle, seed), "test/")


def _inputs(puzzle: Puzzle, seed: int) -> Files:
    write = suite.judge_of(puzzle).write
    return {f"{name}.in": write(case) for name, case in _chosen(puzzle, seed).items()}


def _cph(puzzle: Puzzle, seed: int) -> bytes:
    texts = list(_pairs(puzzle, _chosen(puzzle, seed, MOST_FOR_AN_EDITOR)).values())
    tests = [{"input": i, "output": o} for i, o in zip(texts[::2], texts[1::2], strict=True)]
    return (json.dumps(tests, indent=2) + "\n").encode()


FOLDERS = {"luogu": _luogu, "hydro": _hydro, "lemon": _lemon, "oj": _oj, "inputs": _inputs}
"""The formats that are a set of files."""
FORMATS = (*FOLDERS, "cph")


def pack(form: str, puzzle: Puzzle, seed: int) -> bytes:
    """A pack in one of FORMATS, as one file."""
    return zipped(FOLDERS[form](puzzle, seed)) if form in FOLDERS else _cph(puzzle, seed)
