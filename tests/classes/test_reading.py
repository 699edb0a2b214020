"""Finding the students and their entries among the files that are handed in."""

import pytest

from gridcount import InputError
from gridcount.classes.roll import read_roll
from gridcount.problem.files import File, path_of
from support.classes import CLASS, LAYOUTS, handed_in, zipped

CODE = b"int main() {}\n"


def listed(files):
    return [File.of(path, data) for path, data in files.items()]


def roll(files, names=("game", "fill")):
    files = files if isinstance(files, dict) else dict.fromkeys(files.split(), CODE)
    return read_roll(listed(files), names)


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
    entries = roll(PACKINGS[packing](handed_in(layout)))
    assert {each["name"]: each["source"] for each in entries} == {
        name: student.source or "" for name, student in CLASS.items()
    }
    assert [each["name"] for each in entries if each["others"] or each["lack"]] == ["absent"]


@pytest.mark.parametrize(
    ("files", "taken"),
    [
        ("c/A/game/game.cpp", {"A": "A/game/game.cpp"}),
        ("c/A/game.cpp c/A/road/road.cpp", {"A": "A/game.cpp"}),
        ("A.cpp", {"A": "A.cpp"}),
        ("game.cpp", {"game": "game.cpp"}),
        ("c/s10.cpp c/s2.py c/s1.pas", {"s1": "", "s2": "s2.py", "s10": "s10.cpp"}),
        ("A/game.cpp B/ C/road.cpp", {"A": "A/game.cpp", "B": "", "C": ""}),
        (
            "A/game.cpp B/main.cpp C/Game.CPP",
            {"A": "A/game.cpp", "B": "B/main.cpp", "C": "C/Game.CPP"},
        ),
        ("A/game.cpp B/game/x.cpp C/road/a.cpp", {"A": "A/game.cpp", "B": "B/game/x.cpp", "C": ""}),
        ("A/game.cpp B.cpp", {"A": "A/game.cpp", "B": "B.cpp"}),
        ("A/t1.cpp B/x/y.c", {"A": "A/t1.cpp", "B": "B/x/y.c"}),
        ("A/game.cpp .git/game.cpp B/.vscode/a.cpp B/a.txt", {"A": "A/game.cpp", "B": ""}),
        ("game/A.cpp game/B.cpp road/B.cpp", {"A": "A.cpp", "B": "B.cpp"}),
        ("game/1.in A/main.cpp", {"A": "A/main.cpp", "game": ""}),
        ("game/main.cpp A/main.cpp", {"A": "A/main.cpp", "game": "game/main.cpp"}),
        ("A_game.cpp A_road.cpp B-road.cpp", {"A": "A_game.cpp", "B": ""}),
        ("A_1.cpp A_2.cpp", {"A_1": "A_1.cpp", "A_2": "A_2.cpp"}),
        (
            "c/1/A/game.cpp c/1/B/game/game.cpp c/1/list.txt c/2/ c/2/A/ c/2/C.cpp",
            {"1 A": "1 A/game.cpp", "1 B": "1 B/game/game.cpp", "2 A": "", "2 C": "2 C.cpp"},
        ),
        ("A/day2/game.cpp B/day2/game.cpp", {"A": "A/day2/game.cpp", "B": "B/day2/game.cpp"}),
        ("张.cpp 李.cpp 王.cpp 陈.cpp", {name: f"{name}.cpp" for name in "陈李王张"}),
    ],
)
def test_which_file_is_the_entry(files, taken):
    assert [(each["name"], each["file"]) for each in roll(files)] == [*taken.items()]


def test_where_two_could_be_the_entry_the_others_are_named():
    [entry, _] = roll("A/game.cpp A/game/game.cpp A/game/game.py A/game2.cpp A/road.cpp B.cpp")
    assert entry["file"] == "A/game/game.cpp"
    assert entry["others"] == ["A/game.cpp", "A/game/game.py", "A/game2.cpp"]


def test_an_empty_file_is_the_entry_only_if_nothing_else_could_be():
    [entry, _] = roll({"A/game/game.cpp": b"", "A/game.cpp": CODE, "B.cpp": CODE})
    assert (entry["file"], entry["others"]) == ("A/game.cpp", ["A/game/game.cpp"])


@pytest.mark.parametrize("stems", [("sum", "road"), ("b", "a")])
def test_a_class_that_sat_two_problems_is_asked_which(stems):
    files = " ".join(f"{name}/{stem}.cpp" for name in "XY" for stem in stems)
    assert refusal(lambda files: roll(files, []), files) == "grade.which_problem"
    assert refusal(roll, files) == "grade.which_problem"
    assert [each["file"] for each in roll(files, stems[:1])] == [
        f"{name}/{stems[0]}.cpp" for name in "XY"
    ]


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
    assert {each["name"]: each["lack"] for each in roll(files)} == {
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
        return read_roll(files, ["game"])

    assert refusal(read, unread(*((f"{n}.txt", 0) for n in range(20_001)))) == "problem.many_files"
    assert refusal(read, unread(*((f"{n}.cpp", 1) for n in range(1001)))) == "grade.many_students"
    assert refusal(read, unread(("a.cpp", 65 << 20))) == "problem.large_files"
    assert refusal(roll, {"a.zip": zipped({"a.cpp": bytes(65 << 20)})}) == "problem.large_files"
    assert refusal(roll, {"a.zip": b"not a zip"}) == "problem.bad_zip"
    assert refusal(roll, "a.txt") == "grade.no_sources"
    assert read([*unread(("a.exe", 2**40)), *listed({"a.cpp": CODE})])[0]["source"]
