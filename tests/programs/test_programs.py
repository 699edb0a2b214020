"""`gridcount check` on real programs."""

import json
import os
import pty
import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from gridcount.core.reader import decode
from gridcount.problem.model import Code
from support.calls import COMMAND, ENVIRONMENT, cli
from support.marks import in_full
from support.native import results
from support.programs import CONTEST_STYLES, EACH_WRONG, WRONG, right


@pytest.fixture
def check(tmp_path):
    def run(puzzle, source, language, *args):
        (tmp_path / f"a.{language}").write_text(source, encoding="utf-8")
        done = cli("check", puzzle, f"a.{language}", "--json", *args, cwd=tmp_path)
        report = json.loads(done.stdout)
        assert done.returncode == (report["verdict"] != "accepted")
        return report

    return run


@pytest.fixture
def answers():
    """What a solution of `fill` prints for two inputs, which is all that a way of writing needs."""

    def run(source, language, encoding="utf-8"):
        code = Code(decode(source.encode(encoding)), "python" if language == "py" else "cpp")
        runs = results(["3 3\n", "4 5\n"], code)
        return [run.fault or run.output.strip() for run in runs]

    return run


@pytest.mark.parametrize(
    ("puzzle", "language"),
    [in_full("mines", "cpp"), in_full("fill", "cpp"), ("robots", "cpp"), ("fill", "py")],
)
def test_right_solutions_pass(check, puzzle, language):
    report = check(puzzle, right(puzzle, language), language)
    assert (report["verdict"], report["score"]) == ("accepted", 100 if puzzle == "fill" else None)
    assert sum(report["passed"].values()) == report["tests"] > 100


@pytest.mark.parametrize("language", ["py", in_full("cpp")])
@pytest.mark.parametrize("wrong", EACH_WRONG, ids=lambda wrong: wrong.name)
def test_wrong_solutions_are_caught_with_the_smallest_input(check, wrong, language):
    report = check(wrong.puzzle, wrong.source(language), language, "--time-limit", "1000")
    expected = ("wrong_answer", wrong.name) if wrong.is_mistake else (wrong.name, None)
    assert (report["verdict"], report["mistake"], report["input"]) == (*expected, wrong.smallest)
    assert report["minimal"] == (wrong.smallest is not None)
    assert report["line"] == (wrong.line and wrong.line[language])


@pytest.mark.parametrize("style", CONTEST_STYLES)
def test_contest_python_runs_unedited(answers, style):
    assert answers(CONTEST_STYLES[style], "py") == ["112", "2688"]


@pytest.mark.full
@pytest.mark.parametrize(
    "opening",
    [
        'freopen("game.in", "r", stdin); freopen("game.out", "w", stdout);',
        r'std::freopen("D:\\题目\\in.txt", "r", stdin); freopen("/no/folder/out", "w", stdout);',
        '\n#define IO(x) freopen(#x ".in", "r", stdin), freopen(#x ".out", "w", stdout)\nIO(any);',
        'std::ifstream in("input.txt"); static std::ofstream out("output.txt");'
        "std::cin.rdbuf(in.rdbuf()); std::cout.rdbuf(out.rdbuf());",
    ],
)
def test_cpp_with_files_runs_unedited(answers, opening):
    source = "#include <cstdio>\n#include <fstream>\n" + right("fill", "cpp")
    assert answers(source.replace("int n, m;", f"{opening} int n, m;"), "cpp") == ["112", "2688"]


@pytest.mark.parametrize(
    ("language", "comment", "encoding"),
    [
        ("cpp", "// 求解 淺", "gbk"),
        ("cpp", "// 讀入 許功蓋", "big5"),
        ("py", "# 求解", "gbk"),
        ("py", "# coding: gbk\n# 求解", "gbk"),
    ],
)
def test_a_source_saved_in_a_legacy_encoding(answers, language, comment, encoding):
    # In GBK 淺 ends in the byte of a backslash, as 蓋 does in Big5.
    source = f"{comment}\n{right('fill', language)}".replace("\n", "\r\n")
    assert answers(source, language, encoding) == ["112", "2688"]


@pytest.mark.full
def test_c(check):
    source = right("mines", "cpp").replace("<cstdio>", "<stdio.h>\n#include <stdbool.h>")
    assert check("mines", source.replace("layouts", "class"), "c")["verdict"] == "accepted"


def test_runs_in_several_threads_keep_apart_and_get_a_deep_stack():
    def run(text):
        return results([text], command=["sh", "-c", "cat; ulimit -s"])[0]

    before = resource.getrlimit(resource.RLIMIT_STACK)
    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(run, (f"{k} " for k in range(40))))
    assert [run.output for run in runs] == [f"{k} {256 << 10}\n" for k in range(40)]
    assert resource.getrlimit(resource.RLIMIT_STACK) == before


@pytest.mark.full
def test_a_command_with_relative_paths_and_files_of_its_own(tmp_path):
    opening = 'freopen("num.in", "r", stdin); freopen("num.out", "w", stdout); int n, m;'
    (tmp_path / "a.cpp").write_text(right("fill", "cpp").replace("int n, m;", opening))
    subprocess.run(["c++", "a.cpp"], cwd=tmp_path, check=True)
    for command in (["./a.out"], ["env", "--", "./a.out"]):
        done = cli("check", "fill", "--", *command, cwd=tmp_path)
        assert (done.returncode, done.stdout.split("\n")[0]) == (0, "Accepted")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.cpp", "a.out"]


@pytest.mark.full
def test_the_report_in_words_and_the_saved_input(tmp_path):
    [tripling] = [wrong for wrong in WRONG if wrong.name == "fill.tripling"]
    (tmp_path / "a.cpp").write_text(tripling.source("cpp"))
    done = cli("check", "fill", "a.cpp", "--save", "bad.in", "--seed", "7", cwd=tmp_path)
    assert (
        "Smallest failing input\n    4 5\n\nExpected\n    2688\n\nYour output\n    2736"
        in done.stdout
    )
    assert "known mistake" in done.stdout and "Score: 75 of 100" in done.stdout
    assert "n, m ≤ 8        10/15  WA  AC  AC\n" in done.stdout
    assert (tmp_path / "bad.in").read_text() == "4 5\n"


@pytest.mark.full
def test_a_programs_output_cannot_command_the_terminal():
    done = cli("check", "fill", "--", "printf", r"\033[2J")
    assert "\x1b" not in done.stdout and r"\x1b[2J" in done.stdout


@pytest.mark.full
def test_progress_shows_on_a_terminal_only():
    ours, theirs = pty.openpty()
    command = [*COMMAND, "check", "fill", "--", "true"]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, env=ENVIRONMENT)
    assert b"Testing 0 of" in os.read(ours, 4096)
    assert cli("check", "fill", "--", "true").stderr == ""
