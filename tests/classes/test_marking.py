"""`gridcount grade` on real programs, and the sheet that it makes."""

import csv
import io
import json
import os
import signal
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest

from gridcount import registry
from gridcount.classes.links import with_link
from gridcount.classes.marking import mark
from gridcount.classes.marks import blank_mark
from gridcount.classes.sheet import sheet_of
from gridcount.classes.table import as_csv
from gridcount.jobs.puzzles import marked_problem
from gridcount.programs.results import Built, CompileError
from support.calls import COMMAND, ENVIRONMENT, cli
from support.classes import CLASS, OPENS, RIGHT, handed_in, written
from support.in_process import carried_out
from support.links import fields_of, link
from support.marks import in_full
from support.programs import WRONG, right
from support.rolls import FILL, FILL_EXAM, roll_of
from support.visitor import eventually


def graded(*args, **options):
    done = cli("grade", *args, "--json", **options)
    assert done.returncode == 0 and "not a sandbox" in done.stderr, done.stderr
    sheet = json.loads(done.stdout)
    return sheet, {row["name"]: row for row in sheet["students"]}


def said(row):
    return " ".join(remark["en"] for remark in row["remarks"])


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.seen, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, _attributes):
        self.seen.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.full
def test_a_class_is_marked_grouped_and_exported(tmp_path):
    names = list(CLASS)
    folder = written(tmp_path / "一班", handed_in("task folders", names))
    files = ("--csv", tmp_path / "a.csv", "--report", tmp_path / "a.html")
    sheet, rows = graded("fill", folder, *files, "--url", "https://example.org/")
    assert {name: (row["verdict"], row["score"], row["input"]) for name, row in rows.items()} == {
        name: CLASS[name][1:4] for name in names
    }
    assert rows["李四"]["marks"].count("WA") == 5 and rows["李四"]["minimal"]
    assert rows["typo"]["marks"] == ["CE"] * 20 and "semicolon" in said(rows["typo"])
    assert 0 < rows["张三"]["megabytes"] < 10 and not rows["张三"]["remarks"]
    assert "would score 0" in said(rows["=1+1"]) and "absent/road/road.cpp" in said(rows["absent"])
    code = CLASS["李四"].source
    route, fields = fields_of(rows["李四"]["link"])
    returned = json.loads(fields.pop("returned"))
    assert (route, fields) == ("fill/check", {"code": code, "language": "", "trial": "4 5\n"})
    shown = ("verdict", "score_text", "input", "expected", "actual")
    assert [returned[key] for key in shown] == [rows["李四"][key] for key in shown]

    *groups, warned = sheet["groups"]
    first = groups[0]
    assert (first["cause"], first["students"]) == ("mistake.fill.tripling", ["李四", "王五"])
    assert first["link"] == link("fill/explain", input="4 5\n")
    assert sum(len(group["students"]) for group in groups) == len(names) - 2
    assert warned["cause"] == "warned" and {*warned["students"]} == {"=1+1", "snake"}

    data = (tmp_path / "a.csv").read_bytes()
    table = list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    assert data.startswith(b"\xef\xbb\xbfStudent,Score,") and len(table) == len(names) + 1
    assert {("张三", "100"), ("'=1+1", "100")} <= {tuple(line[:2]) for line in table}
    assert f"https://example.org/{rows['李四']['link']}" in [line[-1] for line in table]
    page = Tags((tmp_path / "a.html").read_text(encoding="utf-8"))
    assert not page.seen & {"i", "img", "script", "link"}
    assert "<i>tags" in page.text and "<img src=x>" in page.text

    again = ("--only", "=1+1", "--only", "<i>tags", "--strict-files", "--lang", "zh")
    done = cli("grade", "fill", folder, *again, *files)
    assert "按比赛规则记 0 分" in done.stdout and "张三" not in done.stdout
    assert "\x1b" not in done.stdout
    assert (tmp_path / "a.csv").read_bytes() == data and "a.partial.csv" in done.stderr
    assert (tmp_path / "a.partial.csv").read_text(encoding="utf-8").count("'=1+1,0,文件错误") == 1


@pytest.mark.full
def test_precompiled_headers_and_more_cores_change_no_row(tmp_path):
    files = {
        f"{name}.cpp": CLASS[name].source.encode()
        for name in CLASS
        if CLASS[name].source and CLASS[name].suffix == ".cpp"
    }
    written(tmp_path, files)
    fields = ("verdict", "score", "marks", "input", "line", "mistake", "remarks")
    _, together = graded("fill", tmp_path, "--jobs", "4")
    for name in ("typo", "hang", "crash", "李四"):
        _, alone = graded("fill", tmp_path, "--only", name)
        assert [alone[name][field] for field in fields] == [together[name][f] for f in fields]


@pytest.mark.parametrize("puzzle", ["robots", in_full("mines")])
def test_a_puzzle_with_no_contest_score_is_marked_on_twenty_stated_tests(tmp_path, puzzle):
    wrong = next(each for each in WRONG if each.is_mistake and each.puzzle == puzzle)
    sources = {"right.cpp": right(puzzle, "cpp"), "wrong.cpp": wrong.source("cpp")}
    written(tmp_path, {name: text.encode() for name, text in sources.items()})
    sheet, rows = graded(puzzle, tmp_path, "--strict-files")
    assert (
        len(sheet["tests"])
        == len({test.input for test in marked_problem(registry.puzzle(puzzle)).tests})
        == 20
    )
    assert "no rule on files" in sheet["basis"]["en"] and rows["right"]["score"] == 100
    assert rows["wrong"]["score"] == 5 * rows["wrong"]["marks"].count("AC") < 100
    assert (rows["wrong"]["mistake"], rows["wrong"]["input"]) == (wrong.name, wrong.smallest)


@pytest.mark.full
def test_a_coachs_own_tests(tmp_path):
    files = {
        "class/good.py": b"print(int(input()) ** 2)",
        "class/bad.py": b"print(int(input()) * 2)",
    }
    for number, n in enumerate((100, 2, 3), 1):
        files |= {f"data/sq{number}.in": b"%d\r\n" % n, f"data/sq{number}.ans": b"%d" % n**2}
    written(tmp_path, files)
    sheet, rows = graded("data", "class", cwd=tmp_path)
    assert sheet["tests"] == ["sq1", "sq2", "sq3"] and rows["good"]["score"] == 100
    bad = rows["bad"]
    assert (bad["score"], bad["marks"], bad["input"]) == (33, ["WA", "AC", "WA"], "3\n")
    assert not bad["minimal"]
    _, rows = graded("data", "class", "--name", "sq", "--strict-files", cwd=tmp_path)
    assert rows["good"]["score"] == 0 and "sq.in" in said(rows["good"])

    (tmp_path / "data/sq1.ans").write_bytes(b"")
    text = " ".join(cli("grade", "data", "class", cwd=tmp_path).stdout.split())
    assert "good: Wrong answer This test's answer file is empty" in text
    assert "Failing input 3 Expected 9 Printed 6" in text
    assert "Students with a score: 2. Their mean: 49.5." in text


@pytest.mark.full
def test_a_problem_file_makes_its_tests_and_shrinks_each_failure(tmp_path):
    fields = {
        "brute": "print(int(input()) ** 2)",
        "generator": "import random\nprint(random.randint(1, 1000))",
    }
    problem = {"format": "gridcount problem", "version": 1, "fields": fields}
    files = {"class/good.py": fields["brute"], "class/bad.py": "print(int(input()) ** 2 % 2500)"}
    written(tmp_path, {name: text.encode() for name, text in files.items()})
    (tmp_path / "p.json").write_text(json.dumps(problem))
    _, rows = graded("p.json", "class", cwd=tmp_path)
    assert rows["good"]["score"] == 100
    assert (rows["bad"]["input"], rows["bad"]["minimal"]) == ("50\n", True)

    fields["brute"] = "print(0)"
    (tmp_path / "p.json").write_text(json.dumps(problem))
    done = cli("grade", "p.json", "class", cwd=tmp_path)
    assert done.returncode == 2 and "the brute force fails or always prints" in done.stderr


@pytest.mark.full
def test_a_loop_on_the_first_tests_costs_only_those(tmp_path):
    loops = "if (n < 3 && m < 3) for (volatile int i = 0;; i = 1) {}\nif (n > m)"
    own_globals = "bool open[9]; int syscalls;\n" + RIGHT
    written(
        tmp_path,
        {"a.cpp": RIGHT.replace("if (n > m)", loops).encode(), "b.cpp": own_globals.encode()},
    )
    _, rows = graded("fill", tmp_path)
    assert (rows["a"]["marks"], rows["a"]["input"]) == (["TLE"] + ["AC"] * 19, "1 1\n")
    assert rows["b"]["score"] == 100


def test_cannot_tell_is_never_a_zero():
    students = roll_of({"a.cpp": OPENS.encode(), "b.cpp": b"not reached"}, papers=[FILL])[
        "students"
    ]
    entry = students[0]["entries"]["fill"]
    unbuilt = {OPENS: Built(error=CompileError("", doubt="feature"))}
    marks = {entry["key"]: carried_out(mark(FILL_EXAM, FILL, entry), unbuilt)}
    sheet = sheet_of("", "2026-10-17", [FILL], students, marks)
    assert [(row["score"], row["rank"]) for row in sheet["students"]] == [(None, None)] * 2
    table = csv.reader(as_csv(sheet, "en", "").decode().splitlines()[1:])
    assert [line[1:3] for line in table] == [["?", "Cannot tell here"], ["–", "Not judged"]]


@pytest.mark.full
@pytest.mark.parametrize(
    ("args", "code"),
    [
        (("minefield", "class"), "check.no_judge"),
        (("game", "class"), "grade.unknown_problem"),
        (("fill", "nowhere"), "cannot_read"),
        (("fill", "class", "--only", "b"), "grade.unknown_student"),
        (("fill", "class", "--url", "javascript:1"), "grade.bad_url"),
        (("fill", "class", "--csv", "register.csv"), "will_not_replace"),
        (("fill", "class", "--csv", "x", "--report", "./x"), "grade.same_file"),
        (("fill", "class", "--std", "c++15"), "check.standard"),
        (("fill", "class", "--rename", "b", "c"), "grade.unknown_student"),
        (("fill", "class", "--whose", "b.py", "c"), "grade.unknown_file"),
        (("fill", "class", "--entry", "a.py", "add"), "grade.no_such_problem"),
        (("fill", "class", "--folder", "a", "class"), "grade.unknown_folder"),
        (("fill", "class", "--folder", "class", "form"), "grade.folder_kind"),
        (("class",), "lemon.no_contest"),
    ],
)
def test_bad_usage_marks_nobody(tmp_path, args, code):
    written(tmp_path, {"class/a.py": b"print(1)", "register.csv": b"Student,Score\n"})
    done = cli("grade", *args, "--json", cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (2, code)


def test_stopping_keeps_the_finished_rows_and_ends_the_programs(tmp_path):
    note = tmp_path / "pid"
    waits = f"import os, time\nopen({str(note)!r}, 'w').write(str(os.getpid()))\ntime.sleep(999)"
    written(tmp_path / "class", {"a.py": b"print(", "b.py": waits.encode(), "c.py": b"print(1)"})
    earlier = "\ufeffStudent,Score,Verdict,1\na,0\nb,5\nc,10\n".encode()
    (tmp_path / "a.csv").write_bytes(earlier)
    options = ("--jobs", "1", "--time-limit", "500000", "--json", "--csv", tmp_path / "a.csv")
    with subprocess.Popen(
        [*COMMAND, "grade", "fill", tmp_path / "class", *options],
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
    ) as process:
        pid = eventually(lambda: note.exists() and note.read_text())
        os.kill(process.pid, signal.SIGTERM)
        rows = json.loads(process.communicate(timeout=60)[0])["students"]
    assert process.returncode == 130 and not Path(f"/proc/{pid}").exists()
    assert [row["verdict"] for row in rows] == ["compile_error", "not_judged", "not_judged"]
    assert (tmp_path / "a.csv").read_bytes() == earlier
    assert b"Compile error" in (tmp_path / "a.partial.csv").read_bytes()


@pytest.mark.parametrize(
    ("file", "code", "pinned"),
    [
        ("a.cpp", "#include <iostream>\nint main() {}", ""),
        ("a.py", "print(1)", ""),
        ("a.cpp", "#include <stdio.h>\nint main() {}", "cpp"),
    ],
)
def test_a_link_pins_the_language_only_if_the_text_would_be_read_as_another(file, code, pinned):
    made = with_link(blank_mark(FILL, "accepted"), FILL, {"file": file, "source": code}, None, None)
    assert fields_of(made["link"])[1]["language"] == pinned
