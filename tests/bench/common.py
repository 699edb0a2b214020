"""What the sections share."""

from contextlib import contextmanager

from support import engines
from support.host import Host
from tooling.shell import SITE

STOCK_PAGE = """<!doctype html><pre data-testid="answer"></pre><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.python = await loadPyodide();
document.querySelector("pre").textContent = python.runPython("2688");
</script>"""

# Times are taken inside the page, and include drawing: the driver's own delays are not in them.
STOPWATCH = """
window.text = (selector) => {
    const found = document.querySelector(selector);
    return found && !found.closest(".stale, .lagging") ? found.textContent : null;
};
window.drawn = (done) => new Promise((resolve) => {
    const look = () => {
        if (!done()) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    };
    const watcher = new MutationObserver(look);
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    watcher.observe(document, all);
    look();
});
window.firstAnswer = drawn(() => text("[data-testid=answer]"));
"""


@contextmanager
def timed_visit(browser, url):
    """A first visit: nothing is cached."""
    with engines.visit(browser, service_worker=True) as visitor:
        visitor.page.add_init_script(STOPWATCH)
        visitor.open(url)
        yield visitor


def stock_host():
    """Pyodide's own files, and the smallest page that boots them."""

    def serve_page(response):
        if response.name == "index.html":
            response.status, response.body = 200, STOCK_PAGE.encode()

    host = Host(SITE / "node_modules" / "pyodide")
    host.fault = serve_page
    return host


def table(headings, rows):
    lines = [headings, ["---"] + ["--:"] * (len(headings) - 1), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
