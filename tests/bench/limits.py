"""The dearest inputs, in the real page: from opening the file until nothing is left to compute."""

import re
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile
from time import perf_counter

from bench.common import table, timed_visit
from bench.workloads import queries, scattered, strip
from gridcount import InputError
from gridcount.robots.board import Board
from gridcount.robots.cost import check_affordable
from minefield import boards
from support.links import link


def most_allowed(make_queries, board, mod):
    try:
        check_affordable(make_queries, Board(*board), mod)
    except InputError as error:
        return error.params["most"]
    raise AssertionError("within the limits")


def inputs():
    yield "mines N = 10⁶, all `?`", "mines", strip(10**6, 1), {}
    yield "mines N = 10⁶, 90% `?`, own modulus", "mines", strip(10**6, 0.9), {"mod": "1e18"}
    yield "mines N = 10⁶, 1% `?`", "mines", strip(10**6, 0.0099), {}
    # One emoji makes Python keep four bytes for every character.
    padded = "// 😀 padded\r\n" + strip(10**6).replace(" ", ",\t　".ljust(13))
    yield "mines, 16 MB of text", "mines", padded, {}
    yield "fill, 10⁶ digits", "fill", "8 2095000", {}
    yield "robots 10⁵ queries, own modulus", "robots", scattered(10**5), {"mod": "1e18"}
    yield "robots, every N up to 2,500, exact", "robots", queries(2501, 2500), {}
    for rows, cols in ((2, 2), (1, 3), (3, 3), (4, 4), (4, 5)):
        steps = most_allowed([10**18], (rows, cols), None)
        yield (
            f"robots {rows} × {cols}, exact, N = {steps}",
            "robots",
            str(steps),
            {"grid": f"{rows}x{cols}"},
        )
    yield (
        "robots 4 × 5, N = 10¹⁸, own modulus",
        "robots",
        str(10**18),
        {"grid": "4x5", "mod": "1e18"},
    )
    for rows, cols in ((1, 2), (3, 3), (4, 4)):
        count = most_allowed(range(10**18 - 10**5, 10**18), (rows, cols), 10**18)
        name = f"robots {rows} × {cols}, {count} queries, own modulus"
        yield name, "robots", scattered(count), {"grid": f"{rows}x{cols}", "mod": "1e18"}
    yield (
        "minefield 255 × 255, untouched",
        "minefield",
        "255x255x13000\n" + ("H" * 255 + "\n") * 255,
        {},
    )
    for clicks in (300, 3000):
        board = boards.played(Random(0), 255, 255, 13_000, clicks)
        yield f"minefield 255 × 255, {clicks} clicks", "minefield", board.text(), {}
    for depth in (7, 12):
        yield (
            f"minefield lattice-{depth}",
            "minefield",
            boards.lattice(Random(0), depth, 30, 30, 200).text(),
            {},
        )


def peak_megabytes(browser):
    """Of the largest renderer, which holds the page and its workers. This needs Linux."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = (
        Path(f"/proc/{p['id']}/status").read_text() for p in processes if p["type"] == "renderer"
    )
    return max(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) >> 10


def measure(browser, host):
    rows = []
    for name, puzzle, text, fields in inputs():
        url = host.url + link(f"{puzzle}/solve", input="", **fields)
        with timed_visit(browser, url) as visitor, NamedTemporaryFile() as file:
            Path(file.name).write_bytes(text.encode())
            visitor.settle()
            visitor.page.get_by_test_id("input-file").set_input_files(file.name)
            start = perf_counter()
            visitor.sees("activity", "working", "data-phase")
            visitor.settle()
            seconds = perf_counter() - start
            refused = visitor.count("exact-refused") or not visitor.read("answer")
            outcome = "refused" if refused else "answered"
            rows.append([name, outcome, f"{seconds:.1f}", str(peak_megabytes(browser))])
    return table(["input", "outcome", "seconds", "peak MB"], rows)
