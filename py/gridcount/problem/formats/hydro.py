"""Hydro's config.yaml: the kind of problem, its files and its checker."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from ...core.messages import translated
from ..comparing import read_comparison
from ..files import SUFFIXES, File, is_source
from ..model import CHECKER, Problem, Protocol
from .checkers import checkers_beside, code_of
from .handed import Handed
from .hydro_tests import read_hydro_tests
from .notes import listing
from .pairing import Pair
from .settings import Setting
from .texts import quote_path

_READ = (
    *("type", "time", "memory", "filename", "subtasks", "cases"),
    *("checker", "checker_type", "judge_extra_files", "time_limit_rate", "memory_limit_rate"),
)
# A validator only checks hacks. Hydro itself ignores a score at the top.
_HARMLESS = ("detail", "langs", "validator", "num_processes", "score", "name", "title", "tag")
_PROTOCOLS: dict[str, Protocol] = {"": "", "testlib": "testlib", "lemon": "lemon"}
# Hydro carries testlib's standard checkers, and settings may name one.
_STANDARD_CHECKERS = {
    **dict.fromkeys(("wcmp", "ncmp", "icmp", "hcmp"), "tokens"),
    **dict.fromkeys(("yesno", "nyesno"), "tokens,ignore-case"),
    **{f"rcmp{digits}": f"1e-{digits}" for digits in (4, 6, 9)},
    "lcmp": "line-tokens",
    "fcmp": "lines",
}


def read_hydro(
    top: Setting, folder: tuple[str, ...], pairs: Sequence[Pair], handed: Handed, has_checker: bool
) -> Problem:
    """The problem of the settings in `folder`. `pairs` are its tests if the settings list none."""
    _refuse_the_unsupported(top)
    name = top.get("filename").text()
    if not re.fullmatch(r"(\w[\w.+-]{0,63})?", name):
        raise top.get("filename").error("formats.not_file_name")
    is_checked = has_checker or top.get("checker").is_given()
    problem = read_hydro_tests(top, folder, pairs, handed, is_checked)
    ignored = [each.place for each in top.others(_READ)]
    notes = [*problem.notes, *listing("formats.ignored_keys", ignored, file=top.file)]
    problem = problem._replace(files=name, notes=notes)
    return problem if has_checker else _with_checker(problem, top, folder, handed)


def _refuse_the_unsupported(top: Setting) -> None:
    kind = top.get("type")
    if kind.text() in ("interactive", "communication"):
        raise kind.error("formats.interactive")
    if kind.text() in ("submit_answer", "objective"):
        raise kind.error("formats.answer_only")
    if kind.text() not in ("", "default"):
        raise kind.error("formats.not_one_of", allowed="default")
    for key in ("interactor", "manager"):
        if top.get(key).is_given():
            raise top.get(key).error("formats.interactive")
    if top.get("user_extra_files").is_given():
        raise top.get("user_extra_files").error("formats.extra_files")
    for key in ("time_limit_rate", "memory_limit_rate"):
        for rate in top.get(key).entries().values():
            if rate.value not in (None, 1):
                raise rate.error("formats.rate")
    top.allow_only((*_READ, *_HARMLESS))


def _with_checker(
    problem: Problem, top: Setting, folder: tuple[str, ...], handed: Handed
) -> Problem:
    kind, named = top.get("checker_type"), top.get("checker")
    if isinstance(named.value, dict):
        named.allow_only(("file", "lang"))
        named = named.get("file")
    headers = [_header(each, folder, handed) for each in top.get("judge_extra_files").items()]
    if kind.text() == "default" or not (kind.text() or named.text()):
        unused = checkers_beside(handed)
        handed.used.update(unused)
        names = [quote_path(file.path[-1:]) for file in unused] or [*filter(None, [named.shown()])]
        notes = listing("formats.unused_checker", names, file=top.file)
        return problem._replace(notes=[*problem.notes, *notes])
    if kind.text() not in _PROTOCOLS:
        raise kind.error("formats.checker_type")
    if not named.text():
        raise kind.error("formats.no_checker")
    file = _source_named(named.text(), folder, handed)
    if file is None and named.text() in _STANDARD_CHECKERS:
        return problem._replace(comparison=read_comparison(_STANDARD_CHECKERS[named.text()]))
    if file is None:
        raise named.error("formats.missing_file")
    return problem._replace(
        programs={CHECKER: code_of(file, handed, headers)},
        protocol=_PROTOCOLS[kind.text()],
        notes=[*problem.notes, translated("formats.checker", file=quote_path(file.path))],
    )


def _source_named(name: str, folder: tuple[str, ...], handed: Handed) -> File | None:
    """The file; or if that is a compiled one, its source, where that lies beside it."""
    file = handed.find(folder, name)
    if (file and is_source(file)) or PurePath(name).suffix.lower() in SUFFIXES:
        return file
    stem = name.removesuffix(PurePath(name).suffix)
    return next(filter(None, (handed.find(folder, stem + suffix) for suffix in SUFFIXES)), file)


def _header(named: Setting, folder: tuple[str, ...], handed: Handed) -> File:
    if not named.text().endswith((".h", ".hpp")):
        raise named.error("formats.extra_files")
    if file := handed.find(folder, named.text()):
        return file
    raise named.error("formats.missing_file")
