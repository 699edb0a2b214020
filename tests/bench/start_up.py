"""Cold navigation to the first answer, beside stock Pyodide."""

from statistics import median

from bench.common import stock_host, table, timed_visit
from support.host import OFFLINE_FILE
from support.links import link
from tooling.shell import DIST

RUNS = 7


def visit(browser, url, host):
    """Seconds to the answer, and the megabytes that it took."""
    if host:
        host.sent.clear()
    with timed_visit(browser, url) as visitor:
        seconds = visitor.js("() => firstAnswer") / 1000
        sent = sum(size for _, size in host.sent) if host else None
    return seconds, (sent or (DIST / "gridcount.html").stat().st_size) / 1e6


def measure(browser, host):
    unsolved = link("fill/solve", input="4 5")
    with stock_host() as stock:
        pages = {
            "stock Pyodide, first result": (stock.url, stock),
            "hosted, first computed answer": (host.url + unsolved, host),
            "local file, first computed answer": (OFFLINE_FILE + unsolved, None),
            "hosted, solved example": (host.url, host),
            "local file, solved example": (OFFLINE_FILE, None),
        }
        # Turn by turn, so that a busy spell slows all alike.
        rounds = [[visit(browser, *page) for page in pages.values()] for _ in range(RUNS)]
    medians = [
        [median(part) for part in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)
    ]
    rows = [
        [
            name,
            f"{seconds:.2f}",
            f"{seconds / medians[0][0]:.2f}",
            "" if "example" in name else f"{size:.2f}",
        ]
        for name, (seconds, size) in zip(pages, medians, strict=True)
    ]
    return table(["cold navigation to", "seconds", "× stock", "MB"], rows)
