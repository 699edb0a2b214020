"""Calling gridcount as its users do."""

import json
import os
import subprocess
import sys
from collections import Counter

from gridcount import bridge
from tooling.shell import ROOT

COMMAND = [sys.executable, "-m", "gridcount"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "py"), "LC_ALL": "C.UTF-8"}
# Compiling the package anew would be most of what a command costs.
ENVIRONMENT.pop("PYTHONDONTWRITEBYTECODE", None)


def ask(puzzle, view, **args):
    request = {"view": view, "args": args} | ({"puzzle": puzzle} if puzzle else {})
    return json.loads(bridge.handle(json.dumps(request)))


def value(puzzle, view, **args):
    reply = ask(puzzle, view, **args)
    assert "value" in reply, reply
    return reply["value"]


def cli(*args, stdin="", cwd=None, **environment):
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=ENVIRONMENT | environment,
    )


def assert_even(draws, outcomes):
    """Every one of `outcomes` equally likely, by chi-squared within four standard deviations."""
    counts = Counter(draws)
    assert len(counts) == outcomes
    expected = counts.total() / outcomes
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert statistic < outcomes - 1 + 4 * (2 * (outcomes - 1)) ** 0.5


BUILT = {"standard": "", "errors": [], "line": 0, "crashed": False, "staticMegabytes": 0}
EMPTY_RUN = dict.fromkeys(("output", "errors", "fault", "detail"), "")
EMPTY_RUN |= {"files": {}, "line": 0, "milliseconds": 0, "megabytes": 0}


def explanation(puzzle, **args):
    """Every step of an explanation, in order."""
    first = value(puzzle, "explain", **args)
    starts = [*first["chapters"].values(), first["steps"]]
    return [
        value(puzzle, "explain", **args, at=f"{chapter}.{offset}")
        for index, chapter in enumerate(first["chapters"])
        for offset in range(starts[index + 1] - starts[index])
    ]
