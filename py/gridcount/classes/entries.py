"""Which of a student's sources is their entry for a problem."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import IntEnum
from pathlib import PurePath
from typing import NamedTuple

from ..core.errors import InputError
from ..core.reader import decode
from ..problem.blob import Blob
from ..problem.files import SUFFIXES, File, is_source, language_named, path_of
from ..problem.limits import MOST_SOURCE
from . import words
from .evidence import Names, stem_of
from .file_rule import is_in_place
from .layout import Held
from .records import Entry, Lack, Paper

_INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"\n]+)"', re.MULTILINE)
_MOST_HEADERS = 20
_NO_FILE: tuple[str, Lack] = "", "no_file"


class Handed(NamedTuple):
    """A file under the name that the roll shows, and the number of the lot that it came in."""

    label: str
    lot: int
    held: Held


class Sign(IntEnum):
    """What speaks for a source being the entry, from the least."""

    NOTHING = 0
    FALLBACK = 1
    ONLY_LEFT = 2
    PLAIN = 3
    OWN = 4
    """It is named after its student, or opens the problem's input."""
    MENTIONED = 5
    NAMED = 6
    IN_PLACE = 7
    CHOSEN = 8


class Search(NamedTuple):
    """For one problem's entries. `names.others` has those of the contest's other problems too."""

    paper: Paper
    names: Names
    is_alone: bool
    """Is it the only problem? If not, a source must say which it is for."""
    is_by_name: bool
    """Does the class name its sources after it?"""
    chosen: Mapping[str, str]
    """The problem that the coach has said that a file is for, by label."""


def entry_of(student: str, files: Sequence[Handed], search: Search) -> tuple[Entry, list[str]]:
    """The entry; and if it is a toss-up, each file that it could be."""
    sources = [each for each in files if is_source(each.held.file)]
    signs = {each: _sign(each, student, search) for each in sources}
    ranks = {each: _rank(each, signs[each], search) for each in sources if signs[each]}
    fitting = sorted(ranks, key=lambda each: (ranks[each], each.label))
    if not fitting:
        unused = sources if search.is_alone else [s for s in sources if is_unnamed(s, search.names)]
        seen = unused if sources else files
        return _entry(search.paper, None, [each.label for each in seen], files), []
    best = fitting[0]
    others = [each.label for each in fitting[1:] if signs[each] >= min(signs[best], Sign.PLAIN)]
    entry = _entry(search.paper, best, others, files)
    entry["is_guess"] = signs[best] <= Sign.ONLY_LEFT and search.is_by_name
    tied = [each for each in fitting if ranks[each] == ranks[best]]
    if signs[best] != Sign.CHOSEN and _is_backup(best, search):
        tied += (each for each in fitting if signs[each] == Sign.ONLY_LEFT and each not in tied)
    # Under the rule on files, whichever it is scores 0.
    is_moot = search.paper["strict"] and entry["misplaced"] and not search.is_alone
    is_toss_up = tied[1:] and not is_moot and len({_text_of(each.held.file) for each in tied}) > 1
    return entry, [each.label for each in tied] if is_toss_up else []


def is_unnamed(source: Handed, names: Names) -> bool:
    """Could it be a solution, though nothing in its path says of what?"""
    held, every = source.held, names.ours | names.others
    stem = stem_of(held.file)
    is_placed = held.problem or every & {*map(str.lower, held.inside[:-1])}
    return not (is_placed or words.beside(stem, every) or words.has_word(stem, words.TOOL))


def _sign(source: Handed, student: str, search: Search) -> Sign:
    held, (ours, others) = source.held, search.names
    stem, folders = stem_of(held.file), {*map(str.lower, held.inside[:-1])}
    if source.label in search.chosen:
        return Sign.CHOSEN if search.chosen[source.label] == search.paper["name"] else Sign.NOTHING
    if stem in ours:
        is_usual = len(held.inside) <= 2 and folders <= ours
        return Sign.IN_PLACE if is_usual else Sign.NAMED
    if not held.inside and held.problem:
        return Sign.IN_PLACE if held.problem in ours else Sign.NOTHING
    named, rest = words.beside(stem, ours | others) or ("", stem)
    is_theirs = rest == student.lower() or not held.inside
    is_ours = named in ours or folders & ours or held.problem in ours
    if named in others or (not is_ours and (folders & others or held.problem)):
        return Sign.NOTHING
    if not is_theirs and words.has_word(rest, words.TOOL):
        return Sign.NOTHING
    is_telling = is_ours or _opens_input(held.file, ours)
    if not (is_telling or search.is_alone):
        return Sign.NOTHING
    if not is_theirs and words.has_word(rest, words.FALLBACK):
        return Sign.FALLBACK
    if is_ours or any(len(name) > 2 and name in stem for name in ours):
        return Sign.MENTIONED
    if is_theirs or is_telling:
        return Sign.OWN
    return Sign.PLAIN if words.PLAIN.fullmatch(stem) and not folders else Sign.ONLY_LEFT


def _rank(source: Handed, sign: Sign, search: Search) -> tuple[int, ...]:
    """The least is the entry. What is handed in later takes the place of what came before."""
    file, inside, _ = source.held
    if sign == Sign.CHOSEN:
        return (-1, -[*search.chosen].index(source.label))
    language = [*SUFFIXES].index(PurePath(file.path[-1]).suffix.lower())
    is_in_a_copy = any(words.original(part) != part for part in (*file.path[:-1], file.stem()))
    return (
        not file.size,
        -source.lot if sign >= Sign.PLAIN else 1,
        sign < Sign.PLAIN or _is_backup(source, search),
        -sign,
        not is_in_place(inside, search.paper),
        is_in_a_copy,
        language if sign >= Sign.OWN else 0,
        -len(inside) if sign == Sign.IN_PLACE else len(inside),
    )


def _is_backup(source: Handed, search: Search) -> bool:
    """A problem may itself be called `copy`."""
    parts = (PurePath(part).stem.lower() for part in source.held.inside)
    return any(
        words.has_word(part, words.BACKUP) for part in parts if part not in search.names.ours
    )


def _entry(paper: Paper, best: Handed | None, others: list[str], files: Sequence[Handed]) -> Entry:
    source, lack = _text_of(best.held.file) if best else _NO_FILE
    inside = best.held.inside if best else ()
    misplaced = "" if is_in_place(inside, paper) else "/".join(inside)
    headers = _headers(source, best, files) if best else {}
    language = language_named(best.label) if best else None
    return {
        "key": Blob.of(ascii((paper["key"], source, language, headers, lack, misplaced))).key,
        "file": best.label if best else "",
        "others": others,
        "is_guess": False,
        "source": source,
        "headers": headers,
        "lack": lack,
        "misplaced": misplaced,
    }


def _headers(source: str, entry: Handed, files: Sequence[Handed]) -> dict[str, str]:
    """Those beside the entry that it includes, however indirectly."""
    folder = entry.held.file.path[:-1]
    beside = {each.held.file.path: each.held.file for each in files if each.lot == entry.lot}
    headers: dict[str, str] = {}
    waiting = _INCLUDE.findall(source)
    while waiting and len(headers) < _MOST_HEADERS:
        *folders, name = path_of(waiting.pop())
        # The program is built as solution.cpp, which no header may replace.
        is_new = not folders and name not in headers and not name.startswith("solution.c")
        if is_new and (file := beside.get((*folder, name))):
            headers[name] = _text_of(file)[0]
            waiting += _INCLUDE.findall(headers[name])
    return headers


def _opens_input(file: File, names: frozenset[str]) -> bool:
    """A misspelt gmae.cpp still opens game.in."""
    with suppress(InputError):
        data = file.read() if file.size <= MOST_SOURCE else b""
        return any(re.search(rb"(?<!\w)%s\.in\b" % re.escape(n.encode()), data) for n in names)
    return False


def _text_of(file: File) -> tuple[str, Lack]:
    if file.size > MOST_SOURCE:
        return "", "too_long"
    try:
        text = decode(data) if (data := file.read()) else ""
    except InputError:
        return "", "not_text"
    return text.replace("\r\n", "\n").replace("\r", "\n"), "" if text.strip() else "empty"
