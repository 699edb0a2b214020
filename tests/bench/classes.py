"""Marking a class of C++ programs for `fill`, and one ten times as large."""

import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from time import perf_counter, sleep

from bench.common import table
from bench.cpp import bytes_in_memory
from support.calls import COMMAND, ENVIRONMENT
from support.classes import RIGHT, mistaken, with_files, written

KINDS = [
    RIGHT,
    mistaken("tripling"),
    RIGHT,
    mistaken("tall"),
    RIGHT,
    mistaken("modulus"),
    RIGHT,
]


def class_of(size):
    """No two are the same, so that nothing could be answered from an earlier one."""
    return {
        f"s{n}/game/game.cpp": (f"{with_files(KINDS[n % len(KINDS)])}int student = {n};\n").encode()
        for n in range(size)
    }


def on_the_command_line(size):
    """Seconds, the peak memory of gridcount's own process, and the verdicts."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        command = [
            *COMMAND,
            "grade",
            "fill",
            written(Path(folder), class_of(size)),
            "--json",
        ]
        start, peak = perf_counter(), 0
        with subprocess.Popen(
            command, env=ENVIRONMENT, stdout=output, stderr=subprocess.DEVNULL
        ) as process:
            while process.poll() is None:
                peak = max(peak, bytes_in_memory(process.pid))
                sleep(0.5)
        seconds = perf_counter() - start
        output.seek(0)
        return seconds, peak / 1e6, Counter(row["verdict"] for row in json.load(output)["students"])


def spelled(verdicts):
    return " / ".join(str(verdicts[name]) for name in ("accepted", "wrong_answer", "time_limit"))


def tenfold():
    """With no endless loop, whose fixed seconds would hide any cost that grows faster."""
    (short, less, few), (long, more, many) = (on_the_command_line(n) for n in (40, 400))
    rows = [
        ["40", f"{short:.0f}", f"{less:.0f}", spelled(few)],
        [
            "400",
            f"{long:.0f} ({long / short:.1f}×)",
            f"{more:.0f} ({more / less:.2f}×)",
            spelled(many),
        ],
    ]
    return table(["programs, on the command line", "seconds", "peak MB", "AC / WA / TLE"], rows)
