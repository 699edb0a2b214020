import json
import subprocess
import sys

import pytest

from support.calls import cli
from support.classes import written
from support.programs import right
from tooling.shell import DIST, ROOT


@pytest.mark.parametrize(
    ("args", "stdin", "stdout"),
    [
        (["mines"], "2\n1 1", "2\n"),
        (["fill"], "2 1e6", "86580552\n"),
        (["fill", "--exact"], "1 64", f"{2**64}\n"),
        (["fill", "--mod", "1e2"], "5 5", "36\n"),
        (["robots"], "3\n0", "268\n1\n"),
        (["robots", "--grid", "2x3", "--exact", "-"], "2", "33360\n"),
        (["minefield"], "4x2x2\n1HHH\n1HHH", "8\n"),
    ],
)
def test_solve(args, stdin, stdout):
    done = cli("solve", *args, stdin=stdin)
    assert (done.returncode, done.stdout, done.stderr) == (0, stdout, "")


def test_a_file_may_follow_the_options(tmp_path):
    (tmp_path / "a.in").write_bytes("输入：３　３".encode("gbk"))
    done = cli("solve", "fill", "--json", "--exact", tmp_path / "a.in")
    assert json.loads(done.stdout) == {"puzzle": "fill", "modulus": None, "answers": ["112"]}


def test_json_adds_the_chances_of_a_minefield():
    result = json.loads(cli("solve", "minefield", "--json", stdin="4x2x2\n1HHH\n1HHH").stdout)
    assert result["fractions"][result["chances"][0][2]] == "1/4"


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["solve", "fill"], "Line 1, column 3: “x"),
        (["solve", "fill", "--lang", "zh"], "第 1 行第 3 列"),
        (["solve", "fill", "--mod", "0"], "the modulus must be from 1 to 10^18"),
        (["solve", "fill", "--mod", ""], "the modulus must be"),
        (["solve", "fill", "--grid", "2x2"], "fill has no option --grid"),
        (["solve", "fill", "missing.in"], "missing.in cannot be read"),
        (["solve", "fill", "--exact", "--mod", "3"], "not allowed with"),
        (["solve", "chess"], "invalid choice"),
        ([], "usage"),
        (["table", "minefield"], "no table"),
        (["check", "mines"], "either a source file"),
        (["check", "mines", "--", "no-such-program"], "was not found"),
        (["check", "mines", ROOT / "LICENSE"], "not a .cpp, .c or .py file"),
        (["tests", "minefield", "--format", "oj", "-o", "x"], "no tests"),
        (["tests", "fill", "--format", "oj", "-o", ROOT / "LICENSE"], "cannot be written"),
    ],
)
def test_bad_input_or_usage_exits_with_2(args, says):
    done = cli(*args, stdin="3 xx")
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr and "Traceback" not in done.stderr


def test_errors_follow_the_locale_and_survive_a_narrow_console():
    assert "缺少 m" in cli("solve", "fill", stdin="8", LC_ALL="zh_CN.UTF-8").stderr
    assert "m is missing" in cli("solve", "fill", stdin="8", PYTHONIOENCODING="ascii").stderr


def test_recurrences():
    done = cli("table", "fill", "--rows", "4", "--recurrence", "rows")
    assert done.stdout == "n=4: a(m) = 3·a(m−1), from m = 6 on. Confirmed on 6 further terms.\n"


@pytest.mark.full
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_pip_gives_a_working_command_with_no_node(origin, tmp_path):
    source = next(DIST.glob("*.whl"))
    if origin == "git":
        # A repository of its own, so that the test sees uncommitted work and needs no history.
        git = ["git", f"--git-dir={tmp_path / 'repo.git'}", f"--work-tree={ROOT}"]
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        for step in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "test"]):
            subprocess.run([*git, *step], cwd=ROOT, check=True)
        source = f"git+{(tmp_path / 'repo.git').as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    scripts = tmp_path / "venv" / "bin"
    for name in ("node", "npm"):
        (scripts / name).write_text("#!/bin/sh\nexit 1\n")
        (scripts / name).chmod(0o755)
    script = '. venv/bin/activate && pip install -q "$0" && echo 5 5 | gridcount solve fill'
    assert subprocess.check_output(["sh", "-c", script, source], cwd=tmp_path) == b"7136\n"

    files = {
        "class/a.cpp": right("fill", "cpp"),
        "shape.txt": "n 1..99",
        "square.py": "print(int(input()) ** 2)",
        "square.cpp": '#include <cstdio>\nint main() { int n; scanf("%d", &n);'
        ' printf("%d", n * n % 49); }',
        "gen.cpp": '#include <bits/stdc++.h>\nint main() { printf("%d\\n", rand() % 99); }',
    }
    written(tmp_path, {name: text.encode() for name, text in files.items()})

    def installed(line, stdin=""):
        command = [scripts / "gridcount", *line.split(), "--json"]
        done = subprocess.run(command, input=stdin, cwd=tmp_path, capture_output=True, text=True)
        return json.loads(done.stdout)

    assert installed("check fill class/a.cpp")["score"] == 100
    assert installed("stress square.cpp --against square.py --generator gen.cpp")["input"] == "7\n"
    assert installed("tabulate square.py --rows 1..3")["cells"] == [["1"], ["4"], ["9"]]
    assert installed("guess --next 1", "1 4 9 16 25 36 49 64 81")["next"] == ["100"]
    assert installed("grade fill class")["students"][0]["score"] == 100
    assert installed("table fill --rows 2 --columns 2")["cells"] == [["12"]]
    packing = [scripts / "gridcount", "tests", "fill", "--format", "plain", "-o", "pack"]
    subprocess.run(packing, cwd=tmp_path, check=True)
    assert installed("judge class/a.cpp pack")["score"] == 100
    assert installed("stress square.cpp --against square.py --shape shape.txt")["input"] == "7\n"
    table = "".join(f"{n},{','.join(str(n * m + 1) for m in range(1, 9))}\n" for n in range(1, 9))
    assert installed("guess --at 20,30", "n\\m,1,2,3,4,5,6,7,8\n" + table)["next"] == ["601"]
