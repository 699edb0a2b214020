"""Figures as files, explanations as Markdown, and a figure in another site's page."""

import base64
import io
import json
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support.host import Host
from support.links import link
from support.visitor import cell, eventually

# The share of points at which two pictures differ, once blurred past where a dash falls.
DIFFERENCE = """async (pictures) => {
    const [a, b] = await Promise.all(pictures.map(async (data) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
        await image.decode();
        const pen = new OffscreenCanvas(48, 48).getContext("2d");
        pen.imageSmoothingQuality = "high";
        pen.drawImage(image, 0, 0, 48, 48);
        return pen.getImageData(0, 0, 48, 48).data;
    }));
    return a.filter((value, at) => Math.abs(value - b[at]) > 48).length / a.length;
}"""
# The figure as the page's style sheet draws it, unscaled and with a file's margin.
UNSCALED = """[data-testid=figure] { scale: 1 !important; position: fixed !important; z-index: 9;
    inset: 0 auto auto 0 !important; translate: none !important; padding: 12px; background: white }
    .fit { container-type: normal !important }"""

WORDS = """() => {
    const figure = document.querySelector("[data-testid=figure]");
    const notes = [...figure.querySelectorAll("[data-note]")].map((part) => part.dataset.note);
    return [figure.textContent, ...notes].join("").replace(/\\s/g, "");
}"""


def difference(visitor, *pictures):
    return visitor.js(DIFFERENCE, [base64.b64encode(png).decode() for png in pictures])


def texts(svg):
    return [text.text or "" for text in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.fixture
def copying(new_visitor):
    return new_visitor(permissions=["clipboard-read", "clipboard-write"])


def copied(visitor, target):
    visitor.js("() => navigator.clipboard.writeText('')")
    visitor.click(target)
    return eventually(lambda: visitor.js("() => navigator.clipboard.readText()"))


@pytest.mark.full
def test_a_saved_figure_is_the_same_picture_when_opened_alone(visitor, host, tmp_path):
    alone, others = visitor.page.context.new_page(), []
    steps = ["mines mine.3", "mines table.3", "fill equal.0", "fill cases.4", "fill answer.0"]
    for puzzle, step in map(str.split, [*steps, "robots nine.0", "robots program.0"]):
        visitor.open(host.url + link(f"{puzzle}/explain", at=step))
        visitor.get("explanation")
        visitor.settle()
        visitor.click("theme")
        svg, png = visitor.download("save-svg"), visitor.download("save-png")
        visitor.click("theme")
        assert not re.search(rb"foreignObject|class=|var\(|color\(", svg)

        style = visitor.page.add_style_tag(content=UNSCALED)
        in_page = visitor.page.get_by_test_id("figure").screenshot()
        words = visitor.js(WORDS)
        assert sorted("".join("".join(texts(svg)).split())) == sorted(words), step
        style.evaluate("(style) => style.remove()")
        (tmp_path / "figure.svg").write_bytes(svg)
        alone.goto((tmp_path / "figure.svg").as_uri())
        opened = alone.locator(":root").screenshot()
        assert difference(visitor, in_page, opened) < 0.005, step
        assert difference(visitor, png, opened) < 0.005, step
        assert all(difference(visitor, other, opened) > 0.02 for other in others[-1:])
        others.append(in_page)


@pytest.mark.full
def test_every_board_and_plot_can_be_saved_with_its_legend(at):
    visitor = at("#/mines")
    loose = """() => [...document.querySelectorAll(".board, .plot")].filter((part) =>
        !part.closest(".picture, .lesson, [data-testid=clue-form]")).length"""
    for puzzle in ("mines", "fill", "robots", "minefield"):
        for tab in ("solve", "play", "explain", "explore")[: 3 if puzzle == "minefield" else 4]:
            at(f"#/{puzzle}/{tab}").settle()
            visitor.get("save-svg")
            assert visitor.js(loose) == 0
            assert visitor.download("save-svg").count(b"<") > 20

    at(link("minefield/solve", input="40x40x1\n" + ("0" * 40 + "\n") * 39 + "0" * 37 + "1HH"))
    visitor.get(".vast", "role")
    visitor.settle()
    written = texts(visitor.download("save-svg"))
    assert "1" in written and "certainly safe" in written


@pytest.mark.full
def test_a_figure_is_saved_in_every_browser(anyone, host):
    anyone.open(host.url + link("fill/explain", at="answer.0"))
    anyone.get("explanation")
    anyone.js("""() => {
        URL.createObjectURL = (file) => { file.text().then((text) => window.saved = text) };
        HTMLAnchorElement.prototype.click = () => {};
    }""")
    anyone.click("save-svg")
    assert {"83", "384"} <= {*texts(eventually(lambda: anyone.js("() => window.saved")))}
    anyone.click("save-png")
    eventually(lambda: anyone.js("() => window.saved.slice(1, 4) == 'PNG'"))


@pytest.mark.full
def test_a_figure_a_formula_and_a_whole_explanation_are_copied(copying, host):
    copying.open(host.url + link("robots/explain", at="arrangements.0"))
    copying.get("explanation")
    assert copied(copying, "copy-latex") == (
        "a^{4} + 4a^{2}b^{2} + 2a^{2}c^{2} + 8ab^{2}c + 4b^{4} + 4b^{2}c^{2} + c^{4}"
    )
    copying.click("copy-figure")
    kinds = "async () => (await navigator.clipboard.read())[0].types"
    eventually(lambda: copying.js(kinds) == ["image/png"])

    text = copied(copying, "copy-markdown")
    assert text.startswith("# Robots' dance\n\n    2\n\n## One step\n")
    assert "**Boundary** $dp[0][0] = 1$" in text and "```python\nimport sys" in text
    figures = re.findall(r"!\[.*\]\(data:image/svg\+xml;base64,(.*)\)", text)
    assert len(figures) == 14 and all(texts(base64.b64decode(each)) for each in figures)

    copying.open(host.url + link("mines/explain", input="1000\n" + "0 " * 1000))
    copying.reads("figure", "of 1000")
    packed = zipfile.ZipFile(io.BytesIO(copying.download("save-markdown")))
    text = packed.read("mines-explain.md").decode()
    assert sorted(re.findall(r"\]\((.*)\)", text)) == sorted(packed.namelist()[1:])
    assert "992 steps of the same kind are left out" in text and "Clue 1000 is 0" in text

    copying.open(host.url + "#/minefield/explain")
    copying.get("chance")
    assert "![Row" in copied(copying, "copy-markdown")
    copying.open(host.url + "#/robots/explore")
    copying.get("closed-form")
    assert r"3 \cdot 81^{N}" in copied(copying, "copy-latex")


@pytest.mark.full
@pytest.mark.parametrize("other_site", ["127.0.0.1", "localhost"])
def test_the_snippet_is_live_in_another_origins_page(visitor, host, tmp_path, other_site):
    # Another port of this host shares the site's storage with the frame, which is the harder case.
    visitor.open(host.url + "#/fill/play")
    visitor.click(cell(0, 0))
    visitor.open(host.url + link("fill/play", digits="../.."))
    visitor.sees("remaining", "12")
    visitor.click("share")
    (tmp_path / "index.html").write_text(visitor.get("share-embed", "value"), encoding="utf-8")
    saved = visitor.js("() => ({ ...localStorage })")
    assert saved

    with Host(tmp_path) as blog:
        reader, asked = visitor.page.context.new_page(), []
        reader.on("request", lambda request: asked.append(request.url))
        reader.goto(blog.url.replace("127.0.0.1", other_site))
        frame = reader.frame_locator("iframe")
        eventually(lambda: frame.get_by_test_id("figure").evaluate("(image) => image.naturalWidth"))
        reader.wait_for_load_state("networkidle")
        assert not [url for url in asked if "assets/" in url]
        entries = reader.evaluate("history.length")

        frame.get_by_test_id("use-figure").click()
        frame.locator(cell(0, 1)).click()
        eventually(lambda: frame.get_by_test_id("remaining").inner_text() == "4")
        assert [url for url in asked if "assets/" in url]
        frame.get_by_test_id("reset").click()
        assert not frame.locator("header").is_visible()
        assert reader.evaluate("history.length") == entries
        reader.goto("about:blank")
    assert visitor.js("() => ({ ...localStorage })") == saved


@pytest.mark.full
def test_a_poster_is_only_ever_a_picture(visitor, host):
    script = "<svg xmlns='http://www.w3.org/2000/svg' onload='document.title=1'/><b id='loose'>"
    visitor.open(f"{host.url}?embed=zh" + link("mines/explain", poster=script, at="table.0"))
    visitor.sees("use-figure", "动手试试")
    assert not visitor.count("#loose") and visitor.js("() => document.title") == "gridcount"
    visitor.click("use-figure")
    visitor.click("step-forward")
    visitor.reads("explanation", "第 1 个数字")
    assert visitor.js("() => localStorage.length + sessionStorage.length") == 0


def test_a_snippet_of_version_1_opens(visitor, host):
    kept = json.loads((Path(__file__).parents[1] / "frozen/snippet-v1.json").read_bytes())
    visitor.open(host.url + kept["address"])
    visitor.get("figure", "naturalWidth")
    visitor.click("use-figure")
    visitor.sees("result", kept["shows"])
