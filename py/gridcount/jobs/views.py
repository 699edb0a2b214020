"""What the tabs of a visitor's problem ask for. It comes as its fields, and its tests' files."""

from contextlib import suppress
from typing import TypedDict

from ..core.errors import InputError
from ..core.messages import Translated
from ..core.reader import read_number
from ..core.views import Decoded
from ..problem import stored
from ..problem.blob import Blob, both_ends
from ..problem.comparing import Comparison
from ..problem.files import Dropped, listed
from ..problem.formats.reading import read_tests
from ..problem.limits import PACK_TESTS, STRESS_TESTS
from ..problem.model import BRUTE, CHECKER, GENERATOR, SOLUTION, Problem, Test
from ..problem.packs import FORMATS, written
from ..programs.asks import Job, Work
from .check.trial import Trial, Tried
from .faults import FaultError, FaultReply, fault_reply
from .judge import Judge, require_code
from .packing import USUAL_TESTS, Packing
from .puzzles import read_seed
from .stress.findings import Findings, findings
from .stress.full_size import large_input, plan_for
from .stress.stress import Stress
from .stress.supply import Supply
from .testing import Judged, Testing

_COMMAND = "gridcount judge a.cpp tests"
_EXAMPLES = 3


class GivenTest(TypedDict):
    """`size` is in bytes, of its input and its answer."""

    name: str
    size: int


class GivenTests(TypedDict):
    """What some files hold. `fields` are the settings that they state."""

    name: str
    tests: list[GivenTest]
    fields: dict[str, str]
    notes: list[Translated]


class Packed(TypedDict):
    """How far a pack has got. `notes` say what its format cannot carry."""

    done: int
    total: int
    faults: list[FaultReply]
    pack: bytes | None
    notes: list[Translated]


class Examples(TypedDict):
    """A few of the generator's inputs."""

    inputs: list[str]
    fault: FaultReply | None


class Remade(TypedDict):
    """An input, once the generator has made it again."""

    data: bytes


class ProblemFields(TypedDict):
    """A problem, as the page's fields."""

    fields: dict[str, str]


def problem_in(fields: dict[str, str], files: list[Dropped]) -> Problem:
    """The fields have the last word."""
    return stored.problem_from(fields, _given(fields, files) if files else Problem())


def tests(fields: dict[str, str], files: list[Dropped]) -> GivenTests:
    """What is in the files. Of the fields, only whether there is a checker matters."""
    given = _given(fields, files)
    return {
        "name": given.name,
        "tests": [
            {"name": each.name, "size": each.input.size + (each.answer.size if each.answer else 0)}
            for each in given.tests
        ],
        "fields": stored.settings_of(given),
        "notes": list(given.notes),
    }


def judge(fields: dict[str, str], files: list[Dropped]) -> Work[Judged]:
    """Run the solution on the cases and on the tests in the files."""
    work = Testing(problem_in(fields, files))
    return Work(work.run(), work.standing)


def trial(fields: dict[str, str], files: list[Dropped]) -> Work[Tried]:
    """Run the solution once, on the field `trial`. A test or the brute force may answer it."""
    problem, text = problem_in(fields, files), fields.get("trial", "")
    require_code(problem, SOLUTION)
    given = text and stored.as_typed(text)
    alike = (each for each in problem.tests if each.input.size <= 2 * len(given.encode()) + 4)
    same = (each.answer for each in alike if not Comparison().difference(given, each.input.read()))
    test = Test("", Blob.of(given), next(filter(None, same), None))
    roles = [SOLUTION, BRUTE] if BRUTE in problem.programs and not test.answer else [SOLUTION]
    work = Trial(Judge(problem._replace(tests=[test], subtasks=()), roles), test, _COMMAND)
    return Work(work.run(), work.standing)


def stress(fields: dict[str, str], files: list[Dropped]) -> Work[Findings]:
    """A stress test. The cases run first, and the files give only their settings."""
    problem = problem_in(fields, files)._replace(tests=stored.problem_from(fields).tests)
    how_many = fields.get("tests", "").strip()
    seed = read_seed(fields.get("seed", ""))
    work = Stress(problem, seed, read_number(how_many, STRESS_TESTS) if how_many else None)
    return Work(work.run(), lambda: findings(work))


def large(fields: dict[str, str], name: str, key: str) -> Work[Remade]:
    """The input of a stress test's run at full size, from the `name` and the `key` in its row."""
    problem = stored.problem_from(fields | {CHECKER: ""})
    require_code(problem, GENERATOR)
    judge, generator = Judge(problem, [GENERATOR]), problem.programs[GENERATOR]
    plan = {str(place): each for place, each in enumerate(plan_for(generator))}
    if name not in plan:
        raise InputError("large.not_the_same")
    supply = Supply(judge.programs[GENERATOR], read_seed(fields.get("seed", "")))
    remade: Remade = {"data": b""}

    def run() -> Job[None]:
        text = ""
        with suppress(FaultError):
            yield from judge.build()
            text = yield from large_input(supply, generator, plan[name])
        if Blob.of(text).key != key:
            raise InputError("large.not_the_same")
        remade["data"] = text.encode()

    return Work(run(), lambda: remade)


def pack(fields: dict[str, str], files: list[Dropped]) -> Work[Packed]:
    """A pack in the format `packFormat`: of the tests in the files, or else of generated ones."""
    form, how_many = fields.get("packFormat") or "plain", fields.get("packTests", "").strip()
    if form not in FORMATS:
        raise InputError("bad_request", detail="packFormat")
    wanted = read_number(how_many, PACK_TESTS) if how_many else USUAL_TESTS
    work = Packing(problem_in(fields, files), read_seed(fields.get("seed", "")), wanted)
    packed: Packed = {"done": 0, "total": work.wanted, "faults": [], "pack": None, "notes": []}

    def run() -> Job[None]:
        yield from work.run()
        if work.fault:
            packed["faults"].append(fault_reply(work.fault))
        else:
            made = written(form, work.problem())
            packed["pack"], packed["notes"] = made.as_one_file(), [*made.notes, *work.notes]

    return Work(run(), lambda: packed | {"done": len(work.tests)})


def examples(fields: dict[str, str]) -> Work[Examples]:
    """What the generator makes, with no other program."""
    problem = stored.problem_from(fields)
    require_code(problem, GENERATOR)
    alone = Judge(Problem(programs={GENERATOR: problem.programs[GENERATOR]}), [GENERATOR])
    supply = Supply(alone.programs[GENERATOR], read_seed(fields.get("seed", "")))
    shown: Examples = {"inputs": [], "fault": None}

    def run() -> Job[None]:
        recipes = [supply.recipe(number, leaning=False) for number in range(_EXAMPLES)]
        try:
            yield from alone.build()
            inputs = filter(None, (yield from supply.make(recipes)))
            shown["inputs"] = [both_ends(made.text) for made in inputs]
        except FaultError as error:
            shown["fault"] = fault_reply(error.fault)

    return Work(run(), lambda: shown)


def write_problem(fields: dict[str, str]) -> Decoded:
    """The problem as a file's text."""
    return {"text": stored.problem_text(fields)}


def read_problem(text: str) -> ProblemFields:
    """The problem in a file's text."""
    return {"fields": stored.read_problem(text)}


def _given(fields: dict[str, str], files: list[Dropped]) -> Problem:
    """The checker among the files is read if it can be, for the sake of what lies beside it."""
    try:
        return read_tests(listed(files))
    except InputError:
        if not fields.get(CHECKER, "").strip():
            raise
        return read_tests(listed(files), has_checker=True)
