import re

import pytest

from gridcount import fill
from gridcount.core.integers import digits
from support.host import OFFLINE_FILE
from support.links import link
from support.marks import in_full
from support.visitor import cell, eventually
from tooling.shell import DIST


def test_the_lone_file_asks_for_nothing(new_visitor, tmp_path):
    (tmp_path / "数 数.html").write_bytes((DIST / "gridcount.html").read_bytes())
    visitor = new_visitor(offline=True)
    asked = []
    visitor.page.context.on("request", lambda request: asked.append(request.url[:5]))
    visitor.open((tmp_path / "数 数.html").as_uri())
    for puzzle, text, answer in [
        ("mines", "3 ? ? ?", "8"),
        ("fill", "3 4", "336"),
        ("robots", "4", "2459"),
    ]:
        visitor.click(f"puzzle-{puzzle}")
        visitor.sees(f"puzzle-{puzzle}", "page", "aria-current")
        visitor.fill("judge-input", text)
        visitor.sees("answer", answer)
    assert [scheme for scheme in asked if scheme not in ("data:", "blob:")] == ["file:"]


@pytest.mark.parametrize("code", ["print(1)", in_full("int main() {}")])
def test_the_hosted_page_asks_only_its_own_folder(visitor, host, code):
    asked = []
    visitor.page.context.on("request", lambda request: asked.append(request.url))
    visitor.open(host.url + link("fill/check", code=code))
    visitor.click("run-check")
    visitor.verdict()
    assert all(url.startswith((host.url, "data:", "blob:")) for url in asked) and len(asked) > 5
    assert visitor.download("download-offline") == (DIST / "gridcount.html").read_bytes()


def test_the_licences_travel_with_the_lone_file(visitor):
    visitor.open(OFFLINE_FILE)
    notices = visitor.download("licences")
    assert notices == (DIST / "site" / "NOTICES.txt").read_bytes()
    for words in (
        b"Mozilla Public License",
        b"PYTHON SOFTWARE FOUNDATION",
        b"preact",
        b"chardet",
        b"MIT",
    ):
        assert words in notices


def test_it_opens_solved_and_takes_input_while_python_loads(visitor, host):
    def hold_python(response):
        response.held = 1000 if "wasm" in response.name else None

    host.fault = hold_python
    visitor.open(f"{host.url}#/fill")
    visitor.sees("answer", "7136")
    assert visitor.count("[data-testid=filling] .cell") == 25
    visitor.fill("judge-input", "3 3")
    visitor.reads("activity", "Loading Python")
    assert visitor.read("answer") is None
    host.release.set()
    visitor.sees("answer", "112")


def test_the_text_and_the_form_stay_in_step(at):
    visitor = at(link("mines/solve", input="3\n1 1 1"))
    visitor.sees("answer", "1")
    visitor.get("clue-form")
    visitor.click(cell(0, 1, "clue-form"))
    visitor.sees("judge-input", "3\n1 2 1\n", "value")
    visitor.enter("length", "4")
    visitor.sees("judge-input", "4\n1 2 1 ?\n", "value")

    visitor.click("puzzle-fill")
    visitor.get("m", "value")
    visitor.fill("judge-input", "n=4, m=9")
    visitor.sees("m", "9", "value")
    visitor.fill("m", "5")
    visitor.sees("judge-input", "4 5\n", "value")
    visitor.sees("answer", "2688")


def test_layouts_chances_and_the_clue_that_fails(at):
    visitor = at(link("mines/solve", input="3\n1 ? ?"))
    visitor.sees("rank", "Layout 1 of 4")
    visitor.click("rank-next")
    visitor.sees("rank", "Layout 2 of 4")
    visitor.click(cell(0, 2, "layout"))
    visitor.reads("chance", "1/2")
    visitor.fill("judge-input", "3\n0 3 1")
    visitor.sees("answer", "0")
    visitor.reads("unmet", "Clue 2 is the first")


def test_a_first_visit_can_word_an_error_and_play_any_level(visitor, host):
    """The shared page has fetched all of Python's library, and a first visit only a part."""
    for puzzle in ("mines", "fill", "robots", "minefield"):
        visitor.open(host.url + link(f"{puzzle}/solve", input="3 @"))
        visitor.click("solve")
        visitor.reads("error", "Line 1")
    visitor.open(host.url + link("mines/play", level="unheard of"))
    visitor.get(cell(0, 0))
    assert visitor.get("level", "value") == "easy"


def test_an_error_selects_its_token_and_keeps_the_text(at):
    text = "// 😀 sample\n3\n1 <b>x 1"
    visitor = at("#/mines")
    visitor.fill("judge-input", text)
    visitor.click("solve")
    visitor.reads("error", "Line 3, column 3: “<b>x” is not a number")
    selected = """() => {
        const { value, selectionStart, selectionEnd } = document.activeElement;
        return value?.slice(selectionStart, selectionEnd);
    }"""
    eventually(lambda: visitor.js(selected) == "<b>x")
    visitor.click("language")
    visitor.reads("error", "第 3 行第 3 列")
    assert (visitor.read("judge-input", "value"), visitor.read("answer")) == (text, "")
    visitor.click("language")


def test_files_are_decoded_by_python_and_refused_past_the_limit(at, tmp_path):
    visitor = at("#/fill")
    for encoding, text, answer in [
        ("gbk", "输入：\r\n４，４", "912"),
        ("big5", "輸入樣例：５　５", "7136"),
        ("utf-16", "3 4", "336"),
    ]:
        visitor.choose_file("input-file", "game.in", text.encode(encoding))
        visitor.sees("answer", answer)
    (tmp_path / "huge.in").write_bytes(b" " * (16 * 2**20 + 1))
    visitor.page.get_by_test_id("input-file").set_input_files(tmp_path / "huge.in")
    visitor.reads("error", "16 MB")
    assert visitor.read("judge-input", "value") == "3 4"

    dropped = visitor.page.evaluate_handle("""() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(["4 5"], "game.in"));
        return transfer;
    }""")
    visitor.page.dispatch_event("textarea", "drop", {"dataTransfer": dropped})
    visitor.sees("answer", "2688")


def test_a_huge_count_is_shortened_and_can_be_downloaded(at):
    visitor = at(link("fill/solve", input="8 100000"))
    visitor.sees("exact", re.compile(r"^\d{20}…\d{20}$"))
    assert visitor.download("exact-download").decode() == digits(fill.count(8, 10**5)) + "\n"
    visitor.fill("judge-input", "10^18 10^18")
    visitor.reads("exact-refused", "Any modulus will work")
    visitor.sees("answer", str(fill.count(10**18, 10**18, 10**9 + 7)))


@pytest.mark.full
@pytest.mark.parametrize(
    ("locale", "scheme", "expected"),
    [("zh-TW", "dark", ["zh-Hans", "dark"]), ("de-DE", "light", ["en", "light"])],
)
def test_language_and_theme_follow_the_browser_until_switched(
    new_visitor, host, locale, scheme, expected
):
    def look():
        return [visitor.read(":root", what) for what in ("lang", "data-theme")]

    visitor = new_visitor(locale=locale, color_scheme=scheme)
    visitor.open(host.url)
    visitor.get("answer")
    assert look() == expected
    visitor.click("language")
    visitor.click("theme")
    visitor.reload()
    visitor.get("answer")
    assert not set(look()) & set(expected)


@pytest.mark.full
def test_guess_waits_for_terms_and_keeps_a_bad_field_in_view(at):
    visitor = at(link("own/guess", terms=" "))
    visitor.reads("no-terms", "first terms")
    visitor.settle()
    # An error would wait for a pause.
    visitor.page.wait_for_timeout(600)
    assert not visitor.count("error")

    for name, target in (("termsMod", "terms-mod"), ("first", "first")):
        at(link("own/guess", **{name: "x"})).get("error")
        visitor.fill(target, "1000")
        visitor.get("terms-read")
