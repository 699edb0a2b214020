"""Links into the page, in format 1. The page's state/link.ts describes it, and reads them."""

import base64
import json
import zlib
from collections.abc import Mapping

from ..problem.files import language_named
from ..programs.source import prepared
from .exam import Paper
from .roll import Entry

LONGEST_INPUT = 30_000
"""A longer counterexample is left out, or no chat app or spreadsheet would take the link."""


def link(route: str, fields: Mapping[str, str]) -> str:
    """The fragment that opens `route`, such as "fill/check", with these fields."""
    data = b"".join(part.encode(errors="replace") + b"\xff" for f in fields.items() for part in f)
    text = base64.b64encode(zlib.compress(data)).decode().rstrip("=")
    body = f"{route}/v1" + text.replace("Z", "Za").replace("+", "Zb").replace("/", "Zc")
    check = 0x811C9DC5
    for byte in body.encode():
        check = (check ^ byte) * 0x01000193 % 2**32
    return f"#/{body}{check:08x}"


def student_link(paper: Paper, entry: Entry, text: str | None, expected: str | None) -> str:
    """Opens a student's code, with the input `text` that it fails on ready to run."""
    code, named = entry["source"], language_named(entry["file"])
    # The student will go on to paste other code, so the text decides wherever it can.
    language = named if named and named != prepared(code).language else ""
    if text and len(text) + len(expected or "") > LONGEST_INPUT:
        text = None
    if paper["puzzle"] != "own":
        trial = {"trial": text} if text else {}
        return link(f"{paper['puzzle']}/check", {"code": code, "language": language, **trial})
    cases = json.dumps([{"input": text, "output": expected}]) if text else ""
    own = {"solution": code, "solutionLanguage": language, "cases": cases}
    return link("own/stress", paper["fields"] | own)
