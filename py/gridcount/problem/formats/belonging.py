"""Do the tests belong to one problem? Merged, two would give a right program half marks.

A word in a folder's name, or before a test's number, names a problem unless it names a kind of
test. Where that is in doubt, the tests are refused: renaming them is easier than finding out why
a right program failed.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ...core.errors import InputError
from .pairing import Pair, shared_depth
from .texts import quote_path

_SETS = """
    additional batch case data down ex example extra file found group hack hidden in input
    official pretest private public sample secret set st sub subtask system test testcase testdata
    样例 大样例 数据 测试 测试点 测试数据 子任务 下发 下发文件 附加文件
"""
_SHAPES = """
    big corner custom easy edge gen hand handmade hard huge killer large manual max medium mid
    min rand random small special stress tiny
"""
_SHAPE_WORDS = frozenset(_SHAPES.split())
_KIND_WORDS = _SHAPE_WORDS | frozenset(_SETS.split())
# P1001_2 and T1-2 are the second tests of two problems, where add1-2 is in a subtask.
_PROBLEM_NUMBER = re.compile(r"([a-z]*[1-9]\d{3,}|(?:t|p|problem)\d+)[-_.]\d")


def check_one_problem(pairs: Sequence[Pair]) -> None:
    """Refuse the tests of two problems, naming a test of each."""
    check_folders([(pair.folder, pair.input.path) for pair in pairs])
    shapes = {word for pair in pairs for word in _words(pair.stem)} & _SHAPE_WORDS
    # Beside random_01 and small_01, a star_01 is one more shape of test.
    if len(shapes) < 2:
        repeats = Counter(pair.stem.lower() for pair in pairs)
        _refuse_two((_by_stem(pair, repeats), pair.input.path) for pair in pairs)


def check_folders(files: Sequence[tuple[tuple[str, ...], tuple[str, ...]]]) -> None:
    """The same, by folders alone. Each file is given as its folder and its path."""
    depth = shared_depth([folder for folder, _ in files])
    held = Counter(folder for folder, _ in files)
    _refuse_two((_by_folder(folder, depth, held[folder]), path) for folder, path in files)


def problem_named_by(test: str) -> str:
    """`add`, for a test called add1 or add_big2; "" if its name could be any problem's."""
    if numbered := _PROBLEM_NUMBER.match(test.lower()):
        return numbered[1]
    start = re.split(r"\d", test, maxsplit=1)[0]
    return "_".join(word for word in _words(start) if not _is_kind(word))


def _refuse_two(labelled: Iterable[tuple[str, tuple[str, ...]]]) -> None:
    problems: dict[str, tuple[str, ...]] = {}
    for label, path in labelled:
        if label:
            problems.setdefault(label, path)
    if len(problems) > 1:
        first, second, *_ = map(quote_path, problems.values())
        raise InputError("formats.two_problems", first=first, second=second)


def _by_folder(folder: tuple[str, ...], depth: int, tests: int) -> str:
    """The problem that a folder below the shared `depth` names, or "" if it could be any."""
    parts = [part.lower() for part in folder]
    if "secret" in parts:
        # Below it, the problem package format names groups of tests freely.
        parts = parts[: parts.index("secret") + 1]
    if len(folder) == depth:
        return "."
    if tests == 1 and parts[-1].isdigit() and len(parts[-1]) < 4:
        parts.pop()
    return "/".join(part for part in parts[depth:] if not _is_kind(part))


def _by_stem(pair: Pair, repeats: Counter[str]) -> str:
    """The problem that a test's own name names, or "" if it could be any."""
    stem = pair.stem.lower()
    if "secret" in map(str.lower, pair.folder):
        return ""
    is_numbered_by_folder = repeats[stem] > 1 or "".join(pair.folder[-1:]).isdigit()
    return problem_named_by(stem) if is_numbered_by_folder or re.search(r"\d", stem) else ""


def _is_kind(name: str) -> bool:
    words = _words(name)
    return bool(words) and all({word, word.removesuffix("s")} & _KIND_WORDS for word in words)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", name.lower())
