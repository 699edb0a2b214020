"""Links into the page, in format 1. The page's state/link.ts describes it, and reads them."""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import cast

from ..core.errors import InputError
from ..core.messages import translated
from ..core.shapes import test_for
from ..problem.files import language_named
from ..problem.model import GENERATOR
from ..problem.stored import parsed
from ..programs.source import prepared
from .marks import score_text
from .records import Entry, Mark, Paper, Returned

LONGEST = 30_000
"""Of a counterexample, and of a link with one. No chat app or spreadsheet would take more."""
_VERSION = 1


def link(route: str, fields: Mapping[str, str]) -> str:
    """The fragment that opens `route`, such as "fill/check", with these fields."""
    data = b"".join(part.encode(errors="replace") + b"\xff" for f in fields.items() for part in f)
    text = base64.b64encode(zlib.compress(data)).decode().rstrip("=")
    body = f"{route}/v1" + text.replace("Z", "Za").replace("+", "Zb").replace("/", "Zc")
    check = 0x811C9DC5
    for byte in body.encode():
        check = (check ^ byte) * 0x01000193 % 2**32
    return f"#/{body}{check:08x}"


def with_link(
    mark: Mark, paper: Paper, entry: Entry, text: str | None, expected: str | None
) -> Mark:
    """The mark, with a link that opens on it, and has the input `text` that fails ready to run."""
    if text and len(text) + len(expected or "") <= LONGEST:
        whole = _student_link(mark, paper, entry, text, expected)
        if len(whole) <= LONGEST:
            return mark | {"link": whole}
    if text:
        remarks = [*mark["remarks"], translated("grade.too_long_for_link")]
        mark = mark | {"needs_file": True, "remarks": remarks}
    return mark | {"link": _student_link(mark, paper, entry, "", None)}


def read_returned(text: str) -> Returned:
    """The field `returned`. Anyone can make a link, so nothing about it is taken on trust."""
    found = parsed(text, "grade.bad_verdict")
    if not test_for(Returned)(found) or found["version"] != _VERSION:
        raise InputError("grade.bad_verdict")
    return cast("Returned", found)


def _student_link(mark: Mark, paper: Paper, entry: Entry, text: str, expected: str | None) -> str:
    code, named = entry["source"], language_named(entry["file"])
    # The student will go on to paste other code, so the text decides wherever it can.
    language = named if named and named != prepared(code).language else ""
    both = {"trial": text, "returned": json.dumps(_returned(mark, paper), ensure_ascii=False)}
    if paper["puzzle"] != "own":
        return link(f"{paper['puzzle']}/check", {"code": code, "language": language, **both})
    cases = json.dumps([{"input": text, "output": expected}]) if text else ""
    own = {"solution": code, "solutionLanguage": language, "cases": cases}
    tab = "stress" if paper["fields"].get(GENERATOR) else "judge"
    return link(f"own/{tab}", paper["fields"] | own | both)


def _returned(mark: Mark, paper: Paper) -> Returned:
    return {
        "version": _VERSION,
        "title": paper["title"],
        "verdict": mark["verdict"],
        "headline": mark["headline"],
        "score_text": score_text(mark),
        "total": 100 if paper["total"] is None else paper["total"],
        # Any other test is known to the student only by its input.
        "test": mark["test"] if mark["test"] in paper["tests"] else None,
        "input": mark["input"],
        "expected": mark["expected"],
        "actual": mark["actual"],
        "detail": mark["detail"],
        "remarks": mark["remarks"],
    }
