"""A contest of 40 students by 4 problems by 20 tests, beside a shell loop that marks it.

Every test has points of its own, so none can be skipped.
"""

import json
import subprocess
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from time import perf_counter, sleep

from bench.common import table, timed_visit
from bench.cpp import bytes_in_memory, watching_memory
from support.calls import COMMAND, ENVIRONMENT
from support.classes import written
from support.contest import data
from support.grading import at_rest, mark, scores

STUDENTS, TESTS = 40, 20
# By name: the answer, and a step of it in C++.
PROBLEMS = {
    "sum": (sum, "r += x"),
    "most": (max, "r = x > r ? x : r"),
    "odd": (lambda numbers: sum(x % 2 for x in numbers), "r += x % 2"),
    "last": (lambda numbers: numbers[-1], "r = x"),
}
SOURCE = """#include <{header}>
using namespace std;
int student = {student};
int main() {{
    freopen("{name}.in", "r", stdin);
    freopen("{name}.out", "w", stdout);
    long long n, x, r = 0;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> x, {step};
    {flaw}
    cout << r << endl;
}}
"""
LOOP = """
for source in source/*/*.cpp; do
    name=$(basename "$source" .cpp)
    g++ -O2 -std=c++14 "$source" -o run/program || continue
    for input in data/"$name"/*.in; do
        cp "$input" run/"$name".in
        (cd run && timeout 1 ./program) && diff -bq run/"$name".out "${input%.in}.ans" >/dev/null &&
            echo passed
    done
done
"""


def flaw_of(student, problem):
    """One program in twenty never ends, and one in five is wrong on the larger tests."""
    number = (student + 7 * problem) % 20
    if number == 0:
        return "for (volatile int i = 0;; i = 1) {}"
    return "r += n > 2000;" if number % 5 == 1 else ""


def files():
    """Bytes by path, under one folder. No two sources are the same."""
    rng, tests, sources = Random(1), {}, {}
    for problem, (name, (answer, step)) in enumerate(PROBLEMS.items()):
        for test in range(1, TESTS + 1):
            numbers = [rng.randrange(10**9) for _ in range(25 * test * test)]
            given = f"{len(numbers)}\n{' '.join(map(str, numbers))}"
            tests[f"{name}/{name}{test}"] = given, answer(numbers)
        for student in range(STUDENTS):
            header = "iostream" if student % 2 else "bits/stdc++.h"
            flaw = flaw_of(student, problem)
            text = SOURCE.format(header=header, student=student, name=name, step=step, flaw=flaw)
            sources[f"source/s{student}/{name}.cpp"] = text.encode()
    return {f"contest/{path}": content for path, content in (data(tests) | sources).items()}


@cache
def shell_loop():
    """Seconds, and the sum of everyone's points."""
    with tempfile.TemporaryDirectory() as folder:
        contest = written(Path(folder), files()) / "contest"
        (contest / "run").mkdir()
        start = perf_counter()
        done = subprocess.run(["sh", "-c", LOOP], cwd=contest, capture_output=True, text=True)
        return perf_counter() - start, done.stdout.count("passed") * 100 // TESTS


def family_of(process):
    """Its id, and those of the compilers and programs under it."""
    found = [process]
    for each in found:
        for listing in Path(f"/proc/{each}/task").glob("*/children"):
            with suppress(OSError):
                found += map(int, listing.read_text().split())
    return found


def on_the_command_line():
    """Seconds, the sum of everyone's points, and the peak megabytes of all its processes."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        command = [*COMMAND, "grade", written(Path(folder), files()) / "contest", "--json"]
        start, peak = perf_counter(), 0
        with subprocess.Popen(
            command, env=ENVIRONMENT, stdout=output, stderr=subprocess.DEVNULL
        ) as process:
            while process.poll() is None:
                with suppress(OSError):
                    peak = max(peak, sum(map(bytes_in_memory, family_of(process.pid))))
                sleep(0.25)
        seconds = perf_counter() - start
        output.seek(0)
        return seconds, sum(row["score"] for row in json.load(output)["students"]), peak / 1e6


def in_the_page(browser, host):
    """The same, from the drop on a first visit, so with the compiler's download."""
    with (
        tempfile.TemporaryDirectory() as folder,
        timed_visit(browser, host.url + "#/own/grade") as visitor,
    ):
        contest = written(Path(folder), files()) / "contest"
        visitor.settle()
        at_rest(visitor)
        with watching_memory(browser, seconds_apart=1) as samples:
            start = perf_counter()
            visitor.drag_from_disk("class-drop", contest)
            mark(visitor, seconds=1800)
            seconds = perf_counter() - start
        points = sum(float(total) for total, *_ in scores(visitor).values())
        return seconds, points, max(samples) / 1e6


def row(name, seconds, points, megabytes):
    return [
        name,
        f"{seconds:.0f}",
        f"{seconds / shell_loop()[0]:.2f}",
        f"{points:g}",
        f"{megabytes:.0f}" if megabytes else "",
    ]


def measure(browser, host):
    rows = [
        row("shell loop", *shell_loop(), None),
        row("command line", *on_the_command_line()),
        row("page", *in_the_page(browser, host)),
    ]
    return table(["160 programs, marked by", "seconds", "× loop", "points", "peak MB"], rows)
