import json
import subprocess
import time
import zlib
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.links import link, packed, sealed
from support.marks import in_full
from support.visitor import eventually
from tooling.install import ZIG
from tooling.shell import SITE
from tooling.steps import RUNTIME

FROZEN = Path(__file__).parents[1] / "frozen"
SAMPLES = json.loads((FROZEN / "links-v1.json").read_text(encoding="utf-8"))


def follow(visitor, fragment):
    """Change the address as a visitor does, starting from a view that shows no error."""
    script = """async (fragment) => {
        for (const [hash, shown] of [["#/robots/solve", true], [fragment, false]]) {
            location.hash = hash;
            while (!!document.querySelector("[data-testid=walks]") !== shown)
                await new Promise((next) => setTimeout(next));
        }
    }"""
    visitor.js(script, fragment)


def assert_shows(visitor, sample):
    for target, (what, expected) in sample["shows"].items():
        visitor.sees(target, expected, what)


def test_frozen_links_open(at):
    with_cpp = json.loads((FROZEN / "link-v1-cpp.json").read_text(encoding="utf-8"))
    for sample in (*SAMPLES, with_cpp):
        assert_shows(at(sample["link"]), sample)


def test_frozen_saved_work_opens(visitor, host):
    visitor.open(host.url)
    saved = json.loads((FROZEN / "saved-work-v1.json").read_text(encoding="utf-8"))
    visitor.js("(saved) => { Object.assign(localStorage, saved) }", saved)
    visitor.open("about:blank")
    for sample in SAMPLES:
        visitor.open(host.url + sample["link"].rpartition("/")[0])
        assert_shows(visitor, sample)
        assert not visitor.count("guest")


def test_frozen_earlier_work_is_restored(at):
    visitor = at("#/fill")
    earlier = json.loads((FROZEN / "earlier-work-v1.json").read_text(encoding="utf-8"))
    visitor.js("(earlier) => { Object.assign(localStorage, earlier) }", earlier)
    visitor.click("earlier")
    visitor.click("restore")
    visitor.sees(".cm-content", "print(12)  # 草稿")
    visitor.sees("seed", "8", "value")


@pytest.mark.full
def test_back_forward_and_reload(at):
    visitor = at("#/fill")
    for text, answer in (("3 3", "112"), ("4 4", "912")):
        visitor.fill("judge-input", text)
        visitor.click("solve")
        visitor.sees("answer", answer)
        eventually(lambda: "/v1" in visitor.js("() => location.hash"))
    visitor.click("tab-explain")
    visitor.get("explanation")
    for answer in ("912", "112"):
        visitor.page.go_back()
        visitor.sees("answer", answer)
    visitor.page.go_forward()
    visitor.sees("answer", "912")
    visitor.fill("judge-input", "half typed")
    visitor.reload()
    visitor.sees("judge-input", "half typed", "value")


@pytest.mark.full
def test_a_slow_reload_keeps_a_link_and_the_edit_just_made_in_it(visitor, host):
    visitor.open(host.url + link("fill/solve", input="3 3"))
    visitor.sees("answer", "112")
    # The page puts the edit in its address after a pause, which ends while the host is silent.
    host.fault = lambda response: response.name == "index.html" and time.sleep(1)
    with visitor.page.expect_event("load"):
        visitor.js("""() => {
            const field = document.querySelector("[data-testid=judge-input]");
            field.value = "4 4";
            field.dispatchEvent(new Event("input"));
            location.reload();
        }""")
    assert visitor.get("judge-input", "value") == "4 4"


@pytest.mark.full
@pytest.mark.parametrize("share", [0, 1, 2])
def test_a_cut_or_altered_link_opens_nothing(at, share):
    visitor = at("")
    whole = link("fill/solve", input="4 5", mod="77")
    state = len("#/fill/solve/")
    cuts = [whole[:end] for end in range(state, len(whole))]
    changes = [f"{whole[:k]}{'AB'[whole[k] == 'A']}{whole[k + 1 :]}" for k in range(2, len(whole))]
    moved = [whole.replace("fill", "robots"), whole.replace("solve", "explain")]
    unknown = ["#/chess", "#/minefield/check", "#/fill/toString"]
    for fragment in [*cuts[share::3], *changes[share::3], *moved, *unknown]:
        follow(visitor, fragment)
        visitor.reads("error", "cut short or altered")
        assert not visitor.count("answer")
    follow(visitor, sealed("fill/solve/v2abc"))
    visitor.reads("error", "newer gridcount")


def test_a_link_that_unpacks_past_the_limit_is_refused_early(at):
    # The stream is broken after 20 MB, so unpacking it in full would give another error.
    packer = zlib.compressobj()
    bomb = packer.compress(b"input\xff" + b"0" * 40 * 2**20) + packer.flush(zlib.Z_SYNC_FLUSH)
    at(packed("mines/solve", bomb + b"\xff" * 9)).reads("error", "more than the limit of 16 MB")


@pytest.mark.full
@settings(max_examples=60)
@given(
    st.text().map("#x{}".format)
    | st.text("abcXYZ019+/", max_size=30).map(lambda text: sealed(f"fill/solve/v1{text}"))
    | st.binary().map(lambda data: packed("fill/solve", zlib.compress(data)))
)
def test_any_fragment_gives_a_view_or_a_clear_error(open_page, fragment):
    visitor, _ = open_page
    follow(visitor, fragment)
    assert visitor.count("judge-input") or "cut short or altered" in visitor.get("error")


@pytest.mark.parametrize("seed", [0, in_full(1), in_full(2)])
def test_any_fields_give_a_view_or_a_clear_error(at, seed):
    saved = json.loads((FROZEN / "saved-work-v1.json").read_text(encoding="utf-8"))
    oddities = ["", "-1", "1e99", "NaN", "0,0", "9" * 30, "<img src=x>", "😀/😀", "/", "\0", "1"]
    rng = Random(seed)
    visitor = at("")
    for sample in SAMPLES:
        route = sample["link"][2:].rpartition("/")[0]
        prefix = f"gridcount.v1.{route.partition('/')[0]}."
        names = [key.removeprefix(prefix) for key in saved if key.startswith(prefix)]
        fields = {name: rng.choice(oddities) for name in names if rng.random() < 0.5}
        at(link(route, **fields)).settle()
        assert visitor.count("guest")
        assert "went wrong" not in visitor.get("#app main"), (route, fields)
        assert not visitor.count("img")


@pytest.mark.full
def test_a_full_size_strip_fits_with_a_warning(at, new_visitor):
    clues = Random(0).choices("0123?", k=10**6)
    visitor = at("#/mines")
    visitor.choose_file("input-file", "a.in", f"1000000\n{' '.join(clues)}\n".encode())
    loaded = visitor.get("large-input")
    shared = visitor.share()
    visitor.reads("long-link", "chat apps may cut it")
    friend = new_visitor()
    friend.open(shared)
    friend.sees("large-input", loaded)
    friend.sees("answer", "0")


def test_a_pasted_code_opens_and_a_bad_one_loses_nothing(at):
    visitor = at("#/fill")
    visitor.fill("judge-input", "4 5")
    visitor.click("share")
    code = link("robots/solve", input="3")
    visitor.fill("open-code", code[:-1])
    visitor.press("Enter")
    visitor.reads("error", "cut short or altered")
    assert visitor.read("judge-input", "value") == "4 5"
    visitor.fill("open-code", f" https://example.org/gridcount/{code[:20]} {code[20:]} ")
    visitor.press("Enter")
    visitor.sees("answer", "268")


@pytest.mark.parametrize("url", ["", "https://example.org/gridcount/"])
@pytest.mark.full
def test_a_local_file_never_shares_its_path(visitor, tmp_path, url):
    subprocess.run(
        ["node", SITE / "scripts" / "bundle.mjs", RUNTIME, ZIG, tmp_path, url], check=True
    )
    visitor.open((tmp_path / "gridcount.html").as_uri())
    assert visitor.share().startswith(f"{url}#/mines/solve/v1")
    assert visitor.get("share-code" if url else "share-link", "value").startswith("#/mines/")
