"""A visitor's problem as the page drives it: it makes each batch of runs, and reports back."""

import binascii
from collections.abc import Callable, Mapping
from typing import NamedTuple, NotRequired, TypedDict

from ..check.browser.plan import Plan, plan_for
from ..check.browser.results import PageBuild, PageRun, Reading, failure_of
from ..check.browser.watched import WatchPlan, watch_plan
from ..check.packs.formats import zipped
from ..check.problem import SOLUTION, Ask, Batches
from ..check.run import CompileError
from ..check.source import LANGUAGES, Source
from ..check.suite import read_seed
from ..core.errors import InputError
from ..core.integers import MODULUS
from ..core.reader import read_number
from ..core.views import Decoded
from ..explore.series import Tabulated, input_form, line_in, tabulated
from ..laws.guessing import search, sequence_of
from ..laws.telling import told
from . import stored
from .comparing import read_comparison
from .doubts import WATCHED, DoubtReply, doubt_replies, needs_watching
from .findings import Findings, findings
from .packing import PACK_TESTS, USUAL_PACK_TESTS, Packing
from .programs import MEGABYTES, PATIENCE, ROLES, FaultReply, fault_reply, source_for
from .stored import KeptCase
from .stress import Stress
from .supply import TESTS, usual_tests
from .tabulating import Tabulation


class Program(TypedDict):
    """A source in one of ROLES. With no `language`, the text decides."""

    role: str
    source: str
    language: str


class Built(Program):
    """A program that the page has tried to build."""

    build: PageBuild


class Answer(TypedDict):
    """The run made for the ask at `index` in the last batch."""

    index: int
    run: PageRun


class Standing(TypedDict):
    """How far a job has got. Each kind of job has one of the last three."""

    done: int
    total: int
    faults: list[FaultReply]
    findings: NotRequired[Findings]
    table: NotRequired[str]
    pack: NotRequired[str]


class Progress(TypedDict):
    """The next batch, or None at the end. Until then, `standing` comes only when it is wanted."""

    asks: list[Ask] | None
    standing: Standing | None


class OwnTable(Tabulated):
    """`reasons` says why a cell has no value, and is empty for one that was not reached."""

    reasons: list[list[str]]
    has_columns: bool
    doubts: list[DoubtReply]
    is_meant: bool


class Watching(WatchPlan):
    """A program that can only be exact is not watched."""

    is_needed: bool


class ProblemFields(TypedDict):
    """A problem, as the page's fields."""

    fields: dict[str, str]


class _Job(NamedTuple):
    batches: Batches[None]
    asks: list[Ask]
    readings: dict[str, Reading]
    standing: Callable[[], Standing]


_jobs: dict[str, _Job] = {}


def plan(program: Program) -> Plan:
    """How to build a program."""
    guessed = program["language"] not in LANGUAGES
    return plan_for(_source(program), "", guessed, MEGABYTES, _patience(program))


def watch(program: Program, standard: str = "", printed: str = "") -> Watching:
    """How to build the watched program, given what the compiler `printed` if it has been asked."""
    source = _source(program)
    if not needs_watching(source):
        return {"plan": None, "is_question": False, "is_needed": False}
    return {
        **watch_plan(source, standard, printed, MEGABYTES, _patience(program)),
        "is_needed": True,
    }


def stress(
    job: str,
    programs: list[Built],
    cases: list[KeptCase],
    seed: str = "",
    tests: str = "",
    compare: str = "",
) -> Progress:
    """Begin a stress test under the name `job`. With no programs, only check the rest."""
    sources = _sources(programs)
    how_many = read_number(tests, TESTS) if tests.strip() else usual_tests(sources.values())
    work = Stress(read_seed(seed), how_many, read_comparison(compare), stored.checked_cases(cases))
    standard = "".join(each["build"]["standard"] for each in programs if each["role"] == SOLUTION)

    def standing() -> Standing:
        found = findings(work, sources, standard)
        faults = [found["fault"]] if found["fault"] else []
        return {"done": work.generated, "total": work.tests, "faults": faults, "findings": found}

    has_samples = work.cases and all(case.output.strip() for case in work.cases)
    roles = {SOLUTION} if has_samples and len(sources) == 1 else set(ROLES)
    return _begin(job, programs, roles, work.run, standing)


def tabulate(
    job: str, programs: list[Built], rows: str = "", columns: str = "", template: str = ""
) -> Progress:
    """Begin tabulating a program, with its watched one if any. With none, only check the rest."""
    sources = _sources(programs)
    work = Tabulation(next(iter(sources), ""), rows, columns, template)

    def standing() -> Standing:
        return {
            "done": work.done,
            "total": len(work.values.rows) * len(work.values.columns),
            "faults": [fault_reply(each, sources[work.program]) for each in work.faults.values()],
            "table": stored.table_text(work),
        }

    return _begin(job, programs, {work.program} | (sources.keys() & {WATCHED}), work.run, standing)


def pack(
    job: str,
    programs: list[Built],
    cases: list[KeptCase],
    seed: str = "",
    tests: str = "",
    compare: str = "",
) -> Progress:
    """Begin making a test pack, which comes in base 64. With no programs, only check the rest."""
    sources = _sources(programs)
    how_many = read_number(tests, PACK_TESTS) if tests.strip() else USUAL_PACK_TESTS
    work = Packing(read_seed(seed), how_many, read_comparison(compare), stored.checked_cases(cases))

    def standing() -> Standing:
        faults = [fault_reply(work.fault, sources[work.fault.program])] if work.fault else []
        so_far: Standing = {"done": len(work.supply.right), "total": how_many, "faults": faults}
        if job not in _jobs and not faults:
            so_far["pack"] = binascii.b2a_base64(zipped(work.files()), newline=False).decode()
        return so_far

    return _begin(job, programs, set(ROLES) - {SOLUTION}, work.run, standing)


def step(job: str, answers: list[Answer], wants_standing: bool = False) -> Progress:
    """Report the runs that were asked for."""
    if job not in _jobs:
        raise InputError("check.unknown")
    batches, asks, readings, _ = _jobs[job]
    if not all(0 <= answer["index"] < len(asks) for answer in answers):
        raise InputError("bad_request", detail="answers")
    pairs = ((asks[answer["index"]], answer["run"]) for answer in answers)
    runs = {ask: readings[ask.program].run(run) for ask, run in pairs}
    # A program's runs may stop short, but only at one that failed.
    failed = set()
    for ask in asks:
        if ask not in runs and ask.program not in failed:
            raise InputError("bad_request", detail="answers")
        if ask in runs and runs[ask].fault:
            failed.add(ask.program)
    return _advance(job, lambda: batches.send(runs), wants_standing)


def standing(job: str) -> Progress:
    """How far a job has got, if it is still going."""
    return {"asks": None, "standing": _jobs[job].standing() if job in _jobs else None}


def drop(job: str) -> Progress:
    """Forget a job, and say how far it had got."""
    last = standing(job)
    _jobs.pop(job, None)
    return last


def table(
    text: str, across: bool = False, line: int = 0, mod: str = "", program_mod: str = ""
) -> OwnTable:
    """A stored table, and the law of one line. If there is a `mod`, the values are remainders."""
    values, template, cells, doubts, is_meant = stored.read_table(text)
    if is_meant:
        values = values._replace(doubtful=frozenset())
    known = read_number(mod, MODULUS) if mod.strip() else None
    values = values._replace(mod=known)
    chosen = line_in(values, across and bool(values.column_name), line)
    _, places, terms = values.along(chosen)
    guess = None
    if terms:
        sequence = sequence_of(terms, places[0], known)
        found = search(sequence, values.known_on(chosen))
        guess = told(found, sequence, input_form(values, chosen, template), program_mod)
    pairs = (zip(*rows, strict=True) for rows in zip(cells, values.cells, strict=True))
    reasons = [[cell if value is None else "" for cell, value in row] for row in pairs]
    return {
        **tabulated(values, chosen, guess),
        "reasons": reasons,
        "has_columns": bool(values.column_name),
        "doubts": doubt_replies(doubts, values),
        "is_meant": is_meant,
    }


def write_problem(fields: dict[str, str]) -> Decoded:
    """The problem as a file's text."""
    return {"text": stored.problem_text(fields)}


def read_problem(text: str) -> ProblemFields:
    """The problem in a file's text."""
    return {"fields": stored.read_problem(text)}


def _patience(program: Program) -> int:
    return 1 if program["role"] == SOLUTION else PATIENCE


def _source(program: Program) -> Source:
    if program["role"] not in (*ROLES, WATCHED):
        raise InputError("bad_request", detail="role")
    language = program["language"] if program["language"] in LANGUAGES else None
    return source_for(program["role"], program["source"], language)


def _sources(programs: list[Built]) -> dict[str, Source]:
    return {program["role"]: _source(program) for program in programs}


def _begin(
    job: str,
    programs: list[Built],
    roles: set[str],
    run: Callable[[Mapping[str, CompileError | None]], Batches[None]],
    standing: Callable[[], Standing],
) -> Progress:
    sources = _sources(programs)
    if sources.keys() != roles:
        return {"asks": None, "standing": None}
    batches = run(
        {each["role"]: failure_of(each["build"], sources[each["role"]]) for each in programs}
    )
    readings = {role: Reading(source, role == WATCHED) for role, source in sources.items()}
    _jobs[job] = _Job(batches, [], readings, standing)
    return _advance(job, lambda: next(batches), True)


def _advance(job: str, go_on: Callable[[], list[Ask]], wants_standing: bool) -> Progress:
    _, asks, _, standing = _jobs[job]
    try:
        asks[:] = go_on()
    except StopIteration:
        del _jobs[job]
        return {"asks": None, "standing": standing()}
    return {"asks": asks, "standing": standing() if wants_standing else None}
