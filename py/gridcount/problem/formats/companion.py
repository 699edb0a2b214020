"""Competitive Companion's JSON, CPH's .prob, and a plain JSON array of tests."""

import re

from ...core.errors import InputError
from ..blob import Blob
from ..limits import Limits
from ..model import Problem, Test
from .assembling import check_count
from .notes import listing, what_was_read
from .settings import Setting
from .texts import clean

SUFFIXES = (".json", ".prob")

_KNOWN = (
    *("name", "tests", "timeLimit", "memoryLimit", "interactive", "input", "output"),
    *("url", "group", "testType", "languages", "batch", "srcPath", "local"),
)
_KNOWN_IN_A_TEST = ("input", "output", "id")
# Editors add keys of their own, and few of them bear on a verdict.
_WEIGHTY = re.compile("interact|precision|toleran|compar|limit|score|subtask|answer|expected", re.I)
_CHECKER = re.compile("checker|spj", re.I)
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def holds_tests(top: Setting) -> bool:
    """Is this JSON one of these forms, and not our own problem file or something else?"""
    if isinstance(top.value, dict):
        return "tests" in top.value and "format" not in top.value
    return isinstance(top.value, list)


def read_companion(top: Setting, has_checker: bool) -> Problem:
    """The problem, whose tests are numbered from 1."""
    is_array = isinstance(top.value, list)
    stated = top._replace(value={}) if is_array else top
    if stated.get("interactive").text() not in ("", "false", "0"):
        raise stated.get("interactive").error("formats.interactive")
    listed = (top if is_array else top.get("tests")).items()
    check_count(len(listed))
    unknown = stated.others(_KNOWN) + [
        key for test in listed for key in test.others(_KNOWN_IN_A_TEST)
    ]
    for setting in unknown:
        _refuse_if_weighty(setting, has_checker)
    time, memory = stated.get("timeLimit").milliseconds(), stated.get("memoryLimit").megabytes()
    problem = Problem(
        name=stated.get("name").text(),
        limits=Limits(time, memory or Limits().megabytes),
        files=_files(stated),
        tests=[_test(str(number), test) for number, test in enumerate(listed, 1)],
    )
    notes = [] if is_array else [what_was_read(top.file, problem)]
    notes += listing("formats.ignored_keys", [each.place for each in unknown], file=top.file)
    return problem._replace(notes=notes)


def _refuse_if_weighty(setting: Setting, has_checker: bool) -> None:
    if _CHECKER.search(setting.place):
        if setting.value and not has_checker:
            raise setting.error("formats.outside_checker")
    elif _WEIGHTY.search(setting.place):
        raise setting.error("formats.unknown_key")


def _files(top: Setting) -> str:
    """The name that its two files share, or "" for the standard streams."""
    given, wanted = top.get("input"), top.get("output")
    kinds = given.get("type").text() or "stdin", wanted.get("type").text() or "stdout"
    if kinds == ("stdin", "stdout"):
        return ""
    found = re.fullmatch(r"(\w[\w.+-]{0,63})\.in", given.get("fileName").text())
    if kinds == ("file", "file") and found and wanted.get("fileName").text() == f"{found[1]}.out":
        return found[1]
    raise (wanted if kinds[0] == "stdin" else given).error("formats.other_files")


def _test(name: str, test: Setting) -> Test:
    given, answer = test.get("input"), test.get("output")
    if given.value is None:
        raise given.error("formats.not_given")
    return Test(name, _blob(given), None if answer.value is None else _blob(answer))


def _blob(setting: Setting) -> Blob:
    text = setting.value if isinstance(setting.value, str) else setting.text()
    if _NOT_TEXT.search(text):
        raise InputError("formats.not_text", file=setting.file)
    # These texts were taken from a web page, which may have spaces that do not break.
    return Blob.of(clean(text).replace("\xa0", " "))
