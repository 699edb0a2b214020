"""A problem owns all that is done on it, and nothing that a visitor does loses any of it."""

import json
import re
from pathlib import Path

import pytest

from support.links import link
from support.problems import (
    another_window,
    choose,
    create,
    drop,
    mine,
    records,
    rows,
    run,
    switch,
    zipped,
)
from support.visitor import eventually

FROZEN = Path(__file__).parents[1] / "frozen"
PROBLEM = (FROZEN / "problem-v1.json").read_bytes()
FIELDS = json.loads(PROBLEM)["fields"]
DOUBLE = "print(2 * int(input()))"
ENDLESS = "while True: pass"
TESTS = {"1.in": "1\n", "1.out": "2\n", "2.in": "5\n", "2.out": "10\n"}

DEAF = """BroadcastChannel.prototype.postMessage = () => {};
    addEventListener("focus", (event) => event.stopImmediatePropagation())"""
FULL = """IDBObjectStore.prototype.put = () => {
    throw new DOMException("full", "QuotaExceededError");
}"""
BLOCKED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })
"""
SILENT = """indexedDB.open = () =>
    Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } })"""


def frozen(name):
    return json.loads((FROZEN / name).read_text(encoding="utf-8"))


def by_name(visitor):
    return {record["fields"]["name"]: record["fields"] for record in records(visitor)}


def names(visitor):
    return sorted(name for name, _ in mine(visitor))


def assert_whole(fields):
    assert {name: fields[name] for name in FIELDS} == FIELDS


def visit(visitor, tab="judge"):
    visitor.open(f"{visitor.page.url.partition('#')[0]}#/own/{tab}")
    visitor.sees(f"tab-{tab}", "page", "aria-current")
    return visitor


@pytest.fixture
def typist(without_python):
    return visit(without_python)


def test_a_switch_keeps_the_table_the_tolerance_the_tests_and_the_results(at):
    visitor = at("#/own/judge")
    create(visitor, "one", DOUBLE)
    visitor.fill("tolerance", "1e-4")
    drop(visitor, TESTS, 2)
    assert run(visitor) == "accepted"
    visitor.click("tab-tabulate")
    visitor.click("role-solution")
    visitor.click("run-tabulate")
    visitor.reads("next-terms", "26, 28")
    eventually(lambda: not visitor.count("check-progress"))

    create(visitor, "two", DOUBLE)
    assert not visitor.count("table")
    visitor.click("tab-judge")
    visitor.sees("tolerance", "", "value")
    assert not visitor.count("verdict") and not visitor.count("drops")
    switch(visitor, "one")
    visitor.sees("tolerance", "1e-4", "value")
    assert visitor.verdict() == "accepted"
    visitor.click("tab-tabulate")
    visitor.reads("next-terms", "26, 28")
    assert not visitor.count("save-problem")


@pytest.mark.full
def test_neither_a_switch_nor_back_brings_back_an_old_version(typist):
    create(typist, "one", "first")
    create(typist, "two", "other")
    switch(typist, "one")
    typist.fill("statement", "newer")
    for name in ("two", "two", "one"):
        typist.page.go_back()
        typist.sees("problem-name", name, "value")
    typist.sees("statement", "newer", "value")
    stored = by_name(typist)
    assert (stored["one"]["statement"], stored["two"]["solution"]) == ("newer", "other")


@pytest.mark.full
def test_undo_never_writes_one_problem_into_another(typist):
    for name in ("one", "two"):
        create(typist, name, f"code of {name}")
        for target in ("statement", "trial-input"):
            typist.click(target)
            typist.page.keyboard.type(name)
    before = by_name(typist)
    switch(typist, "one")
    typist.get(".cm-editor")
    for target in ("code", "statement", "main h1"):
        typist.click(target)
        typist.press(*["Control+z"] * 4)
    assert by_name(typist) == before


@pytest.mark.full
def test_a_job_and_a_file_that_end_late_land_in_their_own_problem(at):
    visitor = at("#/own/judge")
    create(visitor, "two", "print(0)")
    create(visitor, "one", DOUBLE)
    two = dict(mine(visitor))["two"]
    # The switch is made in the same moment, before any reply can come.
    switch_on = """([type, value]) => addEventListener(type, () => {
        const list = document.querySelector("[data-testid=problems]");
        list.value = value;
        list.dispatchEvent(new Event("change"));
    }, { once: true })"""
    visitor.js(switch_on, ["change", two])
    visitor.choose_file("tests-files", "data.zip", zipped(TESTS))
    eventually(lambda: by_name(visitor)["one"].get("drops"))
    visitor.sees("problem-name", "two", "value")

    switch(visitor, "one")
    visitor.js(switch_on, ["click", two])
    visitor.click("run-judge")
    eventually(lambda: "result.judge" in by_name(visitor)["one"])
    visitor.sees("problem-name", "two", "value")
    assert not visitor.count("verdict") and not {"drops", "result.judge"} & {
        *by_name(visitor)["two"]
    }
    switch(visitor, "one")
    assert visitor.verdict() == "accepted"


@pytest.mark.full
def test_a_second_window_shows_the_same_problem_and_keeps_to_its_own(typist):
    create(typist, "one", "first")
    other = another_window(typist)
    other.sees("problem-name", "one", "value")
    other.fill("statement", "from the other")
    typist.sees("statement", "from the other", "value")
    create(other, "two", "second")
    typist.fill("time-limit", "500")
    eventually(lambda: names(typist) == ["one", "two"])
    typist.reload()
    typist.sees("problem-name", "one", "value")
    stored = by_name(typist)
    assert [stored[name]["timeLimit"] for name in ("one", "two")] == ["500", ""]


@pytest.mark.full
def test_two_windows_that_cannot_hear_each_other_lose_nothing(typist):
    typist.page.context.add_init_script(DEAF)
    typist.reload()
    create(typist, "one", "first")
    typist.wait_until_written()
    other = another_window(typist)
    other.sees("problem-name", "one", "value")
    typist.fill("time-limit", "500")
    typist.fill("statement", "mine")
    typist.wait_until_written()
    other.fill("statement", "theirs")
    stored = by_name(other)
    assert {name: (each["statement"], each["timeLimit"]) for name, each in stored.items()} == {
        "one": ("theirs", "500"),
        "one (from another window)": ("mine", "500"),
    }


@pytest.mark.full
@pytest.mark.parametrize("way", ["reload", "close"])
def test_an_edit_survives_though_the_database_never_got_it(typist, way):
    create(typist, "one", "first")
    typist.wait_until_written()
    typist.js(f"() => {{ {FULL} }}")
    typist.fill("statement", "last words")
    if way == "close":
        home, context = typist.page.url.partition("#")[0], typist.page.context
        typist.page.close()
        typist = type(typist)(context.new_page())
        typist.open(home + "#/own")
    else:
        typist.reload()
    typist.sees("statement", "last words", "value")
    assert [each["fields"]["statement"] for each in records(typist)] == ["last words"]


@pytest.mark.full
def test_a_stopped_rerun_replaces_neither_a_table_nor_a_result(at):
    visitor = at(link("own/judge", solution=DOUBLE, brute=DOUBLE, cases="", template="{n}"))
    visitor.click("keep")
    drop(visitor, TESTS, 2)
    assert run(visitor) == "accepted"
    visitor.click("tab-tabulate")
    visitor.click("run-tabulate")
    visitor.reads("next-terms", "34, 36")
    eventually(lambda: not visitor.count("check-progress"))
    [before] = by_name(visitor).values()

    slow = f"n = int(input())\nif n > 3:\n    {ENDLESS}\nprint(7)"
    for tab, progress in (("tabulate", "Cell 3 of"), ("judge", "Testing 1 of")):
        visitor.click(f"tab-{tab}")
        visitor.get(".cm-editor")
        visitor.fill("code", slow)
        visitor.click(f"run-{tab}")
        visitor.reads("check-progress", progress)
        visitor.click("[data-testid=check-progress] button")
        visitor.get("stopped")
    assert [verdict for _, verdict, _ in rows(visitor)] == ["accepted"] * 2
    visitor.get("old-result")
    [after] = by_name(visitor).values()
    assert all(after[name] == before[name] for name in ("table", "result.judge"))


@pytest.mark.full
def test_deleting_asks_first_and_frees_the_files(at):
    visitor = at("#/own/judge")
    create(visitor, "one")
    create(visitor, "two")
    drop(visitor, TESTS, 2)
    visitor.page.dblclick("[data-testid=unsave-problem]")
    assert names(visitor) == ["one", "two"]
    visitor.click("unsave-problem")
    visitor.sees("problem-name", "one", "value")
    eventually(lambda: [*by_name(visitor)] == ["one"] and not records(visitor, "drops"))


@pytest.mark.full
def test_a_link_an_example_a_file_and_earlier_work_replace_nothing(at):
    visitor = at("#/own/judge")
    create(visitor, "mine", "print('mine')")
    before = by_name(visitor)["mine"]
    at(link("own/judge", name="theirs")).click("keep")
    eventually(lambda: names(visitor) == ["mine", "theirs"])
    choose(visitor, "example:stack")
    assert names(visitor) == ["mine", "theirs"]
    for _ in range(2):
        visitor.choose_file("problem-file", "a.json", b"\xef\xbb\xbf" + PROBLEM)
        visitor.sees("problem-name", "平方和", "value")
        switch(visitor, "mine")
    visitor.choose_file("problem-file", "a.json", PROBLEM[:200])
    visitor.reads("error", "not a gridcount problem file")
    assert names(visitor) == ["mine", "theirs", "平方和"] and by_name(visitor)["mine"] == before

    visitor.get(".cm-editor")
    visitor.fill("code", "pasted over")
    visitor.click("earlier")
    visitor.click("restore")
    visitor.sees(".cm-content", "print('mine')")
    assert {"pasted over", "print('mine')"} <= {r["fields"]["solution"] for r in records(visitor)}


def test_the_puzzles_and_a_first_visit_do_not_wait_for_the_database(without_python):
    without_python.page.context.add_init_script(SILENT)
    without_python.reload()
    without_python.get("judge-input", "value")
    without_python.click("puzzle-own")
    assert without_python.count("problem-name") and not without_python.count("unsaved")


def test_persistent_storage_is_asked_for_once_there_is_work(typist):
    typist.js("() => { navigator.storage.persist = async () => { window.asked = true } }")
    choose(typist, "example:stack")
    assert not typist.js("() => window.asked")
    typist.fill("statement", "mine")
    assert typist.js("() => window.asked")


@pytest.mark.full
@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_storage_that_fails_is_said_to_and_memory_serves(visitor, host, script):
    visitor.page.context.add_init_script(script)
    visitor.open(host.url + "#/own/judge")
    create(visitor, "one", DOUBLE)
    visitor.reads("unsaved", "not saving your problems")
    drop(visitor, TESTS, 2)
    create(visitor, "two")
    switch(visitor, "one")
    assert run(visitor) == "accepted"
    assert b"data.zip" in visitor.download("export-all")
    visitor.reload()
    visitor.sees("problem-name", "one", "value")
    if script == FULL:
        visitor.reads("error", "no longer has the files")
        visitor.click("run-judge")
        eventually(lambda: visitor.count("error") == 2)


def test_everything_moves_to_another_browser_as_one_file(at):
    visitor = at("#/fill/solve")
    for text in ("11 12", "2 3"):
        visitor.fill("judge-input", text)
    create(at("#/own/judge"), "one", DOUBLE)
    drop(visitor, TESTS, 2)
    assert run(visitor) == "accepted"
    before, backup = by_name(visitor), visitor.download("export-all")

    visitor.start_afresh()
    at("#/fill/solve").fill("judge-input", "7 77")
    visitor.choose_file("import-all", "a.backup", backup[:-1])
    visitor.reads("notice", "cut short")
    for news in (1, 0):
        visitor.choose_file("import-all", "a.backup", backup)
        visitor.reads("notice", f"New problems: {news}.")
    visitor.sees("judge-input", "2 3", "value")
    visitor.click("earlier")
    visitor.sees(".earlier", re.compile("(?s)(?=.*7 77)(?=.*11 12)"))
    assert by_name(visitor) == before
    assert run(at("#/own/judge")) == "accepted"


@pytest.mark.parametrize("way", ["file", "link"])
def test_a_frozen_file_or_link_opens_whole(at, way):
    visitor = at(frozen("problem-v1-kept.json")["link"] if way == "link" else "#/own/tabulate")
    if way == "file":
        visitor.choose_file("problem-file", "a.json", PROBLEM)
    visitor.reads("next-terms", "204, 285")
    assert_whole(json.loads(visitor.download("download-problem"))["fields"])


def test_all_that_the_last_release_stored_opens_whole_and_once(without_python):
    visitor = without_python
    old = frozen("problem-v1-kept.json")["storage"] | frozen("own-work-v1.json")
    visitor.js("(old) => { Object.assign(localStorage, old) }", old)
    visit(visitor).sees("problem-name", "正在写的", "value")
    stored = by_name(visitor)
    assert_whole(stored["平方和"])
    assert_whole(stored["正在写的"] | {"name": "平方和"})
    visitor.sees("compare", "tokens", "value")

    visitor.click("earlier")
    visitor.click("restore")
    visitor.sees("problem-name", "更早的", "value")
    assert_whole(by_name(visitor)["更早的"] | {"name": "平方和"})
    switch(visitor, "平方和")
    visitor.click("unsave-problem")
    visitor.click("unsave-problem")
    eventually(lambda: len(records(visitor)) == 2)
    visitor.reload()
    assert names(visitor) == ["更早的", "正在写的"]


PUT = """([problems, drops, storage]) => new Promise((done) => {
    Object.assign(localStorage, storage);
    indexedDB.open("gridcount").onsuccess = ({ target: { result: database } }) => {
        const writing = database.transaction(["problems", "drops"], "readwrite");
        for (const problem of problems) writing.objectStore("problems").put(problem);
        for (const drop of drops) {
            const files = drop.files.map(({ path, data }) => ({ path, data: new Blob([data]) }));
            writing.objectStore("drops").put({ ...drop, files });
        }
        writing.oncomplete = () => done(database.close());
    };
})"""


@pytest.mark.parametrize("way", ["database", "export"])
def test_a_frozen_record_or_export_opens_with_its_tests_and_results(at, way):
    visitor = at("#/own/judge")
    mine(visitor)
    if way == "database":
        kept = frozen("database-v1.json")
        eventually(lambda: visitor.js("async () => (await indexedDB.databases()).length"))
        visitor.js(PUT, [kept["problems"], kept["drops"], kept["storage"]])
        visitor.reload()
    else:
        backup = (FROZEN / "everything-v1.backup").read_bytes()
        visitor.choose_file("import-all", "a.backup", backup)
    switch(visitor, "两倍")
    visitor.sees("statement", "最后一次改动", "value")
    expected = [("1", "accepted", 1), ("2", "wrong_answer", 0)]
    assert visitor.verdict() == "wrong_answer" and rows(visitor) == expected
    visitor.reads("trial-expected", "10")
    assert run(visitor) == "wrong_answer" and rows(visitor) == expected
    visitor.click("tab-stress")
    assert visitor.verdict() == "wrong_answer"
    visitor.click("tab-tabulate")
    visitor.reads("next-terms", "26, 28")
    assert not visitor.count("old-table")
