import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from gridcount import problem
from gridcount.problem.checkers import Ruling, by_lemon, by_testlib
from gridcount.problem.model import Subtask
from gridcount.problem.scoring import score_of
from support import pairs
from support.marks import in_full

HALF = Fraction(1, 2)
HEADERS = Path(problem.__file__).parent


@pytest.mark.parametrize(
    ("status", "errors", "ruling"),
    [
        (0, "ok 3 numbers\n", (1, "3 numbers")),
        (0, "", (1, "")),
        (0, "okay then", (1, "okay then")),
        (0, "wrong answer line 2", (0, "line 2")),
        (1, "n = 3\nwrong answer 1st differs\n", (0, "1st differs")),
        (1, "no", (0, "no")),
        (2, "wrong output format Expected EOF", (0, "Expected EOF")),
        (7, "points 0.1 nearly", (Fraction(1, 10), "nearly")),
        (7, "points 1", (1, "")),
        (50, "partially correct (50) so so", (HALF, "so so")),
        (3, "partially correct (3) ", (Fraction(3, 100), "")),
        (0, "partially correct (0) ", (0, "")),
        (3, "", None),
        (0, "FAIL no answer", None),
        (1, "FAIL no answer", None),
        (9, "ok", None),
        (-11, "points 0.5", None),
        (-11, "partially correct (50)", None),
        (7, "", None),
        (7, "points 1.5", None),
        (7, "points -0.5", None),
        (7, "points nan", None),
        (7, "points 1e999999999", None),
        (101, "partially correct (101)", None),
    ],
)
def test_a_ruling_by_testlib(status, errors, ruling):
    assert by_testlib(status, errors) == ruling


def test_a_ruling_by_lemon():
    assert by_lemon("5\r\n", "half\n", 10) == Ruling(HALF, "half")
    assert by_lemon("2.5", "", 10) == (Fraction(1, 4), "")
    for score in (None, "", "11", "-1", "nan", "5 6", "1/2", "５"):
        assert by_lemon(score, "", 10) is None


def compiled(folder, name, source):
    (folder / f"{name}.cpp").write_text(source)
    command = ["c++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-I", HEADERS, f"{name}.cpp"]
    subprocess.run([*command, "-o", name], cwd=folder, check=True)
    return folder / name


def run(command, folder, texts, *more):
    for name, text in zip(("in", "out", "ans"), texts, strict=True):
        (folder / name).write_bytes(text.encode())
    (folder / "score").unlink(missing_ok=True)
    arguments = [*command, "in", "out", "ans", *more]
    return subprocess.run(arguments, cwd=folder, capture_output=True, text=True)


def lemon_ruling(command, folder, texts):
    run(command, folder, texts, "10", "score", "message")
    score = (folder / "score").read_text() if (folder / "score").exists() else None
    return by_lemon(score, (folder / "message").read_text(), 10)


# The input's first word says which calls to make.
EVERY_CALL = r"""#include "testlib.h"
using namespace std;
int main(int argc, char* argv[]) {
    setName("every %s", "call");
    argc > 4 ? registerLemonChecker(argc, argv) : registerTestlibCmd(argc, argv);
    string call = inf.readWord(), got;
    if (call == "int") got = vtos(ouf.readInt());
    if (call == "long") got = toString(ouf.readLong());
    if (call == "range") got = vtos(ouf.readInt(1, 9, "n"));
    if (call == "real") got = format("%.2f", ouf.readReal(-1, 1e3));
    if (call == "ints") got = vtos(ouf.readInts(3, 0, 5, "a")[2] + ouf.readLongs(1)[0]);
    if (call == "line") ouf.nextLine(), got = "[" + ouf.readLine() + "]";
    if (call == "strict") {
        got = ouf.readChar();
        ouf.readSpace(), ouf.readChar('x'), ouf.readEoln(), ouf.readEof();
    }
    if (call == "count") {
        int count = 0;
        while (!ouf.seekEoln()) ouf.readToken(), count++;
        got = vtos(count) + englishEnding(count) + upperCase(trim(ouf.readString()));
    }
    if (call == "near")
        quitif(!doubleCompare(ans.readDouble(), ouf.readDouble(), 1e-6), _wa, "far");
    if (call == "token") got = compress(lowerCase(ouf.readToken()));
    if (call == "answer") ans.readLong(1, 9);
    if (call == "blame") ans.quitf(_wa, "no %d", 1);
    if (call == "ensure") ensure(call.size() % 2);
    if (call == "share") quitp(0.5, "%d of %d", 1, 2);
    if (call == "percent") quitf(_pc(4), "some");
    if (call == "return") return 0;
    quit(_ok, got);
}
"""
FORMAT = "wrong output format "


@pytest.fixture(scope="module")
def every_call(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("testlib"), "checker", EVERY_CALL)


@pytest.mark.parametrize(
    ("call", "output", "status", "said"),
    [
        ("int", "\ufeff -2147483648\r\n\n", 0, "ok -2147483648"),
        ("int", "2147483648", 2, FORMAT + 'Expected int32, but "2147483648" found'),
        ("int", "07", 2, FORMAT + 'Expected integer, but "07" found'),
        ("int", "-0", 2, FORMAT + 'Expected integer, but "-0" found'),
        ("int", "-", 2, FORMAT + 'Expected integer, but "-" found'),
        ("int", " ", 2, FORMAT + "Unexpected end of file - integer expected"),
        ("int", "1 2", 2, FORMAT + "Extra information in the output file"),
        ("long", str(-(2**63)), 0, f"ok {-(2**63)}"),
        ("long", str(2**63), 2, FORMAT + f'Expected integer, but "{2**63}" found'),
        ("range", "10", 1, "wrong answer Integer parameter [name=n] equals to 10, violates"),
        ("real", "1.5e2", 0, "ok 150.00"),
        ("real", "nan", 2, FORMAT + 'Expected double, but "nan" found'),
        ("real", "-2", 1, "wrong answer Double -2 violates the range [-1, 1000]"),
        ("ints", "1 2\n3 4", 0, "ok 7"),
        ("ints", "1 6", 1, "wrong answer Integer parameter [name=a[2]] equals to 6"),
        ("line", "a\r\n b c \r\n", 0, "ok [ b c ]"),
        ("strict", "a x\r\n", 0, "ok a"),
        ("strict", "a  x\n", 2, FORMAT + "Expected 'x'"),
        ("strict", "a x \n", 2, FORMAT + "Expected EOLN"),
        ("count", "a b \n c \n", 0, "ok 2ndC"),
        ("near", "0.100001", 0, "ok "),
        ("near", "0.100002", 1, "wrong answer far"),
        pytest.param("token", "A" * 200_000 + "Z", 0, f"ok {'a' * 30}...{'a' * 30}z", id="long"),
        ("answer", "", 3, 'FAIL Expected integer, but "0.1" found (answer)'),
        ("blame", "", 3, "FAIL no 1"),
        ("ensure", "", 3, 'FAIL Condition failed: "call.size() % 2"'),
        ("share", "", 7, "points 0.5 1 of 2"),
        ("percent", "", 4, "partially correct (4) some"),
        ("return", "", 3, "FAIL Checker must end with quit or quitf call."),
    ],
)
def test_testlib_h(every_call, tmp_path, call, output, status, said):
    done = run([every_call], tmp_path, (call, output, "0.1"))
    assert (done.returncode, done.stderr[: len(said)]) == (status, said)
    assert (by_testlib(done.returncode, done.stderr) is None) == (status == 3)


def test_testlib_h_by_lemons_protocol(every_call, tmp_path):
    def ruling(call, output=""):
        return lemon_ruling([every_call], tmp_path, (call, output, ""))

    assert ruling("int", "1") == (1, "ok 1")
    assert ruling("int", "x").share == 0
    assert ruling("percent").share == Fraction(4, 10)
    assert ruling("blame") is None


def syntax(compiler, standard, source):
    command = [compiler, f"-std={standard}", "-fno-exceptions", "-fsyntax-only", "-I", HEADERS]
    return subprocess.run([*command, "-xc++", "-"], input=source, capture_output=True, text=True)


def test_a_pattern_is_refused_with_advice():
    done = syntax("c++", "c++14", EVERY_CALL.replace("inf.readWord()", 'inf.readWord("[a-z]+")'))
    assert done.returncode and "needs the real testlib.h" in done.stderr


@pytest.mark.full
@pytest.mark.parametrize("standard", ["c++14", "c++17", "c++20"])
def test_testlib_h_compiles_under_later_standards(standard):
    assert syntax("c++", standard, EVERY_CALL).stderr == ""


@pytest.fixture(scope="module")
def pairs_programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pairs")
    sources = {name: solution.source for name, solution in pairs.SOLUTIONS.items()}
    sources |= {"testlib": pairs.CHECKER, "lemon": pairs.LEMON_CHECKER}
    return {name: compiled(folder, name, source) for name, source in sources.items()}


def printed(command, given):
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("large", [False, in_full(True)])
@pytest.mark.parametrize("name", pairs.SOLUTIONS)
def test_the_pairs_problem_scores_as_worked_out(pairs_programs, tmp_path, name, large):
    files = {path: data.decode() for path, data in pairs.files(large).items()}
    solution = pairs.SOLUTIONS[name]
    messages = {1: pairs.RIGHT_MESSAGE, HALF: pairs.HALF_MESSAGE, 0: pairs.WRONG_MESSAGE}
    for test, share in solution.rows(large).items():
        given, answer = files[f"{test}.in"], files[f"{test}.out"]
        output = printed([pairs_programs[name]], given)
        assert name != "right" or (output == answer) == (answer == "NO\n")
        texts = given, output, answer
        rulings = [lemon_ruling([pairs_programs["lemon"]], tmp_path, texts)]
        for command in ([pairs_programs["testlib"]], [sys.executable, "-c", pairs.PYTHON_CHECKER]):
            done = run(command, tmp_path, texts)
            rulings.append(by_testlib(done.returncode, done.stderr))
        assert rulings == [(share, messages[share])] * 3
    subtasks = [
        Subtask(
            each["id"],
            each["score"],
            each["type"],
            {case["input"].removesuffix(".in"): 1 for case in each["cases"]},
            each.get("if", ()),
        )
        for each in yaml.safe_load(files["config.yaml"])["subtasks"]
    ]
    score = score_of(subtasks, solution.rows(large))
    assert [won.least for won in score.subtasks] == solution.subtasks
    assert score.won == (solution.score, solution.score)


def test_the_pairs_brute_force_gives_the_answer_files():
    brute = [sys.executable, "-c", pairs.BRUTE]
    for given, answer in pairs.TESTS.values():
        assert printed(brute, given) == answer
    assert printed(brute, printed([sys.executable, "-c", pairs.GENERATOR], ""))[:2] in ("YE", "NO")
