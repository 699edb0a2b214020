"""`gridcount grade`."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from ...classes.exam import set_exam
from ...classes.records import Mark, Paper, Roll
from ...classes.sheet import Sheet, sheet_of
from ...core.errors import InputError, Limit, quote
from ...core.messages import in_language, translate
from ...core.reader import read_number
from ...programs.asks import together
from ...programs.results import CANNOT_TELL, NOT_JUDGED
from ..outcome import INTERRUPTED, Outcome
from ..programs import workshop
from ..verdict import show_progress, spelled_out
from .exports import Exports
from .lanes import marked, unmarked
from .roll import corrected_roll, questions_as_text, roll_as_text
from .subject import read_subject
from .text import as_text

JOBS = Limit("jobs", 1, 256)


def run(arguments: Namespace) -> Outcome:
    """Mark every student. What they score does not change the exit status."""
    language, site = arguments.lang, arguments.url.partition("#")[0]
    if site and not re.match("(https?|file)://", site):
        raise InputError("grade.bad_url", token=quote(site))
    exports = Exports(arguments, site)
    lanes = read_number(arguments.jobs, JOBS) if arguments.jobs else os.cpu_count() or 1
    contest, lots = read_subject(arguments)
    marks: dict[str, Mark] = {}
    with workshop() as host:
        exams = host.carry_out(together([*map(set_exam, contest.exams)]))
        papers = [paper for _, paper in exams]
        roll = corrected_roll(arguments, lots, papers)
        if arguments.roll or roll["questions"]:
            return _before_marking(roll, arguments)
        students = [
            s for s in roll["students"] if s["name"] in arguments.only or not arguments.only
        ]
        waiting = unmarked(exams, students)

        def status(key: str = "grade.progress") -> str:
            return translate(key, language, done=len(marks), total=len(waiting))

        print(translate("grade.not_a_sandbox", language), file=sys.stderr)
        with suppress(KeyboardInterrupt), show_progress(status) as redraw:
            for key, mark in marked(host, waiting, lanes):
                marks[key] = mark
                redraw()

    sheet = sheet_of(contest.title, date.today().isoformat(), papers, students, marks)
    if arguments.sort == "rank":
        sheet["students"].sort(key=lambda row: -row["at_least"])
    shown = {each["name"] for each in students}
    left_out = {
        file for each in roll["students"] if each["name"] not in shown for file in each["files"]
    }
    outcome = _outcome(sheet, [file for file in roll["unused"] if file not in left_out], arguments)
    remarks = _remarks(sheet, papers, arguments)
    if is_stopped := len(marks) < len(waiting):
        outcome = outcome._replace(status=INTERRUPTED, error=None)
        remarks.append(status("grade.stopped"))
    try:
        is_whole = not is_stopped and len(students) == len(roll["students"])
        remarks += exports.write(sheet, {exam.name: exam for exam, _ in exams}, is_whole)
    except InputError as error:
        outcome = outcome._replace(error=error)
    return outcome._replace(remark="\n".join(map(spelled_out, remarks)))


def _before_marking(roll: Roll, arguments: Namespace) -> Outcome:
    """The roll if it was asked for, and a refusal if it has questions."""
    text = roll_as_text(roll, arguments.lang) if arguments.roll else ""
    return Outcome(
        _without_sources(roll) if arguments.json else text,
        remark=questions_as_text(roll["questions"], arguments.lang),
        error=InputError("grade.questions") if roll["questions"] else None,
    )


def _without_sources(roll: Roll) -> Mapping[str, object]:
    students = [
        {**student, "entries": {name: entry["file"] for name, entry in student["entries"].items()}}
        for student in roll["students"]
    ]
    return {"roll": students, "questions": roll["questions"], "unused": roll["unused"]}


def _outcome(sheet: Sheet, unused: list[str], arguments: Namespace) -> Outcome:
    cells = (cell for row in sheet["students"] for cell in row["problems"].values())
    lacking = {cell["verdict"] for cell in cells} & {NOT_JUDGED, CANNOT_TELL}
    return Outcome(
        _as_json(sheet, unused) if arguments.json else as_text(sheet, unused, arguments.lang),
        error=InputError(f"grade.{min(lacking)}") if lacking else None,
    )


def _as_json(sheet: Sheet, unused: list[str]) -> Mapping[str, object]:
    """The fields of a single problem are at the top too, and each student's beside their name."""
    if len(sheet["problems"]) > 1:
        return {**sheet, "unused": unused}
    [problem] = sheet["problems"]
    students = [{**row["problems"][problem["name"]], **row} for row in sheet["students"]]
    return {**problem, **sheet, "students": students, "unused": unused}


def _remarks(sheet: Sheet, papers: list[Paper], arguments: Namespace) -> list[str]:
    language = arguments.lang
    # What holds for every problem is said once.
    shared = [note for note in papers[0]["notes"] if all(note in each["notes"] for each in papers)]
    remarks = [in_language(note, language) for note in shared]
    for paper in papers:
        own = (*paper["notes"], paper["obstacle"])
        said = [in_language(note, language) for note in own if note and note not in shared]
        if paper["wants_checker"]:
            said.append(translate("grade.use_checker", language, problem=paper["name"]))
        remarks += (f"{paper['name']}: {each}" if papers[1:] else each for each in said)
    remarks += (in_language(note, language) for note in sheet["notes"])
    if sheet["notes"] and not arguments.handouts:
        remarks.append(translate("grade.use_handouts", language))
    return remarks
