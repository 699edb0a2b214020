"""Calling gridcount as its users do."""

import json
import os
import subprocess
import sys
from collections import Counter

from gridcount import bridge
from gridcount.core.attachments import Attachment
from tooling.shell import ROOT

COMMAND = [sys.executable, "-m", "gridcount"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "py"), "LC_ALL": "C.UTF-8"}
# Compiling the package anew would be most of what a command costs.
ENVIRONMENT.pop("PYTHONDONTWRITEBYTECODE", None)


def ask(puzzle, view, as_job="", **args):
    request = {"view": view, "job": as_job, "args": args} | ({"puzzle": puzzle} if puzzle else {})
    given, made = [], []

    def beside(data):
        given.append(data)
        return {"$": len(given) - 1}

    # An Attachment is a tuple, which JSON would take for a list.
    def with_files(value):
        if isinstance(value, Attachment):
            return beside(value)
        if isinstance(value, dict):
            return {key: with_files(each) for key, each in value.items()}
        return [*map(with_files, value)] if isinstance(value, list) else value

    reply = bridge.handle(json.dumps(with_files(request), default=beside), given, made)
    return json.loads(reply, object_hook=lambda o: made[o["$"]] if o.keys() == {"$"} else o)


def dropped(files):
    """Bytes by path, as the page hands them in."""
    return [
        {"path": path, "data": Attachment(len(data), lambda start, end, d=data: d[start:end])}
        for path, data in files.items()
    ]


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


BUILT = {"ending": "built", "messages": "", "line": 0}
EXECUTED = {"ending": "exit", "detail": "", "output": b"", "errors": "", "files": {}}
EXECUTED |= dict.fromkeys(("status", "line", "milliseconds", "megabytes", "share"), 0)


def explanation(puzzle, **args):
    """Every step of an explanation, in order."""
    first = value(puzzle, "explain", **args)
    starts = [*first["chapters"].values(), first["steps"]]
    return [
        value(puzzle, "explain", **args, at=f"{chapter}.{offset}")
        for index, chapter in enumerate(first["chapters"])
        for offset in range(starts[index + 1] - starts[index])
    ]
