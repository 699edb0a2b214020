"""`gridcount judge` on large tests, beside `oj test`, and its memory as they multiply."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from bench.common import table
from support.calls import COMMAND, ENVIRONMENT

ROUNDS = 3
READ = """#include <cstdio>
static char text[1 << 24];
int main() { size_t size = fread(text, 1, sizeof text, stdin); """
PROGRAMS = {
    "a short answer": READ + 'printf("%zu\\n", size); }',
    "an answer as long as the input": READ + "fwrite(text, 1, size, stdout); }",
}
# The command's own entry point first asks PyPI for a newer version.
OJ = """from onlinejudge_command import main, update_checking as update
update.run = lambda: True; main.main()"""


def write_tests(folder, count, megabytes, echoes):
    rng = Random(1)
    lines = (" ".join(str(rng.randrange(10**9)) for _ in range(10)) for _ in range(10**4))
    given = "".join(f"{line}\n" for line in lines).encode() * megabytes
    folder.mkdir()
    for suffix, data in ((".in", given), (".out", given if echoes else b"%d\n" % len(given))):
        (folder / f"1{suffix}").write_bytes(data)
        for number in range(2, count + 1):
            os.link(folder / f"1{suffix}", folder / f"{number}{suffix}")
    return folder


def seconds_of(command, folder):
    start = perf_counter()
    subprocess.run(command, cwd=folder, env=ENVIRONMENT, check=True, capture_output=True)
    return perf_counter() - start


def beside_oj(folder, source):
    """Compiling is taken out by the time of a run on one tiny test, less that of starting."""
    (folder / "a.cpp").write_text(source)
    subprocess.run(["g++", "-O2", "a.cpp"], cwd=folder, check=True)
    write_tests(folder / "test", 20, 10, "fwrite" in source)
    write_tests(folder / "tiny", 1, 0, "fwrite" in source)
    rounds = []
    for _ in range(ROUNDS):
        starting = seconds_of([*COMMAND, "--help"], folder)
        compiling = seconds_of([*COMMAND, "judge", "a.cpp", "tiny"], folder) - starting
        ours = seconds_of([*COMMAND, "judge", "a.cpp", "test"], folder) - compiling
        rounds.append((ours, seconds_of([sys.executable, "-c", OJ, "test"], folder)))
    ours, theirs = map(median, zip(*rounds, strict=True))
    return [f"{ours:.2f} s", f"{theirs:.2f} s", f"{ours / theirs:.2f}"]


def peak_megabytes(folder, count):
    """Of our own process, without the compiler or the program."""
    tests = write_tests(folder / f"many{count}", count, 5, echoes=False)
    (folder / "a.cpp").write_text(PROGRAMS["a short answer"])
    # Not getrusage, whose peak begins at that of the parent.
    script = """import sys
from gridcount.cli import main
main(sys.argv[1:])
print(int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) >> 10)"""
    command = [sys.executable, "-c", script, "judge", "a.cpp", tests, "--json"]
    report, peak = subprocess.check_output(command, cwd=folder, env=ENVIRONMENT).splitlines()
    assert json.loads(report)["verdict"] == "accepted"
    return int(peak)


def measure():
    rows = []
    for name, source in PROGRAMS.items():
        with tempfile.TemporaryDirectory() as folder:
            rows.append([name, *beside_oj(Path(folder), source)])
    with tempfile.TemporaryDirectory() as folder:
        few, many = (peak_megabytes(Path(folder), count) for count in (20, 200))
    times = table(["20 tests of 10 MB, with", "`gridcount judge`", "`oj test`", "ratio"], rows)
    memory = table(["tests of 5 MB", "20", "200"], [["peak memory", f"{few} MB", f"{many} MB"]])
    return f"{times}\n\n{memory}"
