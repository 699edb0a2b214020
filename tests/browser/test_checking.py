import io
import json
import zipfile
from pathlib import Path

import pytest

from gridcount import registry
from gridcount.core.messages import catalogue
from gridcount.jobs.puzzle_packs import puzzle_pack
from support import engines
from support.host import OFFLINE_FILE, Host
from support.links import SLOW, STOPPED, link
from support.marks import in_full
from support.programs import CONTEST_STYLES, EACH_WRONG, PUZZLES, WRONG, right
from support.visitor import eventually


@pytest.fixture(scope="session")
def student(browsers):
    """One page for many checks, which shows that each leaves it fit for the next."""
    with engines.visit(browsers("chromium"), offline=True) as visitor:
        yield visitor


def check(visitor, puzzle, code, address=OFFLINE_FILE, **fields):
    if visitor.count("nav.tabs"):
        visitor.start_afresh()
    visitor.open(address + link(f"{puzzle}/check", code=code, **fields))
    visitor.click("run-check")
    return visitor.verdict()


@pytest.mark.parametrize("wrong", EACH_WRONG, ids=lambda wrong: wrong.name)
def test_wrong_solutions_are_caught_with_the_smallest_input(student, wrong):
    verdict = check(student, wrong.puzzle, wrong.source("py"))
    assert verdict == ("wrong_answer" if wrong.is_mistake else wrong.name)
    assert student.read("counterexample") == wrong.smallest
    if wrong.is_mistake:
        assert catalogue("en")[f"mistake.{wrong.name}"] in student.get("remarks")
    if wrong.line:
        assert f"line {wrong.line['py']} of" in student.get("remarks")


@pytest.mark.parametrize("puzzle", [in_full("mines"), "robots"])
def test_right_solutions_pass(student, puzzle):
    assert check(student, puzzle, right(puzzle, "py")) == "accepted"
    assert "at the limits" in student.get("remarks")


@pytest.mark.full
def test_every_style_of_contest_python_runs_unedited_in_turn(student):
    styles = list(CONTEST_STYLES.values())
    # Each test takes one of the styles, so a style must also leave nothing behind for the next.
    code = "n, m = map(int, open('game.in').read().split())\n"
    code += f"exec(compile({styles}[(9 * n + m) % {len(styles)}], __file__, 'exec'))"
    assert check(student, "fill", code) == "accepted"


@pytest.mark.full
@pytest.mark.parametrize("style", CONTEST_STYLES)
def test_contest_python_runs_unedited(student, style):
    assert check(student, "fill", CONTEST_STYLES[style]) == "accepted"


DEEP = "import sys\nsys.setrecursionlimit(10**9)\n"
ONLY_ZERO = "if input() != '0': exit(print(9))\n"


@pytest.mark.full
@pytest.mark.parametrize(
    ("code", "verdict", "says"),
    [
        ("print 'hello'", "compile_error", "Python 2"),
        ("n = raw_input()", "runtime_error", "Python 2"),
        ("print（1）", "compile_error", "input method"),
        ("import numpy", "runtime_error", "not in the standard library"),
        ("def f(): f()\nf()", "runtime_error", "too deep"),
        (f"{DEEP}def f(k): return sum(map(f, [k]))\nf(0)", "cannot_tell", "stack overflowed"),
        (f"{DEEP}{ONLY_ZERO}def f(): f()\nf()", "memory_limit", "Memory limit"),
        (f"{ONLY_ZERO}print(sum(range(10**15)))", "time_limit", "Time limit"),
        (
            f"{ONLY_ZERO}while True:\n try:\n  while True: pass\n except: pass",
            "time_limit",
            "Time limit",
        ),
        ("print('x' * (2**20 + 99))", "output_limit", "Output limit"),
    ],
    ids=lambda part: part[-24:],
)
def test_misfits_get_a_verdict_and_advice(student, code, verdict, says):
    assert check(student, "robots", code) == verdict
    assert says in student.get("verdict") + student.read("remarks")
    assert student.read("counterexample") == (None if verdict == "compile_error" else "0\n")


def test_cpp_that_is_run_as_python_is_told_so(student):
    assert check(student, "fill", right("fill", "cpp"), language="python") == "compile_error"
    assert "looks like C++" in student.get("remarks")


@pytest.mark.full
def test_the_score_the_board_and_the_way_to_explain(student):
    [tripling] = [wrong for wrong in WRONG if wrong.name == "fill.tripling"]
    check(student, "fill", tripling.source("py"))
    student.sees("score", "Score: 75 of 100")
    eventually(lambda: student.count("[data-testid=filling] .cell") == 20)
    student.click("explain-case")
    student.sees("judge-input", "4 5\n", "value")


@pytest.mark.full
def test_output_stays_text_with_its_blanks_shown(student):
    check(student, "fill", "print('<img src=x> 1')")
    assert student.get("actual") == "<img src=x> 1\n"
    assert (student.count("img"), student.count("[data-testid=actual] .blank")) == (0, 3)


def test_code_from_a_link_waits_and_leaves_the_draft_alone(at):
    visitor = at("#/fill/check")
    visitor.get(".cm-editor")
    visitor.fill("code", "# my draft")
    visitor.sees(".cm-content", "# my draft")

    at(link("fill/check", code="print(12)")).reads("foreign-code", "has not been run")
    visitor.settle()
    assert not visitor.count("verdict") and not visitor.count("check-progress")
    at("#/fill/check").sees(".cm-content", "# my draft")


REACH_OUT = """
import js, time
if input() != "0":
    exit()
def attempt(name, script):
    try:
        js.eval(script) if name == "eval" else script()
        print(name, "allowed")
    except Exception:
        print(name, "refused")
def request():
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", URL, False)
    xhr.send()
attempt("clock", lambda: js.Date.now())
attempt("request", request)
attempt("eval", "1")
attempt("storage", lambda: js.localStorage.length)
attempt("database", lambda: js.indexedDB.open("a"))
attempt("cache", lambda: js.caches.keys)
attempt("fetch", lambda: js.fetch(URL))
attempt("socket", lambda: js.WebSocket.new(URL.replace("http", "ws")))
attempt("events", lambda: js.EventSource.new(URL))
attempt("worker", lambda: js.Worker)
attempt("channel", lambda: js.BroadcastChannel)
time.sleep(0.3)
"""


@pytest.mark.full
def test_a_visitors_code_reaches_no_other_origin_and_no_storage(visitor, address):
    with Host() as other:
        check(visitor, "robots", f"URL = {other.url!r}{REACH_OUT}", address)
        assert "clock allowed" in visitor.get("actual")
        for name in ("request", "eval", "storage", "database", "cache", "worker", "channel"):
            assert f"{name} refused" in visitor.get("actual")
        assert other.sent == []
        visitor.open(f"{other.url}icon.svg")
        assert other.sent
    assert set(visitor.errors) == {"Failed to fetch"}
    visitor.errors.clear()


@pytest.mark.full
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_packs_are_the_command_lines_to_the_byte(student, puzzle):
    student.open(OFFLINE_FILE + link(f"{puzzle}/check", seed="5"))
    student.sees(f"puzzle-{puzzle}", "page", "aria-current")
    student.sees("seed", "5", "value")
    for form in ("inputs", "luogu", "hydro", "lemon", "oj", "cph"):
        pack = puzzle_pack(form, registry.puzzle(puzzle), 5)
        assert student.download(f"pack-{form}") == pack.as_one_file()


def test_outputs_made_elsewhere_are_judged(student, tmp_path):
    student.open(OFFLINE_FILE + link("fill/check", seed="1"))
    student.sees("puzzle-fill", "page", "aria-current")
    files = puzzle_pack("oj", registry.puzzle("fill"), 5).files
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as outputs:
        for name, text in files.items():
            outputs.writestr(f"输出/{name}", text)
    student.choose_file("output-files", "outputs.zip", zipped.getvalue())
    student.sees("verdict", "accepted", "data-verdict")
    assert "tests of seed 5" in student.get("remarks")

    student.choose_file("output-files", "fill002.out", "144\r\n".encode("utf-16"))
    student.sees("counterexample", "3 3\n")
    student.reads("score-so-far", "At least 0 of 100")
    assert student.count("[data-testid=contest-tests] [data-verdict=not_judged]") == 19

    zipfile.ZipFile(zipped).extractall(tmp_path)
    (tmp_path / "a.exe").write_bytes(bytes(2**25))
    student.page.set_input_files("[data-testid=output-folder]", tmp_path)
    student.sees("verdict", "accepted", "data-verdict")


def drop(visitor, selector, *paths):
    """As from a file manager, so that a folder is one."""
    visitor.page.locator(selector).scroll_into_view_if_needed()
    box = visitor.page.locator(selector).bounding_box()
    data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
    session = visitor.page.context.new_cdp_session(visitor.page)
    for step in ("dragEnter", "dragOver", "drop"):
        place = {"x": box["x"] + 30, "y": box["y"] + 30}
        session.send("Input.dispatchDragEvent", {"type": step, "data": data, **place})


def test_outputs_dropped_on_the_editor_are_judged_and_the_code_stays(at, tmp_path):
    visitor = at("#/fill/check")
    visitor.get(".cm-editor")
    visitor.fill("code", "# my draft")
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "fill002.out").write_text("1")
    (tmp_path / "fill003.out").write_text("1")
    (tmp_path / "a.py").write_text("# another")
    drop(visitor, ".cm-editor", tmp_path / "fill003.out")
    visitor.sees("counterexample", "5 5\n")
    drop(visitor, ".cm-editor", tmp_path)
    visitor.sees("counterexample", "3 3\n")
    assert visitor.get(".cm-content") == "# my draft"
    drop(visitor, ".cm-editor", tmp_path / "a.py")
    visitor.sees(".cm-content", "# another")


SPOILS_THE_SECOND = """queries = [*map(int, sys.stdin)]
if queries == [1, 0]:
    queries[1] = 2
    print('<b>', file=sys.stderr)"""


@pytest.mark.full
def test_a_failure_shows_its_logs_and_its_line_and_dims_when_it_is_out_of_date(student):
    code = right("robots", "py").replace("map(int, sys.stdin.read().split())", "queries")
    code = code.replace("MOD = ", f"{SPOILS_THE_SECOND}\nMOD = ")
    assert check(student, "robots", code) == "wrong_answer"
    assert (student.get("counterexample"), student.get("log-stderr")) == ("1\n0\n", "<b>\n")
    marked = [student.get(f"[data-testid={name}] mark") for name in ("expected", "actual")]
    assert marked == ["1", "633"] and "on line 2" in student.get("remarks")
    student.fill("seed", "2")
    eventually(lambda: student.read("verdict") is None)
    student.fill("seed", "1")
    student.get("verdict")
    student.fill("code", f"{code}#")
    eventually(lambda: student.read("verdict") is None)
    assert not student.count("foreign-code")


def run_once(visitor, text):
    visitor.fill("trial-input", text)
    eventually(lambda: visitor.read("trial-verdict") is None)
    visitor.click("run-once")
    return visitor.get("trial-verdict", "data-verdict")


@pytest.mark.full
def test_one_run_is_compared_with_the_right_answer_and_leaves_the_verdict(student):
    assert check(student, "fill", "print(12)") == "wrong_answer"
    assert run_once(student, "3 3") == "wrong_answer"
    assert (student.get("trial-output"), student.get("trial-expected")) == ("12\n", "112\n")
    assert run_once(student, "2 2") == "finished"
    assert catalogue("en")["check.trial_right"] in student.get("trial-remarks")
    assert run_once(student, "no grid") == "finished" and not student.count("trial-expected")
    assert (student.verdict(), student.get("counterexample")) == ("wrong_answer", "1 1\n")


@pytest.mark.full
def test_a_verdict_outlasts_a_reload_and_a_stopped_check(visitor, host):
    visitor.open(f"{host.url}#/fill/check")
    visitor.get(".cm-editor")
    visitor.fill("code", "print(2)")
    visitor.click("run-check")
    assert visitor.verdict() == "wrong_answer"
    visitor.reload()
    assert (visitor.verdict(), visitor.get("counterexample")) == ("wrong_answer", "1 2\n")

    visitor.get(".cm-editor")
    visitor.fill("code", "while True: pass")
    visitor.click("run-check")
    visitor.click("[data-testid=check-progress] button")
    visitor.get("stopped")
    visitor.reload()
    eventually(lambda: visitor.count(".stale [data-testid=verdict]"))


KEEP = "(work) => Object.entries(work).forEach((entry) => localStorage.setItem(...entry))"


def test_a_frozen_verdict_opens_and_a_damaged_one_is_passed_over(without_python):
    visitor = without_python
    frozen = json.loads((Path(__file__).parents[1] / "frozen/verdict-v1.json").read_bytes())
    visitor.js(KEEP, frozen | {"gridcount.v1.mines.verdict": '{"version": 1, "standing": {}}'})
    visitor.reload()
    visitor.click("tab-check")
    assert (visitor.verdict(), visitor.get("counterexample")) == ("wrong_answer", "1 2\n")
    visitor.sees("score", "Score: 0 of 100")
    visitor.js("() => { location.hash = '#/mines/check' }")
    visitor.sees("puzzle-mines", "page", "aria-current")
    assert visitor.get("run-check") and not visitor.count("verdict")


def test_a_check_can_be_stopped_before_python_has_started(without_python):
    without_python.click("tab-check")
    without_python.click("run-check")
    without_python.click("[data-testid=check-progress] button")
    without_python.get("stopped")


SLOWLY_RIGHT = "import time\ntime.sleep(0.03)\n" + right("fill", "py")


@pytest.mark.full
def test_a_check_and_its_verdict_outlast_other_tabs_and_a_stopped_count(at):
    visitor = at("#/fill/check")
    visitor.fill("code", SLOWLY_RIGHT)
    visitor.click("run-check")
    visitor.reads("check-progress", "Testing")
    at(SLOW).click("stop")
    visitor.get(STOPPED)
    at("#/fill/check").get("check-progress")
    assert visitor.verdict() == "accepted"
    visitor.click("tab-play")
    visitor.get("board", "className")
    visitor.click("tab-check")
    assert visitor.get("verdict", "data-verdict") == "accepted"


@pytest.mark.full
def test_two_puzzles_are_checked_at_once(at):
    visitor = at("#/fill/check")
    visitor.fill("code", SLOWLY_RIGHT)
    visitor.click("run-check")
    at("#/mines/check").sees("puzzle-mines", "page", "aria-current")
    visitor.fill("code", "print(1)")
    visitor.click("run-check")
    assert visitor.verdict() == "wrong_answer"
    at("#/fill/check").sees("puzzle-fill", "page", "aria-current")
    assert visitor.verdict() == "accepted"
