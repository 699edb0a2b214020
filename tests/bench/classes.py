"""Marking a class of C++ programs for `fill`, of which one in eight never ends."""

import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from time import perf_counter, sleep

from bench.common import table, timed_visit
from bench.cpp import bytes_in_memory
from support.calls import COMMAND, ENVIRONMENT
from support.classes import RIGHT, mistaken, with_files, written, zipped
from support.grading import mark

ENDLESS = RIGHT.replace("    if (n > m)", "for (volatile int i = 0;; i = 1) {}\nif (n > m)")
KINDS = [
    RIGHT,
    mistaken("tripling"),
    RIGHT,
    ENDLESS,
    mistaken("tall"),
    RIGHT,
    mistaken("modulus"),
    RIGHT,
]


def class_of(size, kinds=KINDS):
    """No two are the same, so that nothing could be answered from an earlier one."""
    return {
        f"s{n}/game/game.cpp": (f"{with_files(kinds[n % len(kinds)])}int student = {n};\n").encode()
        for n in range(size)
    }


def on_the_command_line(size, kinds=KINDS):
    """Seconds, the peak memory of gridcount's own process, and the verdicts."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        command = [
            *COMMAND,
            "grade",
            "fill",
            written(Path(folder), class_of(size, kinds)),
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


def in_the_page(browser, host, size):
    """From a first visit, so with the compiler's download."""
    with timed_visit(browser, host.url + "#/fill/grade") as visitor:
        visitor.settle()
        start = perf_counter()
        visitor.choose_file("class-files", "class.zip", zipped(class_of(size)))
        mark(visitor, seconds=1800)
        seconds = perf_counter() - start
        rows = visitor.page.locator("[data-student]").all()
        return seconds, Counter(row.get_attribute("data-verdict") for row in rows)


def spelled(verdicts):
    return " / ".join(str(verdicts[name]) for name in ("accepted", "wrong_answer", "time_limit"))


def in_both(browser, host):
    native, _, verdicts = on_the_command_line(40)
    seconds, in_page = in_the_page(browser, host, 40)
    rows = [
        ["command line", f"{native:.0f}", spelled(verdicts)],
        ["page", f"{seconds:.0f} ({seconds / native:.2f}×)", spelled(in_page)],
    ]
    return table(["40 programs, marked in", "seconds", "AC / WA / TLE"], rows)


def tenfold():
    """With no endless loop, whose fixed seconds would hide any cost that grows faster."""
    ending = [kind for kind in KINDS if kind != ENDLESS]
    (short, less, few), (long, more, many) = (on_the_command_line(n, ending) for n in (40, 400))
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
