"""Hosts that misbehave, hosts that are gone, and new deployments."""

import gzip
import re
import shutil
import subprocess
import zipfile

import pytest

from support import engines
from support.links import link
from support.marks import in_full
from support.visitor import eventually
from tooling.install import ZIG
from tooling.shell import DIST, SITE
from tooling.steps import RUNTIME

PUZZLE = link("fill/solve", input="4 5")


@pytest.fixture
def at(new_visitor, host):
    """A first visit to a host of the test's own, with the service worker at work."""
    visitor = new_visitor(service_worker=True)

    def open_route(route):
        visitor.open(host.url + route)
        return visitor

    return open_route


def wrong_types(response):
    if response.name != "index.html":
        response.headers = {"Content-Type": "text/plain", "X-Content-Type-Options": "nosniff"}


def unpacks_gz(response):
    if response.name.endswith(".gz"):
        response.body = gzip.decompress(response.body)


def labels_gz_as_encoded(response):
    if response.name.endswith(".gz"):
        response.headers["Content-Encoding"] = "gzip"


@pytest.mark.full
@pytest.mark.parametrize("habit", [wrong_types, unpacks_gz, labels_gz_as_encoded])
def test_a_hosts_habits_do_not_matter(visitor, host, habit):
    host.fault = habit
    visitor.open(host.url + PUZZLE)
    visitor.sees("answer", "2688")


def missing(response):
    response.status = 404


def cut_on_disk(response):
    response.body = response.body[:-100]


def cut_on_the_way(response):
    response.headers["Content-Length"] = len(response.body)
    response.body = response.body[:1000]


def answered_with_a_page(response):
    response.body = b"<html>Please log in</html>"


def stalled(response):
    response.held = 1000


@pytest.mark.parametrize(
    ("asset", "fault", "cause"),
    [
        ("wasm", missing, "HTTP 404"),
        in_full("wheel", missing, "HTTP 404"),
        in_full("wasm", cut_on_disk, "cut short or damaged"),
        in_full("stdlib", cut_on_the_way, "cut short or damaged"),
        in_full("loader", answered_with_a_page, "cut short or damaged"),
        in_full("wasm", stalled, "stalled"),
    ],
)
def test_a_failed_boot_names_the_cause_and_a_retry_works(visitor, host, asset, fault, cause):
    def break_the_asset(response):
        # The browser may keep the bad copy, and a retry has to get past that.
        response.headers["Cache-Control"] = "max-age=3600"
        if response.name.startswith(f"assets/{asset}-"):
            fault(response)

    host.fault = break_the_asset
    visitor.page.clock.install()
    visitor.open(f"{host.url}#/fill")
    visitor.fill("judge-input", "4 5")
    if fault is stalled:
        # In steps, so that the other downloads get their turn and do not seem to stall too.
        eventually(lambda: visitor.page.clock.fast_forward(1000) or visitor.count("error"))
    assert f"assets/{asset}-" in visitor.reads("error", cause)
    host.fault = None
    visitor.click("retry")
    visitor.sees("answer", "2688")


@pytest.mark.full
def test_check_survives_the_loss_of_what_only_it_loads(at, host):
    host.fault = lambda r: missing(r) if "library" in r.name or "editor" in r.name else None
    visitor = at("#/fill/check")
    visitor.fill("code", "print(2)")
    visitor.click("run-check")
    visitor.reads("error", "assets/library-")
    host.fault = None
    visitor.click("run-check")
    assert (visitor.verdict(), visitor.get("counterexample")) == ("wrong_answer", "1 2\n")


def test_the_first_answer_stays_within_its_bytes(new_visitor, host):
    visitor = new_visitor()
    visitor.open(host.url + PUZZLE)
    visitor.sees("answer", "2688")
    assets = {re.split("[/-]", name)[1] for name, _ in host.sent if name.startswith("assets/")}
    assert assets == {"wasm", "asm", "loader", "stdlib", "wheel"}
    assert sum(size for _, size in host.sent) <= 5_200_000
    assert (DIST / "gridcount.html").stat().st_size <= 9_100_000


def test_the_hosted_page_opened_as_a_file_points_to_the_right_one(visitor):
    visitor.open((DIST / "site" / "index.html").as_uri())
    visitor.reads("error", "open gridcount.html")


def test_a_cut_offline_file_says_so(visitor, tmp_path):
    (tmp_path / "cut.html").write_bytes((DIST / "gridcount.html").read_bytes()[:3_000_000])
    visitor.open((tmp_path / "cut.html").as_uri())
    visitor.reads("error", "gridcount.html is cut short")


@pytest.mark.full
def test_after_one_visit_everything_works_with_the_host_gone(at, host):
    visitor = at("")
    visitor.wait_until_kept()
    host.server_close()
    visitor.open("about:blank")
    at(PUZZLE).sees("answer", "2688")
    at(link("fill/check", code="print(2)")).get(".cm-editor")
    visitor.click("run-check")
    assert (visitor.verdict(), visitor.get("counterexample")) == ("wrong_answer", "1 2\n")


@pytest.mark.full
def test_it_can_be_installed(browsers, host, tmp_path):
    # Chromium never offers to install from the private profile that other tests use.
    chromium = browsers("chromium").browser_type
    with chromium.launch_persistent_context(
        tmp_path, **engines.whole_chromium(chromium)
    ) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        page.goto(host.url)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A site whose page and whose wheel both differ from those of dist/."""
    folder = tmp_path_factory.mktemp("next")
    runtime = shutil.copytree(RUNTIME, folder / "runtime")
    with zipfile.ZipFile(next(runtime.glob("*.whl")), "a") as wheel:
        wheel.writestr("gridcount/news.txt", "new")
    subprocess.run(["node", SITE / "scripts" / "bundle.mjs", runtime, ZIG, folder], check=True)
    return folder / "site"


def release_of(visitor):
    return visitor.js("() => JSON.parse(document.getElementById('build').text).version")


def look_for_updates(visitor):
    visitor.js("() => { document.dispatchEvent(new Event('visibilitychange')) }")


@pytest.mark.full
def test_a_new_deployment_is_offered_and_keeps_what_was_typed(at, host, next_release):
    visitor = at("#/fill")
    visitor.wait_until_kept()
    old = release_of(visitor)
    host.folder = next_release
    look_for_updates(visitor)
    visitor.get("outdated")
    visitor.fill("judge-input", "4 5")
    with visitor.page.expect_event("load"):
        visitor.click("reload")
    visitor.sees("answer", "2688")
    new = release_of(visitor)

    host.server_close()
    visitor.reload()
    visitor.sees("answer", "2688")
    assert release_of(visitor) == new != old


@pytest.mark.full
def test_a_half_finished_deployment_leaves_the_kept_release_whole(at, host, next_release):
    visitor = at(PUZZLE)
    visitor.wait_until_kept()
    old = release_of(visitor)
    host.folder = next_release
    host.fault = lambda response: cut_on_disk(response) if "wheel" in response.name else None
    host.sent.clear()
    look_for_updates(visitor)
    eventually(lambda: any("wheel" in name for name, _ in host.sent))
    installing = "async () => !!(await navigator.serviceWorker.getRegistration()).installing"
    eventually(lambda: not visitor.js(installing))

    host.server_close()
    visitor.reload()
    visitor.sees("answer", "2688")
    assert release_of(visitor) == old
