"""Moves in Your problem, and a look into its database."""

import io
import json
import zipfile

from support.visitor import PlaywrightVisitor, eventually

_RECORDS = """(store) => new Promise((done) => {
    indexedDB.open("gridcount").onsuccess = ({ target: { result: database } }) => {
        database.transaction(store).objectStore(store).getAll().onsuccess = ({ target }) => {
            database.close();
            done(JSON.stringify(target.result));
        };
    };
})"""
_ROWS = """() => [...document.querySelectorAll("[data-testid=test-row]")].map(({ dataset }) =>
    [dataset.name, dataset.verdict, dataset.share ? Number(dataset.share) : null])"""
_MINE = """() => [...document.querySelectorAll("option[value^='mine:']")]
    .map((option) => [option.text.replace("Mine: ", ""), option.value])"""


def records(visitor, store="problems"):
    visitor.wait_until_written()
    return json.loads(visitor.js(_RECORDS, store))


def mine(visitor):
    """The choices of saved problems, as a name and a value each."""
    eventually(lambda: visitor.count("problems"))
    return visitor.js(_MINE)


def choose(visitor, value):
    visitor.page.select_option("[data-testid=problems]", value)
    # Another problem's view is drawn anew, and then the list gets the focus back.
    visitor.js("() => new Promise((done) => setTimeout(done))")


def switch(visitor, name):
    choose(visitor, eventually(lambda: dict(mine(visitor)).get(name)))
    visitor.sees("problem-name", name, "value")


def create(visitor, name, code=""):
    """A new problem, on the tab that was open."""
    tab = visitor.get("nav.tabs [aria-current]", "data-testid")
    choose(visitor, "new")
    visitor.click(tab)
    visitor.sees(tab, "page", "aria-current")
    visitor.fill("problem-name", name)
    if code:
        visitor.get(".cm-editor")
        visitor.fill("code", code)


def in_python(visitor):
    """Open the example that needs no compiler."""
    choose(visitor, "example:stairs")
    return visitor


def another_window(visitor, route="#/own/judge"):
    other = PlaywrightVisitor(visitor.page.context.new_page())
    other.open(visitor.page.url.partition("#")[0] + route)
    return other


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def drop(visitor, files, tests, name="data.zip"):
    """Hand in the files as a zip, after which the problem has this many `tests`."""
    visitor.choose_file("tests-files", name, zipped(files))
    visitor.reads("drops", name)
    visitor.reads("tests-used", f": {tests}.")


def run(visitor, button="run-judge", seconds=60):
    """The verdict of a new run, and never that of the one before."""
    visitor.click(button)
    eventually(lambda: visitor.count("check-progress"))
    eventually(lambda: not visitor.count("check-progress"), seconds=seconds)
    return visitor.verdict()


def rows(visitor):
    """Each test's name, verdict and share of its points."""
    return [tuple(row) for row in visitor.js(_ROWS)]
