"""The command as a Unix tool."""

import io
import json
import os
import subprocess
import sys
import zipfile

import pytest

from gridcount.cli import main
from support.calls import COMMAND, ENVIRONMENT, cli
from support.pasted import CASES, expected

TABLE = "table fill --rows 1..40 --columns 1..40"
WRONG = "check robots -- echo 7"


def shell(line, folder, **environment):
    """Run a line in which `g` is the command."""
    script = f'g() {{ {" ".join(COMMAND)} "$@"; }}; {line}'
    options = {"cwd": folder, "env": ENVIRONMENT | environment, "capture_output": True}
    return subprocess.run(["sh", "-c", script], **options, text=True)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_pasted_forms(case, tmp_path, capsys):
    (tmp_path / "in").write_bytes(case["input"].encode())
    status = main(["solve", case["puzzle"], str(tmp_path / "in"), "--lang", "en"])
    assert status == (0 if "output" in case else 2)
    assert expected(case).search("".join(capsys.readouterr()))


@pytest.mark.full
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "line",
    [
        f"g {TABLE} > /dev/full",
        f"ulimit -f 1; g {TABLE} > table.csv",
        f"g {TABLE} >&-",
        "g --help > /dev/full",
        "g solve fill <&-",
        f"ulimit -f 0; g {WRONG}",
    ],
)
def test_a_stream_or_folder_that_fails_is_one_line_and_status_2(line, unbuffered, tmp_path):
    done = shell(line, tmp_path, PYTHONUNBUFFERED=unbuffered, PYTHONDONTWRITEBYTECODE="1")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("gridcount: ")


@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_the_status_stands_when_nothing_can_be_said(errors, tmp_path):
    done = shell(f"echo x | g solve fill {errors}", tmp_path)
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.parametrize(("words", "status"), [(TABLE, 0), (WRONG, 1)])
def test_a_closed_pipe_keeps_the_status(words, status):
    reading, writing = os.pipe()
    os.close(reading)
    options = {"stdout": writing, "stderr": subprocess.PIPE, "env": ENVIRONMENT}
    done = subprocess.run([*COMMAND, *words.split()], **options)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


@pytest.mark.full
def test_a_dash_is_the_standard_stream(tmp_path):
    done = cli("check", "robots", "-", "--save", "-", stdin="print(7)", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "0\n") and "Wrong answer" in done.stderr
    words = ["tests", "robots", "--format", "oj", "-o", "-"]
    pack = subprocess.check_output([*COMMAND, *words], env=ENVIRONMENT, cwd=tmp_path)
    assert zipfile.ZipFile(io.BytesIO(pack)).namelist() and not list(tmp_path.iterdir())


def test_json_is_one_document_whatever_happens():
    assert json.loads(cli("solve", "chess", "--json").stdout)["error"]["code"] == "usage"
    done = cli("check", "robots", "--json", "--save", f"{sys.executable}/x", "--", "echo", "7")
    document = json.loads(done.stdout)
    assert (document["verdict"], document["error"]["code"]) == ("wrong_answer", "cannot_write")
    assert done.returncode == 2


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("--lang zh solve fill missing.in", "无法读取"),
        ("--lang=zh-CN solve chess", "'chess' 无效"),
        ("--lang zh", "缺少参数：COMMAND"),
        ("tests fill --lang zh", "缺少参数：--format"),
        ("grade --lang zh", "用法：gridcount grade"),
        ("solve fill --lang zh --mod", "后面需要一个值"),
        ("solve fill --lang zh --colour", "无法识别的参数"),
        ("solve fill --lang zh --exact --mod 3", "不能与 --exact 同时使用"),
        ("solve minefield --lang en game.AVF", "is a replay"),
        ("solve minefield --lang en board.mbf", "is an .mbf file"),
    ],
)
def test_the_language_may_come_anywhere_and_covers_usage(words, says, capsys):
    assert main(words.split()) == 2
    assert says in capsys.readouterr().err
