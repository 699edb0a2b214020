"""A visitor's text stays text in a spreadsheet."""

import csv
import io
import zipfile
from xml.etree import ElementTree

import pytest

from gridcount.classes.export import FORMS, file_name_of, handout_names, is_export
from gridcount.classes.marks import blank_mark
from gridcount.classes.sheet import sheet_of
from support.classes import zipped
from support.rolls import paper, roll_of

FORMULAS = ["=A1", "+1", "-1", "@x", "\t=1", " =1", "＝1", "\r=1"]
REWRITTEN = [
    "007",
    "3-1",
    "110101200901011234",
    "1e5",
    "1.50",
    "1/2",
    "3月1日",
    "1:30",
    "TRUE",
    "Mar-1",
]


def sheet_with(names, problems=("add",), title="十月"):
    """Each student printed their own name."""
    papers = [*map(paper, problems)]
    [student] = roll_of("a/add.py b/add.py", papers=papers)["students"][:1]
    students, marks = [], {}
    for name in names:
        entries = {each: student["entries"]["add"] | {"key": name} for each in problems}
        students.append(student | {"name": name, "entries": entries})
        scored = {"actual": name, "score": 0.1, "at_least": 0.1}
        marks[name] = blank_mark(papers[0], "wrong_answer") | scored
    return sheet_of(title, "2026-10-17", papers, students, marks)


def csv_of(sheet):
    return [*csv.reader(io.StringIO(FORMS["csv"](sheet, "zh", "").decode("utf-8-sig"), newline=""))]


@pytest.mark.parametrize("name", FORMULAS + REWRITTEN)
def test_in_csv_no_text_is_a_formula_or_is_rewritten(name):
    assert csv_of(sheet_with([name]))[1].count(f"'{name}") == 2


@pytest.mark.parametrize("name", ["7", "20260017", "GD-0012", "4 5", "Mary", "e"])
def test_in_csv_what_would_survive_is_left_alone(name):
    assert csv_of(sheet_with([name]))[1].count(name) == 2


def test_an_export_has_the_order_given_and_the_contests_name_and_date():
    sheet = sheet_with(["c", "a", "b"], ("add", "mul", "div"), "十月/模拟")
    assert [row[:8] for row in csv_of(sheet)[1:]] == [
        [name, "0.3", "1", "0.1", "0.1", "0.1", "十月/模拟", "2026-10-17"] for name in "cab"
    ]
    assert "<title>十月/模拟 成绩单 2026-10-17<" in FORMS["html"](sheet, "zh", "").decode()
    assert file_name_of(sheet, "zh", "csv") == "十月_模拟 成绩单 2026-10-17.csv"


def test_in_xlsx_text_is_text_and_a_score_is_a_number():
    names = [*FORMULAS[:-1], *REWRITTEN, "<&>"]
    book = zipfile.ZipFile(io.BytesIO(FORMS["xlsx"](sheet_with([*names, "\x1b"]), "en", "")))
    parts = {name: ElementTree.fromstring(book.read(name)) for name in book.namelist()}
    rows = parts["xl/marks.xml"].findall("{*}sheetData/{*}row")[1:]
    assert [row[0].findtext("{*}is/{*}t") for row in rows] == [*names, "\ufffd"]
    assert {row[1].findtext("{*}v") for row in rows} == {"0.1"}


@pytest.mark.parametrize("problems", [("add",), ("add", "mul")])
def test_only_our_own_exports_are_known_again(problems):
    sheet = sheet_with(["a"], problems)
    assert all(is_export(write(sheet, to, "")) for write in FORMS.values() for to in ("en", "zh"))
    theirs = ["\ufeffStudent,Total,Rank,Class\n".encode(), zipped({"report.html": b""}), b"<html>"]
    assert not any(map(is_export, theirs))


def test_no_two_students_files_have_one_name():
    names = handout_names(sheet_with(["a/b", "A?B", ".."]))
    assert [*names.values()] == ["a_b.zip", "A_B (2).zip", "__.zip"]
