"""The Judge tab, and the test files that every tab of Your problem shares."""

import io
import json
import zipfile

import pytest

from support import engines, pairs
from support.calls import cli
from support.grading import mark
from support.host import FULL_FILE
from support.links import link
from support.problems import create, drop, mine, records, rows, run, switch, zipped
from support.visitor import eventually

DOUBLE = "print(2 * int(input()))"
TESTS = {"1.in": "1\n", "1.out": "2\n", "2.in": "5\n", "2.ans": "10\n"}
PAIRS_IN_PYTHON = pairs.BRUTE.replace("pair[1] + 1", "pair[0] + 1")


@pytest.fixture
def doubling(at):
    visitor = at("#/own/judge")
    create(visitor, "double", DOUBLE)
    drop(visitor, TESTS, 2)
    return visitor


def written(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def on_the_command_line(folder, name, source, files):
    tests = written(folder / "tests", files)
    judged = json.loads(
        cli("judge", written(folder, {name: source}) / name, tests, "--json").stdout
    )
    return judged, [(row["name"], row["verdict"], row["share"]) for row in judged["tests"]]


def pairs_with_a_python_checker():
    files = pairs.files(large=False)
    del files["checker.cpp"]
    config = files["config.yaml"].replace(b"checker.cpp", b"checker.py")
    return files | {"config.yaml": config, "checker.py": pairs.PYTHON_CHECKER.encode()}


def assert_as_on_the_command_line(visitor, judged, expected):
    assert visitor.verdict() == judged["verdict"]
    assert rows(visitor) == expected
    visitor.sees("score", judged["scoreline"]["en"])
    script = "() => [...document.querySelectorAll('[data-score]')].map((li) => +li.dataset.score)"
    assert visitor.js(script) == [each["score"] for each in judged["subtasks"]] == [20, 30, 20]
    visitor.reads("test-row", pairs.HALF_MESSAGE)


def test_start_is_the_first_tab_and_a_bare_address_still_opens_stress(at):
    visitor = at("#/own")
    visitor.sees("tab-stress", "page", "aria-current")
    visitor.sees("nav.tabs a", "Start")
    visitor.sees("puzzle-own", "page", "aria-current")


@pytest.mark.full
@pytest.mark.parametrize("is_hosted", [True, False], ids=["hosted", "file"])
def test_a_large_problem_gets_the_command_lines_rows(browsers, host, tmp_path, is_hosted):
    files = pairs.files(large=True)
    outcome = on_the_command_line(tmp_path, "a.cpp", pairs.HALF.source, files)
    with engines.visit(browsers("chromium"), offline=not is_hosted) as visitor:
        visitor.open(f"{host.url if is_hosted else FULL_FILE}#/own/judge")
        create(visitor, "pairs", pairs.HALF.source)
        visitor.page.set_input_files("[data-testid=tests-folder]", tmp_path / "tests")
        visitor.reads("tests-used", ": 8.")
        for _ in range(2):
            run(visitor, seconds=180)
            assert_as_on_the_command_line(visitor, *outcome)
            visitor.reload()
            assert_as_on_the_command_line(visitor, *outcome)
        visitor.click(f"[data-name={pairs.LARGE}] button")
        assert len(visitor.get("row-input")) < 1000


@pytest.mark.full
def test_a_checker_and_subtasks_give_the_command_lines_rows_from_the_stored_files(
    anyone, host, tmp_path
):
    files = pairs_with_a_python_checker()
    outcome = on_the_command_line(tmp_path, "a.py", PAIRS_IN_PYTHON, files)
    anyone.open(host.url + link("own/judge", solution=PAIRS_IN_PYTHON, cases="", brute=""))
    anyone.click("keep")
    eventually(lambda: not anyone.count("guest"))
    drop(anyone, files, 7)
    anyone.sees("time-limit", "2000", "value")
    anyone.reload()
    anyone.reads("tests-used", ": 7.")
    run(anyone)
    assert_as_on_the_command_line(anyone, *outcome)
    anyone.reload()
    assert_as_on_the_command_line(anyone, *outcome)
    assert not anyone.count("unsaved")


def test_a_failure_stops_nothing_and_its_row_opens(doubling):
    drop(doubling, TESTS | {"3.in": "x\n", "3.out": "0\n", "4.in": "7\n", "4.out": "15\n"}, 4)
    assert run(doubling) == "runtime_error"
    verdicts = ["accepted", "accepted", "runtime_error", "wrong_answer"]
    assert [verdict for _, verdict, _ in rows(doubling)] == verdicts
    doubling.reads("[data-name='4']", "Line 1, column 1: expected 15, got 14")
    doubling.reads("[data-name='4']", " ms")
    doubling.click("[data-name='4'] button")
    shown = [doubling.get(f"row-{part}").strip() for part in ("input", "answer", "output")]
    assert shown == ["7", "15", "14"]

    doubling.fill("trial-input", "5")
    doubling.click("run-once")
    doubling.reads("trial-expected", "10")
    assert doubling.verdict() == "runtime_error"


@pytest.mark.full
def test_whatever_decided_a_result_dims_it_and_every_tab_shares_it(doubling):
    assert run(doubling) == "accepted"
    doubling.click("role-checker")
    for target in ("time-limit", "memory-limit", "file-name", "code"):
        doubling.fill(target, "500")
        eventually(lambda: doubling.count("old-result") and not doubling.read("verdict"))
        doubling.press("Control+a", "Delete")
        doubling.get("verdict")
    doubling.page.select_option("[data-testid=profile]", "noip")
    doubling.get("old-result")
    doubling.fill("tolerance", "1e-3")
    doubling.click("ignore-case")
    for tab in ("stress", "grade", "judge"):
        doubling.click(f"tab-{tab}")
        doubling.sees("profile", "noip", "value")
        doubling.sees("tolerance", "1e-3", "value")
    doubling.fill("code", "print(2.0001 * int(input()))")
    assert run(doubling) == "accepted"
    drop(doubling, {"3.in": "1\n", "3.out": "2\n"}, 3, "more.zip")
    doubling.get("old-result")


@pytest.mark.full
def test_a_second_drop_can_be_taken_back_and_a_refused_one_changes_nothing(doubling):
    drop(doubling, TESTS | {"2.ans": "11\n", "config.yaml": "time: 1500ms\n"}, 2)
    doubling.sees("time-limit", "1500", "value")
    doubling.get("same-names")
    assert run(doubling) == "wrong_answer"
    before = records(doubling)
    doubling.choose_file("tests-files", "broken.zip", b"PK nothing")
    doubling.reads("error", "broken.zip")
    assert records(doubling) == before and len(records(doubling, "drops")) == 2

    doubling.click("remove-drop-1")
    doubling.click("remove-drop-1")
    doubling.sees("time-limit", "", "value")
    assert run(doubling) == "accepted"
    assert len(records(doubling, "drops")) == 1


def test_another_problems_tests_replace_these_only_when_asked(at):
    visitor = at("#/own/judge")
    create(visitor, "double", DOUBLE)
    drop(visitor, TESTS | {"config.yaml": "time: 2s\n"}, 2)
    other = {"a1.in": "3\n", "a1.out": "6\n", "config.yaml": "memory: 64m\n"}
    visitor.choose_file("tests-files", "other.zip", zipped(other))
    visitor.get("error")
    visitor.reads("tests-used", ": 2.")
    visitor.click("replace-tests")
    visitor.reads("tests-used", ": 1.")
    visitor.sees("memory-limit", "64", "value")
    visitor.sees("time-limit", "", "value")


def test_an_untidy_folder_is_judged_as_it_was_when_it_was_dropped(at, tmp_path):
    clutter = {".DS_Store": "x", "a.exe": "MZ", "notes.txt": "to do", "9.out": "1"}
    folder = written(tmp_path / "样例", TESTS | clutter)
    visitor = at("#/own/judge")
    create(visitor, "double", DOUBLE)
    visitor.page.set_input_files("[data-testid=tests-folder]", folder)
    visitor.reads("tests-notes", "9.out")
    (folder / "1.out").write_text("changed since\n")
    (folder / "2.in").unlink()
    assert run(visitor) == "accepted"


@pytest.mark.full
def test_stress_goes_by_the_checker(at):
    programs = {"brute": pairs.BRUTE, "generator": pairs.GENERATOR, "checker": pairs.PYTHON_CHECKER}
    visitor = at(link("own/stress", solution=PAIRS_IN_PYTHON, cases="", **programs))
    run(visitor, "run-stress")
    visitor.reads("remarks", pairs.HALF_MESSAGE)


def test_a_checker_that_fails_opens_at_its_line(at):
    visitor = at(link("own/judge", checker="import sys\nprint(sys.argv[9])"))
    assert run(visitor) == "not_judged"
    visitor.sees(".cm-line.at-fault", "print(sys.argv[9])")


def test_a_pack_of_the_stored_files_comes_in_every_format(doubling):
    doubling.click("tab-stress")
    for form in ("plain", "luogu", "hydro", "lemon", "oj", "inputs", "cph"):
        doubling.page.select_option("[data-testid=pack-format]", form)
        pack = doubling.download("make-pack")
        doubling.reads("pack-notes", "pack: 2.")
        if form == "cph":
            assert len(json.loads(pack)) == 2
        else:
            with zipfile.ZipFile(io.BytesIO(pack)) as archive:
                assert b"5\n" in map(archive.read, archive.namelist())


@pytest.mark.full
def test_a_class_is_marked_on_the_stored_files_and_its_marks_stay_with_the_problem(doubling):
    doubling.click("tab-grade")
    doubling.reads("tests-used", "you gave: 2")
    doubling.choose_file("class-files", "a.zip", zipped({"ann.py": DOUBLE, "bob.py": "print(2)"}))
    mark(doubling)
    assert not doubling.count("old-marks")
    create(doubling, "other")
    assert not doubling.count("sheet") and len(mine(doubling)) == 2
    switch(doubling, "double")
    doubling.reads("sheet", "bob")
    assert not doubling.count("old-marks")


@pytest.mark.full
def test_share_says_that_a_link_has_no_files(doubling):
    shared = doubling.share()
    doubling.get("files-stay")
    doubling.start_afresh()
    doubling.open(shared)
    doubling.get("guest")
    assert not doubling.count("drops")
    drop(doubling, TESTS, 2)
    assert run(doubling) == "accepted"
    doubling.click("keep")
    eventually(lambda: not doubling.count("guest"))
    assert doubling.verdict() == "accepted" and doubling.count("drops")
