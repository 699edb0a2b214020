"""A contest in the page: its roll, its sheet, and what is kept of both."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from support import contest
from support.access import AXE, VIOLATIONS
from support.classes import written
from support.grading import ADDING, at_rest, finished, hand_in, mark, roll, scores
from support.problems import create, switch
from support.visitor import eventually

FROZEN = Path(__file__).parents[1] / "frozen"

COUNT_JOBS = """() => {
    if (window.jobs) return;
    window.jobs = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        const request = message.args?.[0];
        if (`${request}`.includes('"classes.mark"')) jobs.push(JSON.parse(request).args.entry.file);
        return post.call(this, message, ...rest);
    };
}"""


def files_marked_by(visitor, action):
    visitor.js(COUNT_JOBS)
    visitor.js("() => { jobs.length = 0 }")
    action(visitor)
    return visitor.js("() => jobs")


def totals(visitor):
    at_rest(visitor)
    finished(visitor)
    return {name: total for name, (total, *_) in scores(visitor).items()}


@pytest.mark.full
def test_the_contest_gets_its_totals_though_the_page_is_reloaded_halfway(visitor, host, tmp_path):
    folder = next(written(tmp_path, contest.files()).iterdir())
    visitor.open(host.url + "#/own/grade")
    at_rest(visitor)
    visitor.drag_from_disk("class-drop", folder)
    assert eventually(lambda: roll(visitor), seconds=200).keys() == contest.TOTALS.keys()
    visitor.click("resume")
    halfway = re.compile(r"Marked ([6-9]) of (\d+)")
    done, entries = halfway.search(visitor.sees("check-progress", halfway)).groups()
    # The page must mark from its own copy.
    folder.rename(tmp_path / "gone")
    visitor.page.add_init_script(f"({COUNT_JOBS})()")
    visitor.reload()
    eventually(lambda: visitor.js("() => jobs.length"))
    finished(visitor)
    assert len(visitor.js("() => jobs")) <= int(entries) - int(done)
    problems = visitor.page.locator(".marks thead th").all_text_contents()[3:]
    assert {name: [*map(float, row)] for name, row in scores(visitor).items()} == {
        name: [total, *(contest.SCORES[name][problem] for problem in problems)]
        for name, total in contest.TOTALS.items()
    }
    visitor.reads("sheet-notes", "007")
    handout = zipfile.ZipFile(io.BytesIO(visitor.download("[data-testid=sheet-notes] button")))
    assert max(each.file_size for each in handout.infolist()) > 10**7


def test_a_dropped_folder_shows_its_roll_and_then_a_sheet_that_opens(at, tmp_path):
    visitor = at("#/own/grade")
    at_rest(visitor)
    visitor.drag_from_disk("class-drop", written(tmp_path, ADDING) / "mock")
    assert [*eventually(lambda: roll(visitor))] == ["ann", "bob"]
    visitor.reads("unused", "bob/add/old.py")
    visitor.sees("problem-name", "mock", "value")
    assert not visitor.count("sheet")
    visitor.js(AXE)
    assert visitor.js(VIOLATIONS) == []

    visitor.click("strict-files")
    at_rest(visitor)
    mark(visitor)
    assert scores(visitor) == {"ann": ["100", "100", "0"], "bob": ["150", "50", "100"]}
    visitor.click("sort-1")
    exported = csv.DictReader(io.StringIO(visitor.download("grade-csv").decode("utf-8-sig")))
    assert [row["Student"] for row in exported] == ["bob", "ann"]
    assert zipfile.is_zipfile(io.BytesIO(visitor.download("grade-xlsx")))
    assert visitor.js(VIOLATIONS) == []

    visitor.click("[data-student=bob] [data-problem=add] button")
    visitor.sees("counterexample", "3 4\n")
    visitor.reads("groups", "bob")
    visitor.click("student-link")
    shown = [visitor.get(f"returned-{part}") for part in ("input", "answer", "output")]
    assert shown == ["3 4\n", "7\n", "3\n"]
    visitor.click("run-once")
    visitor.sees("trial-verdict", "wrong_answer", "data-verdict")
    assert visitor.js(VIOLATIONS) == []


def rename(visitor, old, new):
    visitor.enter(f"[data-enrolled={old}] [data-testid=student-name]", new)
    eventually(lambda: old not in roll(visitor))


@pytest.mark.full
def test_a_class_that_replaces_another_sits_the_same_contest(visitor, host):
    visitor.open(host.url + "#/own/grade")
    hand_in(visitor, ADDING)
    visitor.click("strict-files")
    files = {"cy/add.py": "ann/add/add.py", "cy/mul.py": "bob/mul/mul.py"}
    files |= {"di/add.py": "bob/add/add.py"}
    hand_in(visitor, {new: ADDING[f"mock/source/{old}"] for new, old in files.items()}, "b.zip")
    visitor.click("replace-class")
    visitor.reads("lots", "tests only")
    visitor.reload()
    mark(visitor)
    assert totals(visitor) == {"cy": "200", "di": "50"}
    assert not visitor.count("replace-class")


@pytest.mark.full
def test_corrections_late_files_and_a_replacement_mark_only_what_changed(visitor, host):
    visitor.open(host.url + "#/own/grade")
    at_rest(visitor)
    hand_in(visitor, ADDING)
    visitor.click("strict-files")
    at_rest(visitor)
    mark(visitor)
    visitor.click("show-roll")
    rename(visitor, "ann", "Anna")
    assert totals(visitor) == {"Anna": "100", "bob": "150"} and not visitor.count("resume")

    old = "mock/source/bob/add/old.py"
    visitor.page.select_option("[data-enrolled=bob] [data-problem=add] select", label="add/old.py")
    eventually(lambda: roll(visitor)["bob"][0].endswith("old.py"))
    assert [old.endswith(file) for file in files_marked_by(visitor, mark)] == [True]
    assert totals(visitor) == {"Anna": "100", "bob": "200"}

    visitor.choose_file("class-files", "mul.py", ADDING["mock/source/bob/mul/mul.py"] + b"# late")
    visitor.reads("question", "mul.py")
    visitor.enter("owner", "Anna")
    assert files_marked_by(visitor, mark) == ["mul.py"]
    both = {"Anna": "200", "bob": "200"}
    assert totals(visitor) == both

    others = {path.replace("ann", "cy"): data for path, data in ADDING.items() if "bob" not in path}
    hand_in(visitor, others, "next.zip")
    visitor.click("replace-class")
    eventually(lambda: [*scores(visitor)] == ["cy"])
    visitor.reload()
    for _ in range(2):
        at_rest(visitor)
        visitor.click("undo")
    eventually(lambda: totals(visitor) == both)

    create(visitor, "other")
    assert not visitor.count("sheet")
    switch(visitor, "mock")
    visitor.click("show-roll")
    visitor.click("[data-enrolled=bob] [data-testid=remove-student]")
    eventually(lambda: totals(visitor) == {"Anna": "200"})
    visitor.reads("unused", "bob/mul/mul.py")

    assert all(stored(visitor).values())
    visitor.click("unsave-problem")
    visitor.click("unsave-problem")
    eventually(lambda: not any(stored(visitor).values()))


@pytest.mark.full
def test_two_students_are_merged_by_name_and_a_chosen_standard_marks_them_again(visitor, host):
    newer = b'#include <cstdio>\nint main() { if constexpr (__cplusplus > 201402) puts("10"); }'
    files = {path: data for path, data in ADDING.items() if "bob" not in path}
    visitor.open(host.url + "#/own/grade")
    hand_in(visitor, files | {"mock/source/anna/mul/mul.cpp": newer})
    visitor.click("strict-files")
    rename(visitor, "anna", "ann")
    assert [file.rpartition("/")[2] for file in roll(visitor)["ann"]] == ["add.py", "mul.cpp"]
    mark(visitor)
    assert scores(visitor) == {"ann": ["100", "100", "0"]}
    visitor.page.select_option("[data-testid=standard]", label="GNU C++17")
    eventually(lambda: totals(visitor) == {"ann": "200"}, seconds=200)


READ = """async () => {
    const result = (asked) => new Promise((done) => asked.onsuccess = () => done(asked.result));
    const database = await result(indexedDB.open("gridcount.classes"));
    const stores = {};
    for (const name of database.objectStoreNames)
        stores[name] = await result(database.transaction(name).objectStore(name).getAll());
    database.close();
    for (const file of stores.drops.flatMap(({ files }) => files))
        file.data = await file.data.text();
    return stores;
}"""
PUT = """(stores) => new Promise((done) => {
    for (const file of stores.drops.flatMap(({ files }) => files))
        file.data = new Blob([file.data]);
    indexedDB.open("gridcount.classes").onsuccess = ({ target: { result: database } }) => {
        const writing = database.transaction(Object.keys(stores), "readwrite");
        for (const [name, records] of Object.entries(stores))
            for (const record of records) writing.objectStore(name).put(record);
        writing.oncomplete = () => done(database.close());
    };
})"""


def stored(visitor):
    return visitor.js(READ)


def test_a_frozen_class_opens_with_its_marks_and_is_marked_to_the_end(visitor, host):
    visitor.open(host.url + "#/fill/grade")
    at_rest(visitor)
    visitor.js(PUT, json.loads((FROZEN / "class-v1.json").read_text(encoding="utf-8")))
    visitor.reload()
    assert totals(visitor) == {"张三": "75", "王五": "–"}
    mark(visitor)
    assert totals(visitor) == {"张三": "75", "王五": "0"}
    visitor.click('[data-student="张三"] button')
    visitor.click("student-link")
    visitor.sees("returned-input", "4 5\n")
