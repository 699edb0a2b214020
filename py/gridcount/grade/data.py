"""A coach's own tests: `.in` files, each with its `.out` or `.ans`."""

from collections.abc import Iterable
from typing import TypedDict

from ..check.run import MOST_OUTPUT
from ..core.errors import InputError, quote
from ..core.reader import MOST_BYTES, decode
from .files import Allowance, File, in_natural_order, is_test

MOST_TESTS = 100


class GivenTest(TypedDict):
    """One test, by the name of its files."""

    name: str
    input: str
    output: str


def read_tests(files: Iterable[File]) -> list[GivenTest]:
    """The tests in order of name. An `.ans` is taken over an `.out`, which a run may have left."""
    found = {file.shown().lower(): file for file in Allowance(is_test).unpacked(files)}
    pairs = []
    for path in sorted((path for path in found if path.endswith(".in")), key=in_natural_order):
        answer = found.get(f"{path[:-3]}.ans") or found.get(f"{path[:-3]}.out")
        if answer is None:
            raise InputError("grade.no_answer", file=quote(found[path].path[-1]))
        if answer.size > MOST_OUTPUT:
            raise InputError(
                "grade.long_answer", file=quote(answer.path[-1]), most=MOST_OUTPUT >> 20
            )
        pairs.append((found[path], answer))
    if not pairs:
        raise InputError("grade.no_tests")
    if len(pairs) > MOST_TESTS or sum(a.size + b.size for a, b in pairs) > MOST_BYTES:
        raise InputError("grade.many_tests", most=MOST_TESTS, megabytes=MOST_BYTES >> 20)
    # Lemon's data holds a folder for each problem, and a student's one program answers only one.
    folders = sorted({given.path[:-1] for given, _ in pairs})
    tasks = {given.stem().rstrip("0123456789-_") for given, _ in pairs}
    if len(folders) > 1 and len(tasks) > 1:
        first, second = (quote("/".join(folder[-2:])) for folder in folders[:2])
        raise InputError("grade.two_problems", first=first, second=second)
    return [
        {"name": given.stem(), "input": _text(given), "output": _text(answer)}
        for given, answer in pairs
    ]


def _text(file: File) -> str:
    data = file.read()
    try:
        text = decode(data) if data else ""
    except InputError:
        raise InputError("grade.test_not_text", file=quote(file.path[-1])) from None
    return (
        text.removeprefix("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    )
