"""The command line among a user's own files, tools and signals."""

import json
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from gridcount.problem.model import Code
from support.calls import COMMAND, ENVIRONMENT, cli
from support.cpp_programs import fill
from support.marks import in_full
from support.native import results
from support.programs import FILL_SOLVER
from support.visitor import eventually


def script(file, text):
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


@pytest.mark.full
@pytest.mark.parametrize(
    ("words", "compiler", "says"),
    [
        (["a.cpp"], "no-such-compiler", "tried no-such-compiler"),
        (["a.cpp"], "false", "cannot build even an empty program"),
        (["a.cpp"], "g++ -fno-such-flag", "-fno-such-flag"),
        (["a.cpp"], "g++ -nostdinc", "cannot build even an empty program"),
        (["a.cpp"], "./a.cpp", "tried ./a.cpp"),
        (["--", "./no-such-program"], "", "was not found"),
        (["--", sys.executable, "missing.py"], "", "'missing.py'"),
        (["--", sys.executable, "-m", "missing"], "", "No module named missing"),
        (["--", "sh", "-c", "missing < game.in"], "", "missing: not found"),
        (["--", "node", "missing.js"], "", "missing.js"),
    ],
)
def test_a_fault_of_the_set_up_is_no_verdict(tmp_path, words, compiler, says):
    (tmp_path / "a.cpp").write_text(fill())
    done = cli("check", "fill", *words, cwd=tmp_path, CXX=compiler)
    assert (done.returncode, done.stdout) == (2, "") and says in done.stderr


def test_a_file_that_the_program_itself_misses_is_a_verdict(tmp_path):
    (tmp_path / "a.py").write_text("open('table.csv')")
    done = cli("check", "robots", "--", sys.executable, "a.py", cwd=tmp_path)
    assert (done.returncode, done.stdout.split("\n")[0]) == (1, "Run-time error")


@pytest.mark.parametrize("compiler", ["./my compiler", in_full("sh ./wrapper")])
def test_a_compiler_by_a_relative_path(tmp_path, compiler):
    for name in ("my compiler", "wrapper"):
        script(tmp_path / name, 'exec c++ "$@"')
    (tmp_path / "a.cpp").write_text(fill())
    assert cli("check", "fill", "a.cpp", cwd=tmp_path, CXX=compiler).returncode == 0


@pytest.mark.full
def test_a_compiler_too_old_for_our_standards_uses_its_own(tmp_path):
    script(tmp_path / "old", 'case "$*" in *-std=*) exit 1;; esac; exec cc "$@"')
    (tmp_path / "a.c").write_text(fill(head="#include <stdio.h>"))
    report = json.loads(cli("check", "fill", "a.c", "--json", cwd=tmp_path, CC="./old").stdout)
    assert (report["verdict"], report["standard"]) == ("accepted", None)
    assert cli("check", "fill", "a.c", "--std", "11", cwd=tmp_path, CC="./old").returncode == 2


def answer(code=None, command=()):
    [run] = results(["4 5\n"], code, command)
    return run.detail or run.output.strip()


def test_python_finds_the_modules_beside_it_and_leaves_nothing_there(tmp_path, monkeypatch):
    home = tmp_path / "我的"
    home.mkdir()
    source = "import helper, queue\nqueue.Queue()\nprint(helper.solve(input()))"
    (home / "helper.py").write_text(FILL_SOLVER)
    (home / "ok.py").write_text("import helper\nprint(helper.solve(open('input.txt').read()))")
    monkeypatch.chdir(home)
    assert answer(command=[sys.executable, "-m", "ok"]) == "2688"
    (home / "queue.py").write_text("raise SystemExit('another problem')")
    assert answer(Code(source, home=str(home))) == "2688"
    assert sorted(file.name for file in home.iterdir()) == ["helper.py", "ok.py", "queue.py"]


JAVA = """public class Main {
    public static void main(String[] words) throws Exception {
        java.util.Scanner in = new java.util.Scanner(new java.io.File("input.txt"));
        System.out.println(in.nextInt() * in.nextInt());
    }
}"""


@pytest.mark.full
def test_java_beside_its_class_reads_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Main.java").write_text(JAVA)
    subprocess.run("javac Main.java && jar cfe a.jar Main Main.class", shell=True, check=True)
    for words in ("Main", "-cp .:a.jar Main", "-jar a.jar", "Main.java"):
        assert answer(command=["java", *words.split()]) == "20"
    assert cli("check", "fill", "--", "java", "Missing").returncode == 2


def is_running(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


STARTS_CHILDREN = "sleep 60 & one=$!; setsid sleep 60 & echo $$ $one $! >> {log}; {then}"


def test_no_process_is_left_behind(tmp_path):
    log = tmp_path / "pids"
    done = cli("check", "robots", "--", "sh", "-c", STARTS_CHILDREN.format(log=log, then="exit 1"))
    assert done.returncode == 1 and log.read_text()
    assert not any(map(is_running, log.read_text().split()))


@pytest.mark.full
@pytest.mark.parametrize("busy", ["compiler", "program"])
@pytest.mark.parametrize("name", ["TERM", "QUIT", "INT", "HUP", "USR1", "ALRM", "XCPU", "RTMIN"])
def test_no_signal_leaves_a_process_behind(tmp_path, name, busy):
    log, number = tmp_path / "pids", signal.Signals[f"SIG{name}"]
    script(tmp_path / "slow", STARTS_CHILDREN.format(log=log, then="wait"))
    (tmp_path / "a.cpp").touch()
    words = ["a.cpp"] if busy == "compiler" else ["--time-limit", "60000", "--", "./slow"]
    # A shell starts its background jobs with some signals ignored, and gridcount would keep that.
    command = ["env", "--default-signal", *COMMAND, "check", "robots", *words]
    environment = ENVIRONMENT | {"CXX": "./slow", "TMPDIR": str(tmp_path)}
    checker = subprocess.Popen(command, cwd=tmp_path, env=environment)
    eventually(lambda: log.exists() and log.read_text())
    checker.send_signal(number)
    assert checker.wait() == 130
    assert not any(map(is_running, log.read_text().split()))
    assert not list(tmp_path.glob("gridcount-*"))
