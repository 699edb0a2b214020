"""The roll on the command line: options correct it, and a question is a refusal."""

import shlex
from argparse import Namespace
from collections.abc import Collection, Sequence

from ...classes.records import Correction, CorrectionKind, Paper, Question, Roll
from ...classes.roll import read_roll
from ...core.errors import InputError, quote
from ...core.messages import in_language, translate
from ...problem.files import File
from ..verdict import spelled_out

# In the order in which they apply.
_OPTIONS: dict[CorrectionKind, str] = {
    "folder": "folder",
    "owner": "whose",
    "student": "rename",
    "entry": "entry",
}
_MOST_READINGS = 6


def corrected_roll(arguments: Namespace, lots: list[list[File]], papers: list[Paper]) -> Roll:
    """An option about something that is not there is an error, and is never passed over."""
    corrections: list[Correction] = [
        {"kind": kind, "about": about, "value": value}
        for kind, option in _OPTIONS.items()
        for about, value in getattr(arguments, option)
    ]
    paths = {file.path[:-1] for lot in lots for file in lot}
    folders = {"/".join(path[:end]) for path in paths for end in range(1, len(path) + 1)}
    for path, kind in arguments.folder:
        _require(path, folders, "grade.unknown_folder")
        _require(kind, ("student", "class", "problem"), "grade.folder_kind")
    roll = read_roll(lots, papers, corrections)
    if arguments.rename:
        before = read_roll(
            lots, papers, [each for each in corrections if each["kind"] != "student"]
        )
        names = {student["name"] for student in before["students"]}
        for old, new in arguments.rename:
            _require(old, names, "grade.unknown_student")
            names = names - {old} | {new}
    owned = {file for student in roll["students"] for file in student["files"]}
    for file, _ in (*arguments.whose, *arguments.entry):
        _require(file, owned.union(roll["unused"]), "grade.unknown_file")
    problems = [paper["name"] for paper in papers]
    for file, problem in arguments.entry:
        _require(file, owned, "grade.unowned_file")
        _require(problem, ("", *problems), "grade.no_such_problem", choices=", ".join(problems))
    for name in () if roll["questions"] else arguments.only:
        _require(name, {student["name"] for student in roll["students"]}, "grade.unknown_student")
    return roll


def roll_as_text(roll: Roll, language: str) -> str:
    """Each student with their entries, and then every other source."""
    lines = []
    for student in roll["students"]:
        lines.append(spelled_out(student["name"]))
        entries = student["entries"].items()
        lines += (spelled_out(f"    {name}: {entry['file'] or '–'}") for name, entry in entries)
    return (
        "\n\n".join(filter(None, ("\n".join(lines), unused_as_text(roll["unused"], language))))
        + "\n"
    )


def unused_as_text(unused: Sequence[str], language: str) -> str:
    """All of them, however many."""
    lines = [translate("grade.unused", language), *(f"    {file}" for file in unused)]
    return "\n".join(map(spelled_out, lines)) if unused else ""


def questions_as_text(questions: Sequence[Question], language: str) -> str:
    """Each reading, with the option that chooses it."""
    lines = []
    for question in questions:
        *readings, last = question["readings"]
        choices = [
            (in_language(each["label"], language), each["correction"]) for each in (*readings, last)
        ]
        if last["correction"]["kind"] == "owner":
            anyone = translate("roll.someone", language), last["correction"] | {"value": "NAME"}
            likely = choices[:-1] if len(choices) <= _MOST_READINGS else []
            choices = [*likely, anyone, choices[-1]]
        lines.append(in_language(question["text"], language))
        lines += (f"    {label}: {_as_an_option(correction)}" for label, correction in choices)
    return "\n".join(map(spelled_out, lines))


def _as_an_option(correction: Correction) -> str:
    about, value = (_as_typed(correction[key]) for key in ("about", "value"))
    if correction["kind"] == "problem":
        return f"--name {value}"
    return f"--{_OPTIONS[correction['kind']]} {about} {value}"


def _as_typed(word: str) -> str:
    """Chinese needs no quotes, and Windows knows only double ones."""
    if word and all(each.isalnum() or each in "-_./" for each in word):
        return word
    return shlex.quote(word) if {*word} & {*'"$`\\!'} else f'"{word}"'


def _require(word: str, known: Collection[str], code: str, **params: str) -> None:
    if word not in known:
        raise InputError(code, None, token=quote(word), **params)
