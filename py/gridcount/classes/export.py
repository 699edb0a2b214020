"""The files that a coach takes away: the sheet in each of its forms, and a zip for each student."""

import re
from collections.abc import Callable, Iterator, Mapping

from .archives import is_our_zip, zipped
from .exam import Exam
from .marking import every_test
from .printed import as_html, is_our_page, students_page, title_of
from .sheet import Row, Sheet
from .table import as_csv, is_our_csv
from .workbook import as_xlsx

FORMS: dict[str, Callable[[Sheet, str, str], bytes]] = {
    "csv": as_csv,
    "xlsx": as_xlsx,
    "html": as_html,
}
"""Each takes the sheet, the language, and the address of the page that links are to open."""

_LONGEST_NAME = 60


def is_export(data: bytes) -> bool:
    """Does a file start as one of ours does, so that it may be replaced?"""
    return is_our_csv(data) or is_our_page(data) or is_our_zip(data)


def file_name_of(sheet: Sheet, language: str, form: str) -> str:
    """With the contest's name and its date."""
    short = sheet | {"title": sheet["title"][:_LONGEST_NAME]}
    return f"{_safe(title_of(short, language))}.{form}"


def handout_names(sheet: Sheet) -> dict[str, str]:
    """The name of each student's zip. No two are the same, even where case does not count."""
    taken: dict[str, tuple[str, str]] = {}
    for row in sheet["students"]:
        name = stem = _safe(row["name"][:_LONGEST_NAME])
        copies = 1
        while name.lower() in taken:
            copies += 1
            name = f"{stem} ({copies})"
        taken[name.lower()] = row["name"], f"{name}.zip"
    return dict(taken.values())


def handout_for(
    row: Row, sheet: Sheet, exams: Mapping[str, Exam], language: str, site: str
) -> bytes:
    """A student's findings, and for each problem the shortest test that they fail, whole."""

    def files() -> Iterator[tuple[str, bytes]]:
        yield "report.html", students_page(sheet, row, language, site)
        for name, cell in row["problems"].items():
            tests = every_test(exams[name]) if cell["test"] and name in exams else ()
            for test in (each for each in tests if each.name == cell["test"]):
                stem = f"{_safe(name)}/{_safe(exams[name].problem.files or name)}"
                yield f"{stem}.in", test.input.read().encode()
                if test.answer:
                    yield f"{stem}.ans", test.answer.read().encode()

    return zipped(files())


def _safe(name: str) -> str:
    """As every system can save it."""
    return re.sub(r'[\x00-\x1f\x7f/\\:*?"<>|]|^[. ]|[. ]$', "_", name) or "_"
