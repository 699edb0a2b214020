"""The tests as files for other judges and tools. One seed always gives the same bytes."""

import io
import json
import zipfile
from collections.abc import Callable, Mapping

from ...core.puzzle import Case, Judge, Puzzle
from .. import suite
from ..run import MEMORY_MB

# Online judges run every test point of every submission, so their packs are kept short.
MOST_FOR_A_JUDGE = 100
# CPH shows each test in an editor pane.
MOST_FOR_AN_EDITOR = 30


def _chosen(puzzle: Puzzle, seed: int, most: int | None = None) -> list[Case]:
    """All the tests; or the samples, limits and smallest, and an even spread of the rest."""
    tests = suite.tests(puzzle, seed)
    if most is None or len(tests) <= most:
        return [test.case for test in tests]
    keep = {test for test in tests if test.kind in ("sample", "limit")} | set(tests[: most // 6])
    for kind, share in (("random", 2), ("small", 1)):
        rest = [test for test in tests if test.kind == kind and test not in keep]
        room = min((most - len(keep)) // share, len(rest))
        keep |= {rest[k * len(rest) // room] for k in range(room)}
    return [test.case for test in tests if test in keep]


def name_of(puzzle: Puzzle, index: int) -> str:
    """The name of test number `index`, counted from 0. It holds one run of digits."""
    return f"{puzzle.id}{index + 1:03}"


def _pairs(puzzle: Puzzle, cases: list[Case], folder: str = "") -> dict[str, str]:
    files = {}
    for index, case in enumerate(cases):
        stem = folder + name_of(puzzle, index)
        files[f"{stem}.in"] = text = suite.judge_of(puzzle).write(case)
        files[f"{stem}.out"] = suite.right_output(puzzle, text)
    return files


def _zip(files: Mapping[str, str]) -> bytes:
    """Stored, not deflated, and undated: compressors and clocks differ between machines."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, text)
    return buffer.getvalue()


def _luogu(puzzle: Puzzle, seed: int) -> bytes:
    return _zip(_pairs(puzzle, _chosen(puzzle, seed, MOST_FOR_A_JUDGE)))


def _hydro(puzzle: Puzzle, seed: int) -> bytes:
    cases = _chosen(puzzle, seed, MOST_FOR_A_JUDGE)
    config = ["type: default", "time: 1s", f"memory: {MEMORY_MB}m", "subtasks:"]
    for points, members in _scoring(suite.judge_of(puzzle), cases):
        config += [f"  - score: {points}", "    type: min", "    cases:"]
        for name in (name_of(puzzle, index) for index in members):
            config += [f"      - input: {name}.in", f"        output: {name}.out"]
    return _zip({"config.yaml": "\n".join(config) + "\n", **_pairs(puzzle, cases)})


def _scoring(judge: Judge, cases: list[Case]) -> list[tuple[int, list[int]]]:
    return [
        (subtask.points, [index for index, case in enumerate(cases) if subtask.holds(case)])
        for subtask in judge.subtasks
    ] or [(100, list(range(len(cases))))]


def _oj(puzzle: Puzzle, seed: int) -> bytes:
    return _zip(_pairs(puzzle, _chosen(puzzle, seed), "test/"))


def _cph(puzzle: Puzzle, seed: int) -> bytes:
    texts = list(_pairs(puzzle, _chosen(puzzle, seed, MOST_FOR_AN_EDITOR)).values())
    tests = [{"input": i, "output": o} for i, o in zip(texts[::2], texts[1::2], strict=True)]
    return (json.dumps(tests, indent=2) + "\n").encode()


def _inputs(puzzle: Puzzle, seed: int) -> bytes:
    files = _pairs(puzzle, _chosen(puzzle, seed))
    return _zip({name: text for name, text in files.items() if name.endswith(".in")})


FORMATS: dict[str, Callable[[Puzzle, int], bytes]] = {
    "luogu": _luogu,
    "hydro": _hydro,
    "oj": _oj,
    "cph": _cph,
    "inputs": _inputs,
}
