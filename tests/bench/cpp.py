"""A full check of a typical C++ solution in Chromium, beside the command line with g++."""

import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from time import perf_counter

from bench.common import table, timed_visit
from bench.responses import CHECK
from support.calls import cli
from support.links import link
from support.programs import PUZZLES, right
from support.visitor import eventually

REPEATS = 5
HEADERS = ("bits/stdc++.h", "iostream")
ACCEPTED = "[data-verdict=accepted][data-phase=done]"


def typical(puzzle, header):
    lines = right(puzzle, "cpp").splitlines(keepends=True)
    includes = "".join(line for line in lines if line.startswith("#include"))
    body = "".join(line for line in lines if not line.startswith("#include"))
    return f"#include <{header}>\n{includes}using namespace std;\n{body}"


def on_the_command_line(puzzle, header):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.cpp").write_text(typical(puzzle, header))
        start = perf_counter()
        cli("check", puzzle, "a.cpp", cwd=folder, CXX="g++").check_returncode()
        return perf_counter() - start


def bytes_in_memory(process):
    """Linux's proportional set size, in which what processes share is counted once."""
    with suppress(OSError):
        rollup = Path(f"/proc/{process}/smaps_rollup").read_text()
        return 1024 * int(rollup.partition("Pss:")[2].split()[0])
    return 0


@contextmanager
def watching_memory(browser, seconds_apart=0.05):
    """Yields a list, which fills with samples of what all the browser's processes hold."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    samples, done = [], threading.Event()

    def watch():
        while not done.wait(seconds_apart):
            samples.append(sum(bytes_in_memory(process["id"]) for process in found))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()


@contextmanager
def first_visit(browser, host, puzzle, header):
    host.sent.clear()
    code = typical(puzzle, header)
    with timed_visit(browser, host.url + link(f"{puzzle}/check", code=code)) as visitor:
        visitor.wait_until_kept()
        visitor.settle()

        def check(number):
            # An edit, so that nothing could be answered from an earlier check.
            visitor.fill("code", f"{code}int edit = {number};\n")
            eventually(lambda: visitor.read("verdict") is None)
            visitor.settle()
            return visitor.js(CHECK, ACCEPTED) / 1000

        yield check


def row(browser, host, puzzle, header):
    with first_visit(browser, host, puzzle, header) as check:
        before = len(host.sent)
        first = check(0)
        sent = [
            sum(size for _, size in files) / 1e6 for files in (host.sent[before:], {*host.sent})
        ]
        again = median(check(number) for number in range(1, REPEATS + 1))
        # Apart from the timed checks, since watching takes processor time.
        with watching_memory(browser) as samples:
            check(REPEATS + 1)
    native = median(on_the_command_line(puzzle, header) for _ in range(3))
    times = (f"{seconds:.2f} ({seconds / native:.2f}×)" for seconds in (first, again))
    sizes = f"{sent[0]:.1f} ({sent[1]:.1f})", f"{max(samples) / 1e9:.2f}"
    return [f"{puzzle}, `{header}`", f"{native:.2f}", *times, *sizes]


def measure(browser, host):
    headings = ["puzzle", "g++, s", "first check, s", "repeated, s", "MB sent (with the page)"]
    rows = [row(browser, host, puzzle, header) for puzzle in PUZZLES for header in HEADERS]
    return table([*headings, "peak GB"], rows)
