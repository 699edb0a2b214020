"""Reading whatever is handed in as "the tests"."""

import io
import json
import zipfile
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcount import InputError
from gridcount.problem.comparing import read_comparison
from gridcount.problem.files import File, path_of
from gridcount.problem.formats.reading import read_tests
from gridcount.problem.limits import Limits
from gridcount.problem.scoring import score_of, subtasks_of
from support.classes import zipped

THREE = "1.in 1.out 2.in 2.out 3.in 3.out"
MB = 2**20


def listed(names="", more=None):
    """Each of `names` holds its own name."""
    files = {name: name for name in names.split()} | (more or {})
    return [
        File.of(name, data if isinstance(data, bytes) else data.encode())
        for name, data in files.items()
    ]


def answered(stems):
    return " ".join(f"{stem}.in {stem}.out" for stem in stems.split())


def read(names="", more=None, **options):
    return read_tests(listed(names, more), **options)


def configured(text, names=THREE, **options):
    return read(names, {"config.yaml": text}, **options)


def rows(problem):
    return [(t.name, t.input.read(), t.answer and t.answer.read()) for t in problem.tests]


def parts(problem):
    return [(s.name, s.points, s.rule, " ".join(s.weights), s.needs) for s in problem.subtasks]


def notes(problem):
    assert all(note["en"] != note["zh"] for note in problem.notes)
    return "\n".join(note["en"] for note in problem.notes)


def refusal(call, *arguments, naming=()):
    with pytest.raises(InputError) as caught:
        call(*arguments)
    for language in ("en", "zh"):
        assert [word for word in naming if word not in caught.value.message(language)] == []
    return caught.value.code.removeprefix("formats.")


def cases(*stems):
    return "[" + ", ".join(f"{{input: {stem}.in, output: {stem}.out}}" for stem in stems) + "]"


@pytest.mark.parametrize(
    ("given", "answer", "name"),
    [
        ("a#.in", "a#.ans", "a#"),
        ("a#.in", "a#.out", "a#"),
        ("A#.IN", "a#.Out", "A#"),
        ("#.in.txt", "#.out.txt", "#"),
        ("input#.txt", "output#.txt", "input#"),
        ("sum_in_#.txt", "sum_ans_#.txt", "sum_in_#"),
        ("input#.in", "output#.out", "input#"),
        ("input/input#.txt", "output/output#.txt", "input#"),
        ("in/#.txt", "out/#.txt", "#"),
        ("in/#.in", "out/#.out", "#"),
        ("d/#/SUM.INP", "d/#/SUM.OUT", "#/SUM"),
        ("Test#/SUM.INP", "Test#/SUM.OUT", "Test#/SUM"),
        ("sum.in#", "sum.ou#", "sum#"),
        ("sum.in.#", "sum.out.#", "sum.#"),
        ("tests/#", "tests/#.a", "#"),
        ("#.txt", "#.out", "#"),
        ("样例#.in", "样例#.ans", "样例#"),
    ],
)
def test_names_in_the_wild_are_paired_in_natural_order(given, answer, name):
    expected = [tuple(each.replace("#", n) for each in (name, given, answer)) for n in ("2", "10")]
    files = {path: path.encode() for _, *paths in reversed(expected) for path in paths}
    for handed in (files, {"data.zip": zipped(files)}):
        problem = read("", handed)
        assert (rows(problem), problem.notes, problem.subtasks) == (expected, [], ())


@pytest.mark.parametrize(
    ("stems", "names"),
    [
        ("p/sample/1 p/secret/1 p/secret/2", "sample/1 secret/1 secret/2"),
        ("sample/1 secret/line1 secret/trees/star1", "1 line1 star1"),
        ("subtask1/1 subtask2/1", "subtask1/1 subtask2/1"),
        ("add1 ex_add1 hack1 sample1", "add1 ex_add1 hack1 sample1"),
        ("random_01 small_01 star_01 tree_01", "random_01 small_01 star_01 tree_01"),
        ("A B empty", "A B empty"),
        ("1 samples/1", "1 samples/1"),
    ],
)
def test_one_problem_in_several_groups(stems, names):
    assert [test.name for test in read(answered(stems)).tests] == names.split()


@pytest.mark.parametrize(
    "stems",
    [
        "add/1 mul/1",
        "add1 mul1",
        "add_1 mul_1",
        "add/add1 mul/mul1",
        "add/sample/1 mul/secret/1",
        "T1/1 T2/1",
        "1001/1 1002/1",
        "P1001_1 P1002_1",
        "01/ADD 02/MUL",
        "1 mul/1",
    ],
)
def test_two_problems_are_never_merged(stems):
    assert refusal(read, answered(stems), naming=stems.split()) == "two_problems"
    assert refusal(configured, "time: 1s", answered(stems)) == "two_problems"


def test_one_problems_settings_do_not_hide_another_problem():
    files = {"add/config.yaml": f"cases: {cases(1)}"}
    assert refusal(read, answered("add/1 mul/1"), files) == "two_problems"
    assert refusal(read, "a/config.yaml b/config.yml") == "two_settings"


@pytest.mark.parametrize(
    "left",
    [
        "c/source/A/add.cpp c/source/A/add.in c/source/A/add.out c/source/A/checker.cpp",
        "c/source/A/add1.in c/source/A/add1.out c/source/B.zip",
        "c/A/add.cpp c/A/add.in c/A/add.out",
        "c/data/add/add.in c/data/add/add.out",
        "c/data/add/a.cpp c/data/add/in.txt c/data/add/out.txt",
    ],
)
def test_what_a_students_run_left_is_no_test(left):
    problem = read(answered("c/data/add/add1 c/data/add/add2") + " " + left)
    assert [test.name for test in problem.tests] == ["add1", "add2"]
    assert not problem.programs and "out" in notes(problem)


def test_nothing_is_passed_over_in_silence():
    ours = {"p.json": '{"format": "gridcount problem", "tests": []}'}
    problem = read("1.in 1.ans 1.out 2.in 3.ans std.cpp README problem.conf .DS_Store", ours)
    assert rows(problem) == [("1", "1.in", "1.ans"), ("2", "2.in", None)]
    assert [line.rpartition(": ")[2] for line in notes(problem).splitlines()] == [
        "1.out.",
        "2.",
        "problem.conf.",
        "3.ans.",
        "p.json, README, std.cpp.",
    ]
    assert "(40 in all)" in notes(read(THREE + "".join(f" {n}.pdf" for n in range(40))))
    assert "\x1b" not in notes(read(THREE + " \x1b[2J.pdf"))


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("", "no_tests"),
        ("1.out a.cpp", "no_tests"),
        ("1.in 1.IN 1.out", "same_test"),
        (f"{THREE} more.zip", "problem.bad_zip"),
        (f"{THREE} interactor.cpp", "interactor"),
        (f"{THREE} chk.cpp spj.py", "two_checkers"),
        (f"{THREE} checker.exe", "compiled_checker"),
        (f"{THREE} spj", "compiled_checker"),
    ],
)
def test_files_that_cannot_be_used(names, code):
    assert refusal(read, names) == code


def test_a_zip_beside_what_was_unpacked_from_it():
    files = {"1.in": b"1", "1.out": b"2"}
    problem = read("", {"d.zip": zipped(files), **{f"d/{name}": files[name] for name in files}})
    assert rows(problem) == [("1", "1", "2")]


def test_subtasks_are_named_only_where_every_name_says_so():
    assert parts(read(answered("a1-1 a1-2 a2_1 a10-1"))) == [
        ("1", 33, "min", "a1-1 a1-2", ()),
        ("2", 33, "min", "a2_1", ()),
        ("10", 34, "min", "a10-1", ()),
    ]
    assert not read(answered("1-1 1-2 3")).subtasks
    assert not read(answered("P1001_1 P1001_2")).subtasks


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("text", ["1 2\n3\n", "没有答案，请输出无解\n", ""])
def test_a_test_is_clean_however_it_was_saved(text, encoding):
    for saved in (text.replace("\n", "\r\n") + "\x1a", text.replace("\n", "\r")):
        assert read("", {"1.in": saved.encode(encoding)}).tests[0].input.read() == text


def test_a_test_that_is_no_text_is_named_when_it_is_read():
    [test] = read("", {"d/7.in": bytes(range(256))}).tests
    assert refusal(test.input.read, naming=["d/7.in"]) == "not_text"


def test_no_test_is_read_and_limits_are_refused_from_the_sizes():
    def unread(count, size, suffixes=("in", "ans")):
        paths = [path_of(f"{n}.{suffix}") for n in range(count) for suffix in suffixes]
        return [File(path, size, pytest.fail) for path in paths]

    assert len(read_tests(unread(1000, 1)).tests) == 1000
    full = unread(8, 64 * MB, ("in", "ans", "out")) + unread(1, 2**40, ("exe", "json"))
    assert len({blob for t in read_tests(full).tests for blob in (t.input, t.answer)}) == 16
    assert refusal(read_tests, unread(1001, 1)) == "many_tests"
    assert refusal(read_tests, unread(1, 64 * MB + 1), naming=["0.in", "64 MB"]) == "large_file"
    assert refusal(read_tests, unread(9, 64 * MB)) == "large_tests"


@pytest.mark.parametrize("name", ["checker.cpp", "chk.cc", "SPJ.cpp", "checker/add_checker.cpp"])
def test_a_checker_beside_the_tests(name):
    problem = read(f"{answered('data/1')} {name} checker.exe testlib.h")
    assert problem.programs["checker"][:3] == (name, "cpp", {"testlib.h": "testlib.h"})
    assert name in notes(problem) and problem.protocol == ""


def test_a_checker_that_is_given_separately_takes_the_place_of_any_other():
    assert "chk.exe" in notes(read(f"{THREE} chk.exe", has_checker=True))
    assert not read(f"{THREE} chk.cpp spj.py", has_checker=True).programs
    assert not configured("checker_type: lemon\nchecker: gone.cpp", has_checker=True).programs


HYDRO = f"""
type: default
time: 2s
memory: 128MB
filename: sum
checker_type: lemon
checker: judge.cc
judge_extra_files: [mine.h]
user_extra_files: []
detail: true
subtasks:
  - {{id: 1, score: 20, cases: {cases(1, 2)}}}
  - id: 5
    type: sum
    if: [1]
    time: 500ms
    cases:
      - {{input: 3.in, output: 3.out, score: 10}}
      - {{input: 4.in, output: 4.out, memory: 1g}}
  - {{id: 6, type: max, if: [1, 5], cases: {cases(2, 5)}}}
"""


def test_hydros_settings():
    problem = configured(HYDRO, answered("1 2 3 4 5 6") + " judge.cc testlib.h mine.h")
    assert (problem.limits, problem.files, problem.protocol) == (Limits(2000, 128), "sum", "lemon")
    assert [test.limits for test in problem.tests] == [
        None,
        None,
        Limits(500, 128),
        Limits(500, 1024),
        None,
    ]
    assert problem.programs["checker"].headers.keys() == {"testlib.h", "mine.h"}
    assert parts(problem) == [
        ("1", 20, "min", "1 2", ()),
        ("5", 40, "sum", "3 4", ("1",)),
        ("6", 40, "max", "2 5", ("1", "5")),
    ]
    assert problem.subtasks[1].weights == {"3": 10, "4": 30}
    assert all(word in notes(problem) for word in ("3 subtasks", "detail", "6.in", "judge.cc"))


def test_min_subtasks_of_20_and_80_with_one_test_failed():
    text = f"subtasks: [{{score: 20, cases: {cases(1)}}}, {{score: 80, cases: {cases(2, 3)}}}]"
    shares = {"1": Fraction(1), "2": Fraction(1), "3": Fraction(0)}
    assert score_of(configured(text).subtasks, shares).won == (20, 20)


def test_hydros_shorter_forms():
    assert configured(f"cases: {cases(1, 2, 3)}").subtasks[0].weights == {"1": 33, "2": 33, "3": 34}
    problem = configured("time: 1500\nmemory: 512")
    assert (problem.limits, len(problem.tests), problem.subtasks) == (Limits(1500, 512), 3, ())
    problem = configured("subtasks: [{id: 2, score: 70, if: [1]}]", answered("1-1 2-1 2-2"))
    assert parts(problem) == [("2", 70, "min", "2-1 2-2", ("1",)), ("1", 30, "min", "1-1", ())]
    assert "config.yaml" in notes(configured("# nothing yet"))
    assert rows(configured("cases: [{input: X.dat, output: y.dat}]", "d/x.dat d/y.dat")) == [
        ("x", "d/x.dat", "d/y.dat")
    ]


def test_a_case_under_two_limits_is_two_tests():
    problem = configured(f"subtasks: [{{cases: {cases(1)}}}, {{time: 2s, cases: {cases(1)}}}]")
    assert [(test.name, test.limits) for test in problem.tests] == [
        ("1", None),
        ("1 (2)", Limits(2000, 256)),
    ]


@pytest.mark.parametrize(
    ("text", "used"),
    [
        ("checker: chk.cpp", True),
        ("checker_type: testlib\nchecker: {file: chk.cpp, lang: auto}", True),
        ("checker_type: testlib\nchecker: chk.exe", True),
        ("checker_type: default\nchecker: chk.cpp", False),
        ("time: 1s", False),
    ],
)
def test_which_checker_hydros_settings_ask_for(text, used):
    problem = configured(text, f"{THREE} chk.cpp chk.exe")
    assert bool(problem.programs) == used and "chk.cpp" in notes(problem)


def test_a_standard_checker_is_a_comparison():
    problem = configured("checker_type: testlib\nchecker: rcmp6")
    assert (problem.comparison, problem.programs) == (read_comparison("1e-6"), {})


@pytest.mark.parametrize(
    ("text", "code", "setting"),
    [
        ("type: interactive", "interactive", "type"),
        ("interactor: i.cpp", "interactive", "interactor"),
        ("type: submit_answer", "answer_only", "type"),
        ("type: remote_judge", "not_one_of", "remote_judge"),
        ("checker_type: syzoj\nchecker: c.cpp", "checker_type", "syzoj"),
        ("checker_type: testlib", "no_checker", "checker_type"),
        ("checker: c.cpp", "missing_file", "c.cpp"),
        ("user_extra_files: [a.h]", "extra_files", "user_extra_files"),
        ("judge_extra_files: [a.txt]", "extra_files", "judge_extra_files[1]"),
        ("time_limit_rate: {py: 2}", "rate", "time_limit_rate.py"),
        ("tiem: 2s", "unknown_key", "tiem"),
        ("time: 2", "not_time", "time"),
        ("memory: lots", "not_memory", "lots"),
        ("filename: ../a", "not_file_name", "filename"),
        ("time: 1s\ntime: 2s", "repeated_key", "time"),
        ("time: 1s\n\tmemory: 1g", "bad_syntax", "2"),
        ("time:1s", "not_mapping", "time:1s"),
        (f"cases: {cases(1, 9)}", "missing_file", "cases[2].input"),
        ("cases: [{output: 1.out}]", "not_given", "cases[1].input"),
        ("subtasks: [{score: -1}]", "not_points", "subtasks[1].score"),
        ("subtasks: [{type: mul}]", "not_one_of", "mul"),
        ("subtasks: [{id: 2}, {}]", "same_id", "subtasks[2]"),
        ("subtasks: [{id: 1}, {id: 2}]", "empty_subtask", "subtasks[2]"),
        ("subtasks: [{if: [7]}]", "unknown_subtask", "7"),
        ("subtasks: [{if: 7}]", "not_list", "subtasks[1].if"),
        ("subtasks: [{cases: [{input: 1.in, score: 5}, {input: 2.in}]}]", "uneven_cases", "min"),
        (f"subtasks: [{{if: [2], cases: &c {cases(1)}}}, {{if: [1], cases: *c}}]", "cycle", "→"),
        ("9.in: {score: 5}", "not_an_input", "9.in"),
        ("1.in: {memoryLimit: 256}", "not_memory", "KB"),
        ("1.in: {spj: true}", "unknown_key", "spj"),
    ],
)
def test_a_setting_that_cannot_be_honoured_is_named(text, code, setting):
    assert refusal(configured, text, naming=["config.yaml", setting]) == code


LUOGU = """
1.in: {timeLimit: 1000, memoryLimit: 131072, score: 20, subtaskId: 0, isPretest: true}
3.in: {timeLimit: 3000, memoryLimit: 131072, score: #, subtaskId: 1}
2.in: {timeLimit: 1000, memoryLimit: 131072, score: #, subtaskId: 1}
"""


@pytest.mark.parametrize("name", ["config.yml", "config.yaml"])
@pytest.mark.parametrize(("score", "rule"), [("40", "sum"), ("80", "min")])
def test_luogus_settings(name, score, rule):
    problem = read(answered("1 2 3 4") + " checker.cpp", {name: LUOGU.replace("#", score)})
    assert problem.limits == Limits(1000, 128) and "checker" in problem.programs
    assert [test.limits for test in problem.tests] == [None, None, Limits(3000, 128)]
    assert parts(problem) == [("0", 20, rule, "1", ()), ("1", 80, rule, "2 3", ())]
    assert "4.in" in notes(problem)


SAMPLES = [{"input": "1\xa02\r\n", "output": "3\n"}, {"input": "", "id": 7}]
COMPANION = {
    "name": "A. Sum",
    "interactive": False,
    "timeLimit": 2000,
    "memoryLimit": 512,
    "tests": SAMPLES,
    "input": {"type": "file", "fileName": "sum.in"},
    "output": {"type": "file", "fileName": "sum.out"},
}


@pytest.mark.parametrize("name", ["a.json", ".cph/.a.cpp_0f.prob"])
def test_companions_and_cphs_files(name):
    problem = read("", {name: json.dumps(COMPANION)})
    assert (problem.name, problem.limits, problem.files) == ("A. Sum", Limits(2000, 512), "sum")
    assert rows(problem) == [("1", "1 2\n", "3\n"), ("2", "", None)]
    assert rows(read("a.cpp", {name: json.dumps(SAMPLES)})) == rows(problem)
    twice = dict.fromkeys((name, "b.json"), json.dumps(SAMPLES))
    assert refusal(read, "", twice) == "two_problems"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"interactive": True}, "interactive"),
        ({"input": {"type": "file", "fileName": "input.txt"}}, "other_files"),
        ({"customCheckerPath": "c.py"}, "outside_checker"),
        ({"precision": 6}, "unknown_key"),
        ({"tests": []}, "no_tests"),
        ({"format": "gridcount problem"}, "no_tests"),
        ({"tests": [{"input": "\ud800"}]}, "not_text"),
        ({"tests": [{"input": [1]}]}, "not_word"),
        ({"tests": SAMPLES * 501}, "many_tests"),
    ],
)
def test_a_companion_file_that_cannot_be_honoured(change, code):
    assert refusal(read, "", {"a.json": json.dumps(COMPANION | change)}) == code


def is_read_or_refused(name, text):
    names = "" if name == "a.json" else f"{THREE} chk.cpp"
    try:
        problem = read(names, {name: text})
    except InputError as error:
        assert error.message("en").isprintable() and error.message("zh")
    else:
        assert len({name for name, _, _ in rows(problem)}) == len(problem.tests) > 0
        score = score_of(subtasks_of(problem), {})
        assert score.won.most == score.total


def one_of(words):
    return st.sampled_from(words.split())


KEYS = one_of(
    "type time memory filename checker checker_type file subtasks cases id score if input output "
    "judge_extra_files time_limit_rate 1.in timeLimit memoryLimit subtaskId tests name"
)
WORDS = one_of("1.in 2.out chk.cpp testlib sum max 1s 64m /dev/null / . file")
SCALARS = WORDS | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | SCALARS, inner, max_size=3),
    max_leaves=6,
)
SOUND = [
    ("a.json", COMPANION),
    ("config.yml", yaml.safe_load(LUOGU.replace("#", "40"))),
    (
        "config.yaml",
        yaml.safe_load(
            f"{{time: 1s, checker: chk.cpp, subtasks: [{{id: 1, score: 9, cases: {cases(1)}}}, "
            f"{{type: sum, if: [1], cases: {cases(2, 3)}}}]}}"
        ),
    ),
]


def changed(value, data):
    """With one value, at any depth, replaced or added."""
    if not isinstance(value, dict | list) or not data.draw(st.integers(0, 7)):
        return data.draw(VALUES)
    if isinstance(value, list):
        at = data.draw(st.integers(0, len(value) - 1))
        return [*value[:at], changed(value[at], data), *value[at + 1 :]]
    key = data.draw(st.sampled_from(list(value)) | KEYS)
    return value | {key: changed(value.get(key), data)}


@settings(max_examples=250)
@given(st.sampled_from(SOUND), st.data())
def test_settings_of_any_shape(sound, data):
    name, value = sound[0], changed(sound[1], data)
    dump = json.dumps if name == "a.json" else lambda value: yaml.safe_dump(value, sort_keys=False)
    is_read_or_refused(name, dump(value))


MARKS = [*"[]{}:,-?\"'\n \t\0", ": ", "&a ", "*a", "<<: ", "!!int ", "!!bool ", "!!set ", "---\n"]


@settings(max_examples=200)
@given(st.sampled_from(SOUND), st.lists(st.tuples(st.integers(0, 300), st.sampled_from(MARKS))))
def test_settings_with_any_damage(sound, edits):
    text = json.dumps(sound[1])
    for at, mark in edits:
        text = text[:at] + mark + text[at + 1 :]
    is_read_or_refused(sound[0], text)


@pytest.mark.parametrize(
    "text",
    [
        "[" * 1100,
        '{"tests": ' + "9" * 5000 + "}",
        "time: 0x" + "f" * 5000,
        "time: 2020-13-45",
        "time: !!timestamp x",
        "time: !!python/name:int",
        "subtasks: &a [*a]",
        "a0: &a0 {k: 1}\n"
        + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(60)),
        "tag: [&a0 [1]"
        + "".join(f", &a{n + 1} [*a{n}, *a{n}]" for n in range(60))
        + "]\ntime: *a60",
    ],
    ids=range(9),
)
@pytest.mark.parametrize("name", ["config.yaml", "a.json"])
def test_settings_that_would_overwhelm_a_parser(name, text):
    refusal(read, "" if name == "a.json" else THREE, {name: text})


@pytest.mark.parametrize("method", ["STORED", "DEFLATED", "BZIP2", "LZMA"])
def test_a_zip_with_any_damage(method):
    packed, random = io.BytesIO(), Random(1)
    with zipfile.ZipFile(packed, "w") as archive:
        for name in ("1.in", "1.out"):
            archive.writestr(zipfile.ZipInfo(name), "1 2\n" * 9, getattr(zipfile, f"ZIP_{method}"))
    for _ in range(500):
        data = bytearray(packed.getvalue())
        data[random.randrange(len(data))] = random.choice([0, 255, random.randrange(256)])
        with suppress(InputError):
            rows(read("", {"a.zip": bytes(data)}))
