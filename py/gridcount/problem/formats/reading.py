"""Whatever is handed in as "the tests" -> a problem."""

from collections.abc import Iterable, Sequence
from itertools import islice

from ...core.errors import InputError, quote
from ...core.messages import Translated
from ..files import File, in_natural_order, is_zip, unpacked
from ..limits import MOST_BYTES_OF_TESTS, MOST_SETTINGS, MOST_STATEMENT, MOST_TEST_BYTES
from ..model import Problem
from . import companion, statement
from .assembling import of_pairs, with_named_subtasks
from .belonging import check_folders, check_one_problem
from .checkers import checkers_beside, refuse_interactor, with_checker_beside
from .handed import Handed
from .hydro import read_hydro
from .luogu import is_luogu, read_luogu
from .notes import listing, what_was_read
from .pairing import Pair, name_of, paired, shared_depth, without_scratch
from .settings import Setting, from_json, from_yaml
from .texts import quote_path, text_of

# Of two in one folder, Hydro reads the first. Windows hides the .txt that Notepad adds.
_SETTINGS = ("config.yaml", "config.yml", "config.yaml.txt", "config.yml.txt")
_FOREIGN_SETTINGS = (
    *("problem.conf", "problem.yaml", "problem.xml", "testdata.yaml", "data.yml", "init.yml"),
    *("config.ini", "config.json", "info.toml", ".cdf"),
)


def read_tests(files: Iterable[File], has_checker: bool = False, is_even: bool = False) -> Problem:
    """The problem in loose files, a folder, a zip, a statement, or a file of Companion's or CPH's.

    Only settings and a checker are read now: a test is read when its blob is. If the caller
    `has_checker` of its own, the problem comes with none, and none is asked for. If it
    `is_even`, only settings make subtasks, and names such as 1-2.in do not.
    """
    given = [file for file in files if file.path[-1]]
    # No test counts here, since it is not yet known which of them will be read.
    everything = [f for f in unpacked(given, lambda _: False, MOST_BYTES_OF_TESTS) if f.path[-1]]
    handed = Handed(_without_students(everything))
    # A zip that is still there could not be opened, and some of the tests may be in it.
    if broken := [file for file in handed.files if is_zip(file) and file in given]:
        raise InputError("problem.bad_zip", token=quote(broken[0].path[-1]))
    pairs = paired(handed.files)
    if settings := _settings_among(handed.files):
        problem = _with_settings(settings, pairs, handed, has_checker)
    elif pairs:
        problem = _without_settings(pairs, handed, has_checker, is_even)
    else:
        problem = _from_json(given, handed, has_checker) or _from_statement(handed)
        problem = with_checker_beside(problem, handed, has_checker)
    refuse_interactor(handed)
    unanswered = [quote(test.name) for test in problem.tests if test.answer is None]
    empty = [quote(test.name) for test in problem.tests if test.answer and not test.answer.size]
    notes = [
        *problem.notes,
        *listing("formats.no_answer", unanswered),
        *listing("formats.empty_answer", empty),
    ]
    return problem._replace(notes=notes + _left_over(everything, handed, has_checker))


def _without_students(files: Sequence[File]) -> list[File]:
    """In a whole contest, source/ lies beside data/, and holds what the students' runs left."""
    paths = [tuple(map(str.lower, file.path[:-1])) for file in files]
    contests = {path[: path.index("data")] for path in paths if "data" in path}
    return [
        file
        for file, path in zip(files, paths, strict=True)
        if "source" not in path or path[: path.index("source")] not in contests
    ]


def _settings_among(files: Sequence[File]) -> File | None:
    found = [file for name in _SETTINGS for file in files if file.path[-1].lower() == name]
    for other in found[1:]:
        if other.path[:-1] != found[0].path[:-1]:
            first, second = quote_path(found[0].path), quote_path(other.path)
            raise InputError("formats.two_settings", first=first, second=second)
    return found[0] if found else None


def _without_settings(
    pairs: Sequence[Pair], handed: Handed, has_checker: bool, is_even: bool = False
) -> Problem:
    pairs = without_scratch(pairs, handed.files)
    check_one_problem(pairs)
    problem = of_pairs(pairs, handed)
    if not is_even:
        problem = with_named_subtasks(problem, pairs)
    return with_checker_beside(problem, handed, has_checker)


def _with_settings(file: File, pairs: Sequence[Pair], handed: Handed, has_checker: bool) -> Problem:
    top = from_yaml(quote_path(file.path[-1:]), handed.text(file, MOST_SETTINGS))
    if not top.is_given():
        handed.used.remove(file)
        return _without_settings(pairs, handed, has_checker)
    folder = file.path[:-1]
    inside = [pair for pair in pairs if pair.input.path[: len(folder)] == folder]
    if inside:
        outside = without_scratch(pairs, handed.files)
        outside = [pair for pair in outside if pair.input.path[: len(folder)] != folder]
        check_folders([(folder, file.path), *((pair.folder, pair.input.path) for pair in outside)])
    if is_luogu(top):
        problem = read_luogu(top, folder, inside or pairs, handed)
        read = what_was_read(top.file, problem)
        # Luogu's settings never name the checker: it is the checker.cpp in the zip.
        problem = with_checker_beside(problem, handed, has_checker)
    else:
        found = without_scratch(inside or pairs, handed.files)
        problem = read_hydro(top, folder, found, handed, has_checker)
        read = what_was_read(top.file, problem)
    unlisted = [pair for pair in pairs if pair.input not in handed.used]
    handed.used.update(f for p in unlisted for f in (p.input, p.answer, p.beaten) if f)
    names = [quote_path(pair.input.path[len(folder) :] or pair.input.path) for pair in unlisted]
    notes = [read, *problem.notes, *listing("formats.unlisted", names, file=top.file)]
    return problem._replace(notes=notes)


def _from_json(given: Sequence[File], handed: Handed, has_checker: bool) -> Problem | None:
    # CPH hides its files behind a dot, which makes them look like clutter.
    hidden = [file for file in given if len(given) == 1 or file.path[-1].endswith(".prob")]
    found: list[tuple[File, Setting]] = []
    for file in dict.fromkeys([*handed.files, *hidden]):
        if file.path[-1].lower().endswith(companion.SUFFIXES) and len(found) < 2:
            top = from_json(quote_path(file.path[-1:]), handed.text(file, MOST_TEST_BYTES))
            if companion.holds_tests(top):
                found.append((file, top))
            else:
                handed.used.remove(file)
    if not found:
        return None
    if len(found) > 1:
        first, second = (quote_path(file.path) for file, _ in found)
        raise InputError("formats.two_problems", first=first, second=second)
    return companion.read_companion(found[0][1], has_checker)


def _from_statement(handed: Handed) -> Problem:
    files = [file for file in handed.files if file.path[-1].lower().endswith(statement.SUFFIXES)]
    if len(files) == len(handed.files) == 1:
        # It can be meant as nothing else, so what is wrong with it is worth telling.
        text = handed.text(files[0], MOST_STATEMENT)
        return statement.as_problem(statement.read_statement(text), quote_path(files[0].path[-1:]))
    small = (file for file in files if file.size <= MOST_STATEMENT)
    found = [*islice((file for file in small if _has_samples(file)), 2)]
    if not found:
        raise InputError("formats.no_tests")
    if len(found) > 1:
        first, second = (quote_path(file.path) for file in found)
        raise InputError("formats.two_problems", first=first, second=second)
    handed.used.update(found)
    return _from_statement(Handed(found))


def _has_samples(file: File) -> bool:
    try:
        return bool(statement.read_statement(text_of(file)).samples)
    except InputError:
        return False


def _left_over(files: Sequence[File], handed: Handed, has_checker: bool) -> list[Translated]:
    """Notes that between them account for every file that was not used."""
    depth = shared_depth([file.path[:-1] for file in files])
    replaced = checkers_beside(handed) if has_checker else []
    kept = set(handed.files)

    def note_on(file: File) -> str:
        name = name_of(file) if file in kept else None
        if file in replaced:
            return "formats.replaced_checker"
        if file.path[-1].lower().endswith(_FOREIGN_SETTINGS):
            return "formats.foreign_settings"
        if name and name.role in ("ans", "out") and name.key() not in inputs:
            return "formats.no_input"
        return "formats.passed_over"

    inputs = {name.key() for file in kept if (name := name_of(file)) and name.role == "in"}
    names: dict[str, list[str]] = {}
    for file in sorted(
        set(files) - handed.used, key=lambda f: (in_natural_order(f.shown()), f.path)
    ):
        names.setdefault(note_on(file), []).append(quote_path(file.path[depth:]))
    return [note for key in sorted(names) for note in listing(key, names[key])]
