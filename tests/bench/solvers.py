"""Each workload in a process, and in a Pyodide, of its own, so that the peak memory is its own."""

import subprocess
import sys
from pathlib import Path

from bench import workloads
from bench.common import stock_host, table, timed_visit
from tooling.shell import DIST

NATIVE = """
import re, sys
from bench import workloads
taken = workloads.milliseconds(sys.argv[1], sys.argv[2] == "True")
print(taken, int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024)
"""
IN_PYODIDE = """async ([wheel, source, name, plainly]) => {
    await firstAnswer;
    python.unpackArchive(Uint8Array.from(wheel), "wheel");
    python.runPython(source);
    const taken = python.globals.get("milliseconds")(name, plainly);
    return [taken, python._module.HEAP8.length / 2 ** 20];
}"""


def natively(name, plainly):
    output = subprocess.check_output([sys.executable, "-c", NATIVE, name, str(plainly)])
    return [float(number) for number in output.split()]


def measure(browser, _host):
    wheel = list(next(DIST.glob("*.whl")).read_bytes())
    source = Path(workloads.__file__).read_text(encoding="utf-8")

    def in_chromium(name, plainly):
        with timed_visit(browser, stock.url) as visitor:
            return visitor.js(IN_PYODIDE, [wheel, source, name, plainly])

    def row(run, name, contest_method):
        taken, memory = run(name, False)
        ours = [name, f"{taken:,.2f}", f"{memory:.0f}"]
        if not contest_method:
            return [*ours, "too slow", "", ""]
        plain, memory = run(name, True)
        return [*ours, f"{plain:,.2f}", f"{memory:.0f}", f"{taken / plain:.2g}"]

    with stock_host() as stock:
        return "\n\n".join(
            table(
                [place, "ms", "MB", "contest method, ms", "MB", "time ratio"],
                [row(run, name, method) for name, (_, method) in workloads.WORKLOADS.items()],
            )
            for place, run in (("natively", natively), ("in Chromium", in_chromium))
        )
