"""Finding the students and their entries among the files that are handed in."""

import pytest

from gridcount import InputError
from gridcount.classes.roll import opened, read_roll
from gridcount.problem.files import File, path_of
from support.classes import CLASS, LAYOUTS, handed_in, zipped
from support.rolls import FILL, code_in, correction, paper, roll_of, taken

CODE = b"int main() {}\n"
ADD, UNNAMED = paper("add"), paper("problem", names=[], places=[])


def entries(files):
    roll = roll_of(files, papers=[FILL])
    assert not roll["questions"]
    return {each["name"]: each["entries"]["fill"] for each in roll["students"]}


def refusal(read, files):
    with pytest.raises(InputError) as caught:
        read(files)
    assert caught.value.message("zh") != caught.value.message("en")
    return caught.value.code


PACKINGS = {
    "as it is": lambda files: files,
    "in folders": lambda files: {f"比赛/day2/{path}": data for path, data in files.items()},
    "from Windows": lambda files: {"a.zip": zipped({f"一班/{p}": d for p, d in files.items()})},
    "with backslashes": lambda fs: {
        "a.ZIP": zipped({p.replace("/", "\\"): d for p, d in fs.items()})
    },
    "from a Mac": lambda files: {"a.zip": zipped(files, "utf-8")},
    "in the problem's folder": lambda fs: {
        "c/road/张三.cpp": CODE,
        **{f"c/game/{p}": d for p, d in fs.items()},
    },
    "from Lemon": lambda fs: {
        "c/data/game/1.in": b"",
        **{f"c/source/{p}": d for p, d in fs.items()},
    },
}


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_class_reads_the_same_however_it_comes(layout, packing):
    found = entries(PACKINGS[packing](handed_in(layout)))
    assert {name: each["source"] for name, each in found.items()} == {
        name: student.source or "" for name, student in CLASS.items()
    }
    assert [name for name, each in found.items() if each["others"] or each["lack"]] == ["absent"]


@pytest.mark.parametrize(
    ("problem", "files", "wanted"),
    [
        (FILL, "c/A/game/game.cpp", "A=A/game/game.cpp"),
        (FILL, "c/A/game.cpp c/A/road/road.cpp", "A=A/game.cpp"),
        (FILL, "A.cpp", "A=A.cpp"),
        (FILL, "c/s10.cpp c/s2.py c/s1.pas", "s1=,s2=s2.py,s10=s10.cpp"),
        (FILL, "A/game.cpp A/road.cpp B/ C/road.cpp", "A=A/game.cpp,B=,C="),
        (FILL, "A/game.cpp B/main.cpp C/Game.CPP", "A=A/game.cpp,B=B/main.cpp,C=C/Game.CPP"),
        (FILL, "A/game.cpp B/game/x.cpp", "A=A/game.cpp,B=B/game/x.cpp"),
        (FILL, "A/game.cpp B.cpp", "A=A/game.cpp,B=B.cpp"),
        (FILL, "A/t1.cpp B/x/y.c", "A=A/t1.cpp,B=B/x/y.c"),
        (FILL, "A/game.cpp .git/game.cpp B/.vscode/a.cpp B/a.txt", "A=A/game.cpp,B="),
        (FILL, "game/A.cpp game/B.cpp road/B.cpp", "A=game/A.cpp,B=game/B.cpp"),
        (FILL, "game/1.in A/main.cpp", "A=A/main.cpp"),
        (FILL, "A_game.cpp A_road.cpp B-road.cpp", "A=A_game.cpp,B="),
        (FILL, "A_1.cpp A_2.cpp", "A_1=A_1.cpp,A_2=A_2.cpp"),
        (
            FILL,
            "c/1/A/game.cpp c/1/B/game/game.cpp c/1/list.txt c/2/ c/2/A/ c/2/C.cpp",
            "1 A=1/A/game.cpp,1 B=1/B/game/game.cpp,2 A=,2 C=2/C.cpp",
        ),
        (FILL, "A/day2/game.cpp B/day2/game.cpp", "A=A/day2/game.cpp,B=B/day2/game.cpp"),
        (FILL, "张.cpp 李.cpp 王.cpp 陈.cpp", "陈=陈.cpp,李=李.cpp,王=王.cpp,张=张.cpp"),
        (FILL, "填数游戏/甲.cpp 铺设道路/甲.cpp", "甲=填数游戏/甲.cpp"),
        (FILL, "a/game.cpp b/T2.cpp", "a=a/game.cpp,b=b/T2.cpp"),
        (
            ADD,
            "一班/甲.cpp 一班/乙.cpp 二班/丙.cpp",
            "二班 丙=二班/丙.cpp,一班 甲=一班/甲.cpp,一班 乙=一班/乙.cpp",
        ),
        (
            UNNAMED,
            "c1/a/add.py c1/b/add.py c2/c/add.py",
            "c1 a=c1/a/add.py,c1 b=c1/b/add.py,c2 c=c2/c/add.py",
        ),
        (
            UNNAMED,
            "students/a/add.py students/b/add.py std.py",
            "a=students/a/add.py,b=students/b/add.py",
        ),
        (
            ADD,
            "source/a/add.py source/b/add.py data/add/1.in std/add.cpp",
            "a=source/a/add.py,b=source/b/add.py",
        ),
        (ADD, "a/add.py a/backup/add.py", "a=a/add.py"),
        (UNNAMED, "k/a/add.py k/a/backup/add.py k/b/add.py", "a=a/add.py,b=b/add.py"),
        (UNNAMED, "k/a/add.py k/a/a_gen.py k/b/sum.py", "a=a/add.py,b=b/sum.py"),
        (ADD, "a/add.py a/a_gen.py", "a=a/add.py"),
        (ADD, "a/add/add.cpp a/add/baoli.cpp", "a=a/add/add.cpp"),
        (ADD, "a/sum.py a/gen.py b/gen.py", "a=a/sum.py,b="),
        (ADD, "add_a.py road_a.py", "a=add_a.py"),
        (ADD, "Li␣add.py Li␣Ming.py Li␣Hua.py", "Li=Li add.py,Li Hua=Li Hua.py,Li Ming=Li Ming.py"),
        (ADD, "李娜.cpp 李娜(1).cpp", "李娜=李娜.cpp"),
        (ADD, "k/1.py k/2.py", "1=1.py,2=2.py"),
        (ADD, "k/a/add.py k/b/add.py k/new/add.py", "a=a/add.py,b=b/add.py,new=new/add.py"),
        (ADD, "add/a/add.py add/b/add.py mul/a/mul.py", "a=add/a/add.py,b=add/b/add.py"),
        (
            ADD,
            "data/1.in source/std/add.py source/add/add.py",
            "add=source/add/add.py,std=source/std/add.py",
        ),
        (ADD, "张三add.cpp add-李四.cpp", "李四=add-李四.cpp,张三=张三add.cpp"),
    ],
)
def test_which_file_is_whose_entry(problem, files, wanted):
    roll = roll_of(files, papers=[problem])
    assert not roll["questions"]
    assert ",".join(f"{name}={file}" for name, file in taken(roll).items()) == wanted


@pytest.mark.parametrize(
    ("problem", "files", "answers"),
    [
        (
            ADD,
            "k/east/甲.cpp k/east/乙.cpp k/a/add.cpp",
            {"class": "a,east 甲,east 乙", "student": "a,east"},
        ),
        (
            ADD,
            "k/x/p/add.cpp k/x/q/add.cpp k/a/add.cpp",
            {"class": "a,x p,x q", "student": "a,x"},
        ),
        (ADD, "add/甲.cpp road/乙.cpp", {"problem": "甲,乙", "student": "road,甲"}),
        (ADD, "a/add.cpp add.cpp", {"a": "a", "": "a"}),
        (
            ADD,
            "li_add.py li_ming.py wu_add.py",
            {"li": "li,wu", "li_ming": "li,li_ming,wu"},
        ),
        (FILL, "X/sum.cpp X/road.cpp Y/sum.cpp Y/road.cpp", {"sum": "X,Y", "road": "X,Y"}),
        (UNNAMED, "X/a.cpp X/b.cpp Y/a.cpp Y/b.cpp", {"a": "X,Y"}),
        (UNNAMED, "a_add.py a_mul.py b_add.py b_mul.py", {"add": "a,b"}),
        (ADD, "k/T1.py k/T2.py", {"class": "T1,T2", "student": "k"}),
        (UNNAMED, "求和/甲.cpp 道路/甲.cpp", {"求和": "甲"}),
        (ADD, "a/v1/add.cpp a/v2/add.cpp b/add.cpp", {"a/v2/add.cpp": "a,b"}),
    ],
)
def test_two_plausible_readings_are_a_question(problem, files, answers):
    [question] = roll_of(files, papers=[problem])["questions"]
    offered = [each["correction"] for each in question["readings"]]
    for answer, names in answers.items():
        [chosen] = (each for each in offered if answer in (each["value"], each["about"] or None))
        after = roll_of(files, papers=[problem], corrections=[chosen])
        assert ",".join(taken(after)) == names and question not in after["questions"]


def test_where_two_could_be_the_entry_the_others_are_named():
    files = "A/game.cpp A/game/game.cpp A/game/game.py A/game2.cpp A/road.cpp B.cpp B(1).cpp"
    found = entries(files)
    assert found["A"]["file"] == "A/game/game.cpp"
    assert found["A"]["others"] == ["A/game.cpp", "A/game/game.py", "A/game2.cpp"]
    assert found["B"]["others"] == ["B(1).cpp"]
    assert "A/road.cpp" in roll_of(files, papers=[FILL])["unused"]


def test_an_only_source_is_offered_as_a_guess():
    found = entries("a/game.cpp b/T2.cpp")
    assert [each["is_guess"] for each in found.values()] == [False, True]


def test_an_empty_file_is_the_entry_only_if_nothing_else_could_be():
    entry = entries({"A/game/game.cpp": b"", "A/game.cpp": CODE, "B.cpp": CODE})["A"]
    assert (entry["file"], entry["others"]) == ("A/game.cpp", ["A/game/game.cpp"])


@pytest.mark.parametrize("inside", ["a/game/game.cpp", "game/game.cpp"])
def test_a_students_zip_is_their_folder(inside):
    entry = entries({"k/a.zip": zipped({inside: CODE}), "k/b/game.cpp": CODE})["a"]
    assert (entry["file"], entry["misplaced"]) == ("a/game/game.cpp", "")


@pytest.mark.parametrize(
    ("name", "encoding"), [("谢伟", "gbk"), ("谢伟", "utf-8"), ("José", "utf-8"), ("Иван", "utf-8")]
)
def test_a_zip_with_one_short_name(name, encoding):
    assert [*entries({"k.zip": zipped({f"{name}.cpp": CODE}, encoding)})] == [name]


def test_a_later_lot_adds_and_replaces():
    first = "k/a/add.cpp k/b/add.cpp"
    roll = roll_of(first, "b/add.cpp", "c.py", papers=[ADD])
    assert taken(roll) == {"a": "a/add.cpp", "b": "[2] b/add.cpp", "c": "c.py"}
    assert roll["unused"] == ["b/add.cpp"] and not roll["questions"]

    [question] = roll_of(first, "add.cpp", papers=[ADD])["questions"]
    assert [each["correction"]["value"] for each in question["readings"]] == ["a", "b", ""]
    given = [correction("owner", "add.cpp", "d")]
    assert taken(roll_of(first, "add.cpp", papers=[ADD], corrections=given))["d"] == "add.cpp"

    classes = "一班/甲.cpp 二班/乙.cpp"
    [question] = roll_of(classes, "甲.cpp", papers=[ADD])["questions"]
    assert [each["correction"]["value"] for each in question["readings"]] == ["一班 甲", "甲", ""]
    assert [*taken(roll_of(classes, "二班/丙.cpp", papers=[ADD]))] == [
        "二班 丙",
        "二班 乙",
        "一班 甲",
    ]


def test_the_coach_renames_merges_removes_and_chooses():
    files = "a/add.cpp a/old/add.cpp b/mul.cpp c/add.cpp"
    papers = [ADD, paper("mul")]
    before = roll_of(files, papers=papers)
    said = [
        correction("student", "a", "甲"),
        correction("student", "b", "甲"),
        correction("student", "c", ""),
        correction("entry", "a/old/add.cpp", "add"),
        correction("student", "gone", "乙"),
    ]
    after = roll_of(files, papers=papers, corrections=said)
    assert (taken(after, "add"), taken(after, "mul")) == (
        {"甲": "a/old/add.cpp"},
        {"甲": "b/mul.cpp"},
    )
    assert after["unused"] == ["a/add.cpp", "c/add.cpp"]
    # Only what changed has a new key.
    [a, b, _], [merged] = before["students"], after["students"]
    assert merged["entries"]["mul"]["key"] == b["entries"]["mul"]["key"]
    assert merged["entries"]["add"]["key"] != a["entries"]["add"]["key"]


def test_in_a_contest_a_source_must_say_which_problem_it_is_for():
    files = code_in("a/add.cpp a/T2.cpp b/add/mul.cpp") | {"c/x.cpp": b'freopen("mul.in"'}
    papers = [ADD, paper("mul")]
    roll = roll_of(files, papers=papers)
    assert taken(roll, "add") == {"a": "a/add.cpp", "b": "", "c": ""}
    assert taken(roll, "mul") == {"a": "", "b": "b/add/mul.cpp", "c": "c/x.cpp"}
    [question] = roll["questions"]
    assert question["readings"][0]["correction"] == correction("entry", "a/T2.cpp", "mul")
    strict = roll_of(files, papers=[each | {"strict": True} for each in papers])
    assert not strict["questions"] and strict["unused"] == ["a/T2.cpp"]


def test_a_students_own_headers_are_part_of_the_entry():
    files = {"a/game.cpp": b'#include "my.h"', "a/my.h": b'#include "b.h"', "a/b.h": b"1"}
    first, second = (entries(files | more)["a"] for more in ({}, {"a/b.h": b"2"}))
    assert first["headers"].keys() == {"my.h", "b.h"} and first["key"] != second["key"]


def test_one_students_bad_file_costs_only_their_row():
    files = {
        "own.zip": zipped({"game/game.cpp": CODE}),
        "misspelt/gmae.cpp": b'freopen("game.in"',
        "broken.zip": b"PK",
        "empty/game.cpp": b"",
        "binary/game.cpp": bytes(range(256)),
        "long/game.cpp": b" " * 200_001,
        "notepad/game.cpp": CODE.decode().encode("utf-16"),
    }
    assert {name: each["lack"] for name, each in entries(files).items()} == {
        "own": "",
        "misspelt": "",
        "broken": "no_file",
        "empty": "empty",
        "binary": "not_text",
        "long": "too_long",
        "notepad": "",
    }


def test_limits_are_refused_before_anything_is_read():
    def unread(*files):
        return [File(path_of(path), size, pytest.fail) for path, size in files]

    def read(files):
        return read_roll([opened(files)], [FILL])

    assert refusal(read, unread(*((f"{n}.txt", 0) for n in range(20_001)))) == "problem.many_files"
    assert refusal(read, unread(*((f"s{n}.cpp", 1) for n in range(1001)))) == "grade.many_students"
    assert refusal(read, unread(("a.cpp", 65 << 20))) == "problem.large_files"
    assert refusal(entries, {"a.zip": zipped({"a.cpp": bytes(65 << 20)})}) == "problem.large_files"
    assert refusal(entries, {"a.zip": b"not a zip"}) == "problem.bad_zip"
    assert refusal(entries, "a.txt") == "grade.no_sources"
    [student] = read([*unread(("a.exe", 2**40)), File.of("a.cpp", CODE)])["students"]
    assert student["entries"]["fill"]["source"]


def test_a_folder_that_may_be_a_checkers_or_someones_initials_is_asked_about():
    files = "a/add.cpp b/add.cpp chk/add.cpp gen/gen.cpp std/add.cpp"
    [question] = roll_of(files, papers=[ADD])["questions"]
    theirs, nobodys = (reading["correction"] for reading in question["readings"])
    for answer, students in ((theirs, ["a", "b", "chk"]), (nobodys, ["a", "b"])):
        roll = roll_of(files, papers=[ADD], corrections=[answer])
        assert ([*taken(roll)], roll["questions"]) == (students, [])
