"""C and C++ in the page. tests/programs/test_cpp.py holds the command line to the same cases."""

import re

import pytest

from support import engines
from support.cpp_programs import CASES, ENDLESS_COMPILE, MIDDLE_LINE, fill
from support.fair_programs import EACH_CASE
from support.host import FULL_FILE, OFFLINE_FILE, Host
from support.links import link
from support.marks import in_full
from support.programs import PUZZLES, right
from support.tour import WRONG_EXAMPLE
from support.visitor import eventually
from tooling.shell import DIST

COMPILER = re.compile("assets/(clang|system|compiler|program)-")


@pytest.fixture(scope="module", params=["file", in_full("hosted")])
def student(browsers, request):
    """Opens routes in one page, which shows that each check leaves it fit for the next."""
    is_file = request.param == "file"
    with Host() as host, engines.visit(browsers("chromium"), offline=is_file) as visitor:

        def open_route(route):
            if visitor.count("nav.tabs"):
                visitor.start_afresh()
            visitor.open((FULL_FILE if is_file else host.url) + route)
            return visitor

        yield open_route


def check(visitor):
    visitor.click("run-check")
    return visitor.verdict()


def marked_line(visitor):
    return visitor.read(".cm-line.at-fault")


@pytest.mark.parametrize("case", EACH_CASE)
def test_the_verdict_the_counterexample_and_the_cause(student, case):
    visitor = student(link(f"{case.puzzle}/check", code="", standard=case.standard))
    visitor.choose_file("code-file", f"a.{case.suffix}", case.data)
    eventually(lambda: visitor.count(".cm-line") > 1)
    verdict, remarks = check(visitor), visitor.read("remarks")
    if case.doubt:
        assert verdict == "cannot_tell" and case.doubt in remarks
        assert f"gridcount check fill a.{case.suffix}" in remarks
        # There is a score only if the doubt touches none of the contest's tests, and it costs none.
        assert visitor.read("score") == (case.score and f"Score: {case.score} of 100")
        assert not visitor.count("[data-testid=contest-tests] .bad")
    else:
        assert (verdict, visitor.read("counterexample")) == (case.verdict, case.smallest)
        assert case.says in remarks and case.never_says not in remarks
        if case.score:
            assert visitor.read("score") == f"Score: {case.score} of 100"
            assert visitor.count("[data-testid=contest-tests] .ok") == case.score // 5
        if case.line:
            eventually(lambda: marked_line(visitor) == case.source.split("\n")[case.line - 1])


@pytest.mark.full
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_new_visitor_starts_in_cpp_with_examples_that_compile(student, puzzle):
    visitor = student(f"#/{puzzle}/check")
    visitor.reads(".cm-content", "#include <bits/stdc++.h>")
    assert check(visitor) == "wrong_answer"
    visitor.click(WRONG_EXAMPLE)
    eventually(lambda: visitor.read("verdict") is None)
    assert check(visitor) == "wrong_answer" and "known mistake" in visitor.get("remarks")


def test_one_run_on_the_visitors_input_shows_both_streams(student):
    visitor = student(link("fill/check", code=fill('fprintf(stderr, "<b>n=%d", n);')))
    visitor.fill("trial-input", "4 5")
    visitor.click("run-once")
    visitor.sees("trial-verdict", "finished", "data-verdict")
    assert (visitor.get("trial-output"), visitor.get("trial-errors")) == ("2688\n", "<b>n=4")


def test_python_runs_once_too_and_the_language_can_be_changed(student):
    visitor = student(link("fill/check", code="print(input()[::-1])", trial="abc"))
    visitor.reads("[data-testid=code-language] :checked", "Python (recognised)")
    visitor.click("run-once")
    visitor.sees("trial-output", "cba\n")
    visitor.page.select_option("[data-testid=code-language]", "c")
    assert check(visitor) == "compile_error"


@pytest.mark.parametrize("next_try", [fill(), "int main() {}"], ids=["mended", "ends sooner"])
@pytest.mark.full
def test_a_mark_goes_when_its_line_is_edited(student, next_try):
    visitor = student(link("fill/check", code=CASES["undeclared"].source))
    assert check(visitor) == "compile_error" and f"line {MIDDLE_LINE} " in visitor.get("remarks")
    eventually(lambda: marked_line(visitor))
    visitor.fill("code", next_try)
    eventually(lambda: not marked_line(visitor))
    visitor.settle()
    visitor.reads("code", "int main")


COUNTING_COMPILES = """
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
        if (/compile$/.test(message.name)) asked.push(message.name);
        post.call(this, message);
    };
"""


@pytest.mark.full
def test_nothing_is_compiled_twice_even_after_a_reload(visitor):
    def asked_by_a_run():
        visitor.click("run-once")
        visitor.sees("trial-output", "2688\n")
        return visitor.js("() => asked.splice(0)")

    source = fill(head="#include <iostream>\n#include <cstdio>")
    visitor.page.add_init_script(COUNTING_COMPILES)
    visitor.open(FULL_FILE + link("fill/check", code=source, trial="4 5"))
    assert asked_by_a_run() == ["precompile", "compile"]
    visitor.reload()
    assert asked_by_a_run() == []
    visitor.reload()
    visitor.fill("code", f"#include <cstring>\n{source}")
    assert asked_by_a_run() == ["compile"]
    visitor.fill("code", source.replace("return found;", "return found"))
    assert check(visitor) == "compile_error"
    assert visitor.js("() => asked") == ["compile"]


@pytest.mark.full
def test_a_compile_that_never_ends_can_be_stopped_or_gets_a_verdict(visitor):
    visitor.page.clock.install()
    visitor.open(FULL_FILE + link("fill/check", code=ENDLESS_COMPILE))
    visitor.click("run-check")
    visitor.reads("check-progress", "Compiling")
    visitor.click("stop")
    visitor.get("stopped")
    visitor.click("run-check")
    visitor.reads("check-progress", "Compiling")
    eventually(lambda: visitor.page.clock.fast_forward(10_000) or visitor.count("verdict"))
    assert visitor.verdict() == "cannot_tell" and "was stopped" in visitor.get("detail")
    visitor.fill("code", fill())
    eventually(lambda: visitor.read("verdict") is None)
    assert "#define" not in visitor.get("code")
    assert check(visitor) == "accepted"


@pytest.mark.full
def test_where_a_worker_cannot_be_ended_a_program_stops_itself(visitor):
    visitor.page.add_init_script("""
        Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        const later = setTimeout;
        window.setTimeout = (work, wait) => (wait > 2000 ? 0 : later(work, wait));
    """)
    branching = "volatile int sink; void f(int k) { if (k) f(k - 1), f(k - 1), sink = k; }"
    for endless in (fill("for (volatile int i = 0;; i = 1) {}"), fill("f(60);", top=branching)):
        visitor.open(FULL_FILE + link("fill/check", code=endless))
        visitor.click("run-once")
        visitor.sees("trial-verdict", "time_limit", "data-verdict")
        visitor.start_afresh()


@pytest.mark.full
def test_the_compiler_is_announced_can_be_stopped_and_retried_and_is_kept(new_visitor, host):
    def hold(response):
        response.held = 5_000_000 if "clang" in response.name else None

    def cut(response):
        response.body = response.body[:-100] if "clang" in response.name else response.body

    visitor = new_visitor(service_worker=True)
    visitor.open(host.url + link("fill/check", code=fill()))
    told = int(re.search(r"(\d+) MB", visitor.get("compiler-note"))[1])
    visitor.wait_until_kept()
    host.fault = hold
    visitor.click("run-check")
    visitor.sees("check-progress", re.compile(f"[1-9]\\d* of {told} MB"))
    assert 0 < visitor.get("[data-testid=check-progress] progress", "value") < 1
    visitor.click("stop")
    visitor.get("stopped")
    host.fault = cut
    visitor.click("run-check")
    visitor.reads("error", "cut short or damaged")
    host.fault = None
    visitor.click("retry")
    assert visitor.verdict() == "accepted"

    host.server_close()
    visitor.reload()
    assert check(visitor) == "accepted" and not visitor.count("compiler-note")


@pytest.mark.full
def test_a_visitor_who_runs_no_cpp_gets_no_compiler(new_visitor, host):
    visitor = new_visitor(service_worker=True)
    visitor.open(f"{host.url}#/fill/check")
    visitor.reads("compiler-note", "downloads the compiler")
    visitor.wait_until_kept()
    visitor.settle()
    assert host.sent and not any(COMPILER.match(name) for name, _ in host.sent)


def test_the_hosted_files_stay_within_their_bytes():
    site = DIST / "site"
    sizes = {f.relative_to(site).as_posix(): f.stat().st_size for f in site.rglob("*")}
    assert max(sizes.values()) <= 25 * 2**20
    assert 20e6 < sum(size for name, size in sizes.items() if COMPILER.match(name)) < 40e6
    notices = (site / "NOTICES.txt").read_text(encoding="utf-8")
    assert all(words in notices for words in ("LLVM Exceptions", "musl as a whole", "Zig contrib"))


@pytest.mark.full
def test_the_small_file_says_where_to_get_the_full_one(visitor):
    visitor.open(OFFLINE_FILE + link("fill/check", code=right("fill", "cpp")))
    visitor.reads("compiler-note", "gridcount-full.html")
    visitor.click("run-check")
    visitor.reads("error", "gridcount-full.html")


@pytest.mark.full
def test_the_footer_gives_both_offline_files(visitor, host):
    visitor.open(host.url)
    for offer, name in (("offline", "gridcount.html"), ("full", "gridcount-full.html")):
        is_same = visitor.download(f"download-{offer}") == (DIST / name).read_bytes()
        assert is_same
