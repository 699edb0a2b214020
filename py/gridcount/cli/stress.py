"""`gridcount stress`."""

from argparse import Namespace
from itertools import count
from pathlib import Path

from ..core.errors import InputError
from ..core.messages import in_language, translate
from ..core.puzzle import SEED
from ..core.reader import decode, read_number
from ..jobs.stress.findings import Findings, findings
from ..jobs.stress.stress import Stress
from ..problem.files import File
from ..problem.formats.pairing import paired
from ..problem.limits import MOST_CASE, MOST_CASES, STRESS_TESTS
from ..problem.model import BRUTE, GENERATOR, SOLUTION, Problem
from ..problem.stored import KeptCase, tests_from
from ..programs.results import FINISHED
from .files import listed, write_files
from .outcome import Outcome
from .programs import carry_out, keep_saved_safe, reported, with_options
from .verdict import as_text, difference_as_text, fault_as_text, indented, titled

_LONGEST_BAR = 20


def run(arguments: Namespace) -> Outcome:
    """Test a solution against a brute force on generated inputs, and at full size."""
    language = arguments.lang
    cases, notes = _cases(arguments) if arguments.cases else ([], [])
    files = {SOLUTION: arguments.source, BRUTE: arguments.against, GENERATOR: arguments.generator}
    problem = with_options(arguments, Problem(), None, **files)
    problem = problem._replace(tests=tests_from(cases, problem.comparison, bool(arguments.checker)))
    tests = read_number(arguments.tests, STRESS_TESTS) if arguments.tests else None
    work = Stress(problem, read_number(arguments.seed, SEED), tests)
    keep_saved_safe(arguments.save, may_be_any_text=True)

    def status() -> str:
        if full := work.full_size:
            return translate("large.testing", language, done=full.done + 1, total=len(full.plan))
        if work.check.phase != "testing":
            return translate("check.shrinking", language)
        counts = {"done": work.generated, "total": work.tests}
        return translate("own.testing", language, distinct=len(work.check.judgements), **counts)

    carry_out(work.run(), status)
    found = findings(work)
    if fault := found["fault"]:
        remark = "\n".join([*notes, fault_as_text(fault, language)])
        error = InputError("own.not_judged", name=fault["program"])
        return Outcome(found if arguments.json else "", remark=remark, error=error)
    has_room = len(cases) < MOST_CASES
    if arguments.cases and found["input"] and work.ending != "case" and has_room:
        _keep(found["input"], Path(arguments.cases))
    text = as_text(found, language, _counterexample(found, language))
    if found["large"]:
        text += f"\n\n{_large_as_text(found, language)}"
    large = work.full_size.failing_input if work.full_size else None
    outcome = reported(found, text, arguments, large)
    return outcome._replace(remark="\n".join(filter(None, [*notes, outcome.remark])))


def _cases(arguments: Namespace) -> tuple[list[KeptCase], list[str]]:
    """The folder need not be there until a failure is kept in it, so its lack is only told."""
    folder = Path(arguments.cases)
    if not folder.exists():
        return [], [translate("cli.no_folder", arguments.lang, folder=arguments.cases)]
    if not folder.is_dir():
        raise InputError("cli.not_a_folder", file=arguments.cases)
    pairs = paired([file for file in listed(folder) if len(file.path) == 2 and file.path[-1]])
    cases: list[KeptCase] = [
        {"input": _text(pair.input), "output": _text(pair.answer) if pair.answer else ""}
        for pair in pairs[: MOST_CASES + 1]
    ]
    return cases, [] if cases else [translate("cli.no_cases", arguments.lang, folder=str(folder))]


def _text(file: File) -> str:
    if file.size > MOST_CASE:
        raise InputError("own.long_case", megabytes=MOST_CASE >> 20)
    return decode(file.read())


def _keep(text: str, folder: Path) -> None:
    names = (folder / f"found{number}.in" for number in count(1))
    write_files({next(name for name in names if not name.exists()): text.encode()})


def _large_as_text(found: Findings, language: str) -> str:
    """A row for each run, with a bar for its time. Then the start of the input that failed."""
    rows = found["large"]
    slowest = max(1, *(row["milliseconds"] or 0 for row in rows))
    lines = [translate("large.title", language)]
    for row in rows:
        time, memory = row["milliseconds"] or 0, row["megabytes"] or "–"
        bar = "#" * round(_LONGEST_BAR * time / slowest)
        label = in_language(row["label"], language)
        lines.append(
            f"    {row['mark']:<4}{time:>6} ms {memory:>4} MB  {bar:<{_LONGEST_BAR}}  {label}"
        )
    if failed := next((row for row in rows if row["verdict"] != FINISHED), None):
        lines += ("", titled(translate("own.its_input", language), failed["input"], language))
    return "\n".join(lines)


def _counterexample(found: Findings, language: str) -> list[str] | None:
    if found["input"] is None:
        return None
    title = translate("own.smallest" if found["minimal"] else "check.some_input", language)
    parts = [f"{title}\n{indented(found['input'])}"]
    if difference := found["difference"]:
        return parts + difference_as_text(difference, language)
    parts.append(titled(translate("check.expected", language), found["expected"], language))
    if found["actual"]:
        parts.append(titled(translate("check.actual", language), found["actual"], language))
    return parts
