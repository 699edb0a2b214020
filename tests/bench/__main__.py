"""Prints the tables of docs/performance.md. Names of sections, as arguments, pick some of them."""

import os
import platform
import sys

from playwright.sync_api import sync_playwright

from bench import (
    classes,
    contest,
    cpp,
    cpp_speed,
    large_tests,
    limits,
    load,
    minefields,
    own,
    responses,
    shapes,
    shrinking,
    solvers,
    start_up,
    table_laws,
)
from support import engines
from support.host import Host

SECTIONS = {
    "start-up": start_up.measure,
    "solvers": solvers.measure,
    "limits": limits.measure,
    "responses": responses.measure,
    "cpp": cpp.measure,
    "cpp-speed": cpp_speed.measure,
    "load": load.measure,
    "shrinking": lambda _browser, _host: shrinking.measure(),
    "stress": own.stressing,
    "shapes": shapes.measure,
    "large-tests": lambda _browser, _host: large_tests.measure(),
    "contest": contest.measure,
    "large-class": lambda _browser, _host: classes.tenfold(),
    "guess": own.guessing,
    "table-laws": table_laws.measure,
    "minefields": lambda _browser, _host: minefields.measure(),
}

with sync_playwright() as playwright, Host() as host:
    browser = playwright.chromium.launch(**engines.whole_chromium(playwright.chromium))
    print(
        f"{os.cpu_count()} cores, {platform.machine()} {platform.system()}, "
        f"CPython {platform.python_version()}, Chromium {browser.version}"
    )
    for name in sys.argv[1:] or SECTIONS:
        print(f"\n## {name}\n\n{SECTIONS[name](browser, host)}", flush=True)
