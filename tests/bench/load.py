"""Whether a busy machine changes a verdict: a right program that takes 0.8 s, beside loops."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from bench.common import table, timed_visit
from support.calls import cli
from support.cpp_programs import fill
from support.links import link
from support.visitor import eventually

CHECKS = 20
SECONDS = 0.8
LOOPS_PER_CORE = 3


def working(steps):
    """Real work, not a wait for the clock. The first test alone has it, to keep this short."""
    loop = f"for (long long i = 0; i < {steps}LL; i++) x = (x * x + 1) % MOD; sink = x;"
    return fill(f"long long x = 2; if (n == 2 && m == 2) {loop}", top="volatile int sink;")


def steps_that_take_the_time(folder):
    trial = 10**8
    Path(folder, "a.cpp").write_text(working(trial))
    subprocess.run(["c++", "-O2", "-w", "a.cpp"], cwd=folder, check=True)
    start = perf_counter()
    subprocess.run(["./a.out"], cwd=folder, input=b"2 2", capture_output=True, check=True)
    return int(trial * SECONDS / (perf_counter() - start))


@contextmanager
def busy():
    command = [sys.executable, "-c", "while True: pass"]
    loops = [subprocess.Popen(command) for _ in range(LOOPS_PER_CORE * os.cpu_count())]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def row(where, check):
    def timed():
        start = perf_counter()
        return check(), perf_counter() - start

    _, idle = [timed() for _ in range(2)][-1]
    with busy():
        verdicts, seconds = zip(*(timed() for _ in range(CHECKS)), strict=True)
    counts = (str(verdicts.count(each)) for each in ("accepted", "time_limit"))
    return [where, *counts, f"{sum(seconds) / CHECKS / idle:.1f}×"]


def measure(browser, host):
    with tempfile.TemporaryDirectory() as folder:
        code = working(steps_that_take_the_time(folder))
        Path(folder, "a.cpp").write_text(code)

        def natively():
            return json.loads(cli("check", "fill", "a.cpp", "--json", cwd=folder).stdout)["verdict"]

        rows = [row("command line", natively)]
    with timed_visit(browser, host.url + link("fill/check", code=code)) as visitor:

        def in_the_page():
            visitor.click("run-check")
            eventually(lambda: visitor.count("check-progress"))
            return visitor.verdict(seconds=600)

        rows.append(row("page", in_the_page))
    return table(["checked in", "accepted", "time limit", "a check takes, × idle"], rows)
