"""`gridcount judge`."""

from argparse import Namespace
from pathlib import Path

from ..core.errors import InputError
from ..core.messages import in_language, translate
from ..jobs.rows import TestRow
from ..jobs.testing import Judged, Testing
from ..problem.model import NOIP, SOLUTION
from ..problem.stored import file_name
from ..programs.results import ACCEPTED, INCOMPLETE, NOT_JUDGED
from .outcome import Outcome
from .programs import carry_out, read_given, standard_for, status_of, with_options
from .verdict import difference_as_text, fault_as_text, indented, spelled_out, subtask_line

_MOST_EXPLAINED = 3


def run(arguments: Namespace) -> Outcome:
    """Run a solution on every test."""
    given, fields = read_given(arguments.tests, bool(arguments.checker))
    problem = with_options(arguments, given, fields, solution=arguments.source)
    problem = problem._replace(files=file_name(arguments.name) or problem.files)
    if arguments.strict_files:
        # In NOIP, the files are called what the source is.
        name = problem.files or file_name(Path(arguments.source).stem)
        problem = problem._replace(files=name, profile=NOIP)
    work = Testing(problem, standard_for(problem.programs[SOLUTION], arguments.std))

    def status() -> str:
        ran, tests = len(work.judgements), len(problem.tests)
        return translate("check.testing", arguments.lang, ran=ran, tests=tests)

    carry_out(work.run(), status)
    judged = work.standing()
    output = judged if arguments.json else _as_text(judged, arguments.lang)
    if fault := judged["fault"]:
        return Outcome(output, error=InputError("own.not_judged", name=fault["program"]))
    if judged["verdict"] == INCOMPLETE:
        return Outcome(output, error=InputError("judge.incomplete"))
    return Outcome(output, status_of(judged["verdict"]))


def _as_text(judged: Judged, language: str) -> str:
    """The first few failures in full, every row, and last, where the eye lands, the verdict."""
    rows = [row for row in judged["tests"] if not judged["detail"]]
    notable = [
        row for row in rows if row["verdict"] not in (ACCEPTED, NOT_JUDGED) or row["remarks"]
    ]
    parts = [_explained(row, language) for row in notable[:_MOST_EXPLAINED]]
    parts.append("\n".join(_line(row, language) for row in rows))
    parts.append(indented(judged["detail"]) if judged["detail"] else "")
    parts.append(fault_as_text(judged["fault"], language) if judged["fault"] else "")
    parts.append("\n".join(spelled_out(in_language(each, language)) for each in judged["remarks"]))
    ending = [in_language(judged[key], language) for key in ("headline", "scoreline")]
    parts.append("\n".join([*ending, *map(subtask_line, judged["subtasks"])]))
    return "\n\n".join(filter(None, parts)) + "\n"


def _line(row: TestRow, language: str) -> str:
    time, memory = ("–" if n is None else n for n in (row["milliseconds"], row["megabytes"]))
    said = (row["message"] or "").partition("\n")[0][:100]
    if difference := row["difference"]:
        actual, expected = difference["actual"], difference["expected"]
        words = (
            part["marked"][:20] or translate("check.nothing", language)
            for part in (actual, expected)
        )
        got, wanted = words
        said = translate("judge.differs", language, line=actual["line"], got=got, wanted=wanted)
    return spelled_out(
        f"{row['mark']:<4}{time:>6} ms {memory:>4} MB  {row['name']}  {said}".rstrip()
    )


def _explained(row: TestRow, language: str) -> str:
    lines = [f"{row['name']}: {translate('verdict.' + row['verdict'], language)}"]
    lines += (in_language(remark, language) for remark in row["remarks"])
    lines = [*map(spelled_out, lines)]
    lines += (indented(text) for text in (row["message"], row["detail"]) if text)
    if row["input"]:
        lines += (translate("judge.input", language), indented(row["input"]))
    if row["difference"]:
        lines += difference_as_text(row["difference"], language)
    elif row["verdict"] != ACCEPTED and row["actual"]:
        lines += (translate("check.actual", language), indented(row["actual"]))
    return "\n".join(lines)
