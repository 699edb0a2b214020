"""A visitor's problem as the page keeps it: fields of text. Every release must read these.

problem file  {"format": "gridcount problem", "version": 1, "fields": {name: text}}
cases         [{"input": text, "output": text}], the field of that name
"""

import json
import shlex
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, TypedDict

from ..core.errors import InputError, quote
from ..core.reader import read_number
from .blob import Blob
from .comparing import Comparison, read_comparison
from .files import SUFFIXES
from .limits import MEMORY, MOST_ARGUMENTS, MOST_CASE, MOST_CASES, TIME, Limits
from .model import CHECKER, GENERATOR, PROFILES, ROLES, SHAPE, Code, Problem, Test
from .scoring import subtasks_of

FORMAT, VERSION = "gridcount problem", 1
_BLANKS = str.maketrans("\xa0\u2002\u2003\u2009\u202f\u3000", " " * 6, "\ufeff\u200b\u2060")
_QUOTES = str.maketrans("“”‘’", "\"\"''")


class WorkFields(TypedDict):
    """What a visitor writes."""

    name: str
    statement: str
    solution: str
    brute: str
    generator: str
    checker: str
    cases: str
    terms: str


class SettingFields(TypedDict):
    """The rest. An empty one has its usual value, or that of the tests' own settings."""

    solutionLanguage: str
    bruteLanguage: str
    generatorLanguage: str
    generatorArguments: str
    largeArguments: str
    checkerLanguage: str
    timeLimit: str
    memoryLimit: str
    compare: str
    profile: str
    fileName: str
    trial: str
    seed: str
    tests: str
    packTests: str
    packFormat: str
    tabulated: str
    rows: str
    columns: str
    template: str
    table: str
    tableOf: str
    """Tells whether `table` is still that of the program and the ranges."""
    across: str
    line: str
    lit: str
    first: str
    tableMod: str
    termsMod: str
    programMod: str


class KeptCase(TypedDict):
    """An input that is typed or was found. An empty `output` is left to the brute force."""

    input: str
    output: str


BLANK_FIELDS = dict.fromkeys((*WorkFields.__annotations__, *SettingFields.__annotations__), "") | {
    "seed": "1",
    "tabulated": "brute",
    "rows": "1..12",
    "line": "0",
    "first": "1",
}


def problem_from(fields: Mapping[str, str], given: Problem = Problem()) -> Problem:  # noqa: B008
    """The problem that was read from files, if any, under these fields. Its cases come first.

    Beside `given` tests, the cases are worth no points.
    """
    filled = {name: text for name, text in fields.items() if text.strip()}
    comparison = read_comparison(filled["compare"]) if "compare" in filled else given.comparison
    profile = filled.get("profile", given.profile.name)
    if profile not in PROFILES:
        raise InputError("problem.profile", token=quote(profile), choices=", ".join(PROFILES))
    programs = {**given.programs, **{r: _code(fields, r, given) for r in ROLES if r in filled}}
    is_own_checker = programs.get(CHECKER) != given.programs.get(CHECKER)
    cases = tests_from(read_cases(filled.get("cases", "[]")), comparison, CHECKER in programs)
    limited = with_limits(given, filled.get("timeLimit"), filled.get("memoryLimit"))
    return limited._replace(
        name=filled.get("name", given.name).strip(),
        profile=PROFILES[profile],
        files=file_name(filled.get("fileName", given.files)),
        comparison=comparison,
        protocol="" if is_own_checker else given.protocol,
        programs=programs,
        tests=[*cases, *limited.tests],
        subtasks=subtasks_of(given) if given.tests else (),
    )


def settings_of(problem: Problem) -> dict[str, str]:
    """The fields that say how the problem is judged, as far as it differs from a blank one."""
    limits, checker = problem.limits, problem.programs.get(CHECKER)
    fields = {
        "timeLimit": str(limits.milliseconds or ""),
        "memoryLimit": "" if limits.megabytes == Limits().megabytes else str(limits.megabytes),
        "compare": "" if problem.comparison == Comparison() else problem.comparison.spelled(),
        "profile": "" if problem.profile == Problem().profile else problem.profile.name,
        "fileName": problem.files,
        CHECKER: checker.text if checker else "",
        "checkerLanguage": (checker.language or "") if checker else "",
    }
    return {name: text for name, text in fields.items() if text}


def file_name(given: str) -> str:
    """`game`, whether it was typed so or as `game.cpp`."""
    name = given.strip().partition(".")[0]
    if not all(character.isalnum() or character in "-_" for character in name) or len(name) > 100:
        raise InputError("problem.file_name", token=quote(given))
    return name


def with_arguments(generator: Code, usual: str | None, large: str | None) -> Code:
    """The generator, with the arguments that were typed for small inputs and for full size."""
    return generator._replace(
        arguments=read_arguments(usual or ""), large_arguments=read_arguments(large or "")
    )


def read_arguments(typed: str) -> tuple[str, ...]:
    """Words as on a command line, where quotes keep blanks in one. A backslash is only itself."""
    plain = unicodedata.normalize("NFKC", typed).translate(_BLANKS).translate(_QUOTES)
    if len(plain) > MOST_ARGUMENTS:
        raise InputError("own.long_arguments", most=MOST_ARGUMENTS)
    reader = shlex.shlex(plain, posix=True)
    reader.whitespace_split, reader.commenters, reader.escape = True, "", ""
    with suppress(ValueError):
        words = tuple(reader)
        if all(word.isprintable() for word in words):
            return words
    raise InputError("own.bad_arguments", token=quote(typed))


def tests_from(cases: Iterable[KeptCase], comparison: Comparison, has_checker: bool) -> list[Test]:
    """The cases that are not blank, as a judge would give them. Each input comes once."""
    tests: dict[Blob, Test] = {}
    for number, case in enumerate(cases, 1):
        if number > MOST_CASES:
            raise InputError("own.many_cases", most=MOST_CASES)
        if max(len(case["input"]), len(case["output"])) > MOST_CASE:
            raise InputError("own.long_case", megabytes=MOST_CASE >> 20)
        text, output = as_typed(case["input"]), as_typed(case["output"])
        if not text.strip():
            continue
        test = Test(f"#{number}", Blob.of(text), Blob.of(output) if output.strip() else None)
        earlier = tests.setdefault(test.input, test)
        if not earlier.answer:
            tests[test.input] = earlier._replace(answer=test.answer)
        elif (
            test.answer and not has_checker and comparison.difference(output, earlier.answer.read())
        ):
            raise InputError("problem.two_answers", first=earlier.name, second=test.name)
    return list(tests.values())


def read_cases(field: str) -> list[KeptCase]:
    """The cases in the field of that name."""
    try:
        return [
            {"input": str(each["input"]), "output": str(each.get("output", ""))}
            for each in parsed(field, "own.not_a_problem")
        ]
    except (TypeError, KeyError):
        raise InputError("own.not_a_problem") from None


def problem_text(fields: Mapping[str, str]) -> str:
    """A problem as a file."""
    document = {"format": FORMAT, "version": VERSION, "fields": fields}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def read_problem(text: str) -> dict[str, str]:
    """The fields in a problem file."""
    match parsed(text, "own.not_a_problem"):
        case {"format": str(name), "version": int(version), "fields": dict(fields)} if (
            name == FORMAT
        ):
            if version > VERSION:
                raise InputError("own.newer_problem")
            if all(type(value) is str for value in fields.values()):
                return fields
    raise InputError("own.not_a_problem")


def parsed(text: str, error: str) -> Any:
    """The JSON in `text`, or else the error of that code."""
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise InputError(error) from None


def _code(fields: Mapping[str, str], role: str, given: Problem) -> Code:
    """A checker that came with the tests keeps what lay beside it, even once it is edited."""
    language = fields.get(f"{role}Language")
    code = given.programs.get(role, Code(""))
    if role == GENERATOR:
        code = with_arguments(code, fields.get("generatorArguments"), fields.get("largeArguments"))
    is_known = language in SUFFIXES.values() or (role, language) == (GENERATOR, SHAPE)
    return code._replace(text=fields[role], language=language if is_known else None)


def with_limits(problem: Problem, time: str | None, memory: str | None) -> Problem:
    """A limit that is changed holds for every test, even one that had its own."""
    changes = {}
    if time and (milliseconds := read_number(time, TIME)) != problem.limits.milliseconds:
        changes["milliseconds"] = milliseconds
    if memory and (megabytes := read_number(memory, MEMORY)) != problem.limits.megabytes:
        changes["megabytes"] = megabytes
    tests = [
        test._replace(limits=test.limits._replace(**changes)) if test.limits else test
        for test in problem.tests
    ]
    return problem._replace(limits=problem.limits._replace(**changes), tests=tests)


def as_typed(text: str) -> str:
    """Text from a web page has blanks of its own, which no program prints or reads as such."""
    plain = text.replace("\r\n", "\n").translate(_BLANKS)
    return plain.rstrip("\n") + "\n"
