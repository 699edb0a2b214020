"""`gridcount stress` and `gridcount tabulate`."""

import re
from argparse import Namespace
from itertools import count
from pathlib import Path

from ..check.native.limits import Limits
from ..check.native.source_file import CompiledFile, runner_for
from ..check.native.watched import Watched
from ..check.problem import SOLUTION
from ..check.run import ACCEPTED, RUNTIME_ERROR, Run
from ..check.runner import Runner, find_line_of_crash
from ..check.source import Source
from ..core.errors import InputError
from ..core.messages import in_language, translate
from ..core.puzzle import SEED
from ..core.reader import decode, read_number
from ..explore.export import export
from ..own.comparing import Excerpt, read_comparison
from ..own.doubts import WATCHED, DoubtReply, doubt_replies, needs_watching
from ..own.findings import Findings, findings
from ..own.native import drive
from ..own.programs import (
    BRUTE,
    GENERATOR,
    MEGABYTES,
    PATIENCE,
    Fault,
    FaultReply,
    fault_reply,
    source_for,
)
from ..own.stored import MOST_CASES, KeptCase, checked_cases
from ..own.stress import Stress
from ..own.supply import TESTS, usual_tests
from ..own.tabulating import Tabulation
from .files import keep_safe, read_file, write_files
from .outcome import FAILS, FINE, Outcome
from .programs import limits_for, read_source, reported, workshop
from .table import as_json
from .verdict import as_text, indented, show_progress


def stress(arguments: Namespace) -> Outcome:
    """Test a solution against a brute force on generated inputs, and shrink the failure."""
    files = {SOLUTION: arguments.source, BRUTE: arguments.against, GENERATOR: arguments.generator}
    sources = {role: source_for(role, *read_source(name)) for role, name in files.items()}
    tests = (
        read_number(arguments.tests, TESTS) if arguments.tests else usual_tests(sources.values())
    )
    cases = checked_cases(_cases_in(Path(arguments.cases)) if arguments.cases else [])
    work = Stress(
        read_number(arguments.seed, SEED), tests, read_comparison(arguments.compare), cases
    )
    if arguments.save and arguments.save != "-":
        is_data = Path(arguments.save).suffix.lower() in (".in", ".txt", "")
        keep_safe(Path(arguments.save), lambda data: is_data or not re.search(rb"[^-\d\s]", data))

    def status() -> str:
        if work.checker.phase != "testing":
            return translate("check.shrinking", arguments.lang)
        counts = {"done": work.generated, "total": tests, "distinct": len(work.checker.outcomes)}
        return translate("own.testing", arguments.lang, **counts)

    with workshop() as folder, show_progress(status) as redraw:
        runners = {
            role: _runner(role, sources[role], files[role], folder, arguments) for role in files
        }
        drive(work.run, runners, redraw)
        find_line_of_crash(work.checker, runners[SOLUTION])
        work.fault = work.fault and _with_line(work.fault, runners[work.fault.program])
    solution = runners[SOLUTION]
    found = findings(work, sources, solution.standard if isinstance(solution, CompiledFile) else "")

    if fault := found["fault"]:
        text = _fault_as_text(fault, arguments.lang)
        error = InputError("own.not_judged", name=fault["program"])
        return Outcome(found if arguments.json else "", remark=text, error=error)
    if arguments.cases and found["input"] and work.ending != "case" and len(cases) < MOST_CASES:
        _keep(found["input"], Path(arguments.cases))
    text = as_text(found, arguments.lang, _counterexample(found, arguments.lang))
    return reported(
        found, text, found["input"], FINE if found["verdict"] == ACCEPTED else FAILS, arguments
    )


def tabulate(arguments: Namespace) -> Outcome:
    """Run a program over one or two ranges. Standard error says why a cell is empty or in doubt."""
    work = Tabulation(BRUTE, arguments.rows, arguments.columns, arguments.input)
    source = source_for(BRUTE, *read_source(arguments.source))

    def status() -> str:
        total = len(work.values.rows) * len(work.values.columns)
        return translate("own.filling", arguments.lang, done=work.done, total=total)

    with workshop() as folder, show_progress(status) as redraw:
        runner = _runner(BRUTE, source, arguments.source, folder, arguments)
        runners = {BRUTE: runner}
        if needs_watching(source):
            limits = _limits(BRUTE, source, arguments.source, arguments)
            (folder / WATCHED).mkdir()
            home = Path(arguments.source).absolute().parent
            runners[WATCHED] = Watched(source, runner, folder / WATCHED, limits, home)
        drive(work.run, runners, redraw)
        faults = [fault_reply(_with_line(fault, runner), source) for fault in work.faults.values()]
    values, doubts = work.values, doubt_replies(work.doubts, work.values)
    remarks = [_doubt_as_text(doubt, arguments.lang) for doubt in doubts]
    remark = "\n\n".join([*remarks, *(_fault_as_text(fault, arguments.lang) for fault in faults)])
    error = None if any(map(any, values.spelled())) else InputError("own.no_values")
    if arguments.json:
        document = {**as_json(values, bool(values.column_name)), "faults": faults, "doubts": doubts}
        return Outcome(document, remark=remark, error=error)
    return Outcome("" if error else export(values, arguments.format), remark=remark, error=error)


def _runner(role: str, source: Source, file: str, folder: Path, arguments: Namespace) -> Runner:
    (folder / role).mkdir()
    limits = _limits(role, source, file, arguments)
    return runner_for(source, folder / role, limits, Path(file).absolute().parent)


def _limits(role: str, source: Source, file: str, arguments: Namespace) -> Limits:
    """A limit that is asked for is that of the program named first on the command line."""
    limits = limits_for(arguments, source.language != "python", MEGABYTES)
    if role != SOLUTION and (file != arguments.source or not arguments.time_limit):
        limits = Limits(PATIENCE * max(limits.seconds, 1), max(limits.megabytes, MEGABYTES))
    return limits


def _with_line(fault: Fault, runner: Runner) -> Fault:
    run = fault.run
    if fault.kind != RUNTIME_ERROR or not isinstance(run, Run) or run.line or run.hazards:
        return fault
    return fault._replace(run=run._replace(line=runner.find_line(fault.input, fault.seed)))


def _cases_in(folder: Path) -> list[KeptCase]:
    def text(file: Path) -> str:
        return decode(read_file(str(file)))

    cases: list[KeptCase] = []
    for file in sorted(folder.glob("*.in"))[: MOST_CASES + 1]:
        outputs = [each for end in (".out", ".ans") if (each := file.with_suffix(end)).is_file()]
        cases.append({"input": text(file), "output": text(outputs[0]) if outputs else ""})
    return cases


def _keep(text: str, folder: Path) -> None:
    names = (folder / f"found{number}.in" for number in count(1))
    write_files({next(name for name in names if not name.exists()): text.encode()})


def _counterexample(found: Findings, language: str) -> list[str] | None:
    if found["input"] is None:
        return None

    def excerpt(key: str, part: Excerpt) -> str:
        title = translate(key, language, line=part["line"], column=part["column"])
        return f"{title}\n" + indented(f"{part['before']}»{part['marked']}«{part['after']}")

    title = translate("own.smallest" if found["minimal"] else "check.some_input", language)
    parts = [f"{title}\n{indented(found['input'])}"]
    if difference := found["difference"]:
        parts.append(excerpt("own.expected", difference["expected"]))
        parts.append(excerpt("own.actual", difference["actual"]))
    else:
        parts.append(
            f"{translate('check.expected', language)}\n{indented(found['expected'] or '')}"
        )
    return parts


def _doubt_as_text(doubt: DoubtReply, language: str) -> str:
    return "\n".join(in_language(each, language) for each in (doubt["where"], doubt["reason"]))


def _fault_as_text(fault: FaultReply, language: str) -> str:
    lines = [in_language(each, language) for each in (fault["headline"], *fault["remarks"])]
    if fault["detail"]:
        lines.append(indented(fault["detail"]))
    for key, text in (("own.its_input", fault["input"]), ("own.its_output", fault["output"])):
        if text:
            lines += (translate(key, language), indented(text))
    return "\n".join(lines)
