"""The checker that goes into a pack: the problem's own, or one that does its comparison."""

import re
from pathlib import Path
from string import Template
from typing import NamedTuple

from ...core.errors import quote
from ...core.messages import Translated, translated
from ..comparing import Comparison
from ..model import CHECKER, Code, Problem, Protocol
from .names import is_plain
from .pack import Files

TESTLIB = "testlib.h"
_SUFFIXES = {"cpp": "cpp", "c": "c", "python": "py"}
# A header of such a name could take the place of a test, the configuration or the checker.
_TAKEN = re.compile(r"(?i).*\.(?:in|out|ya?ml)|checker\.(?:cpp|c|py)")


class Checker(NamedTuple):
    """A source, its file's name, and the headers that came with it."""

    name: str
    text: str
    protocol: Protocol
    headers: Files

    def uses_testlib(self) -> bool:
        """Does it include testlib.h?"""
        return any(TESTLIB in text for text in (self.text, *self.headers.values()))

    def files(self, judge_has_testlib: bool, folder: str = "") -> Files:
        """All that it needs in order to compile."""
        files = {self.name: self.text, **self.headers}
        if self.uses_testlib() and TESTLIB not in files and not judge_has_testlib:
            files[TESTLIB] = (Path(__file__).parents[1] / TESTLIB).read_text("ascii")
        return {folder + name: text for name, text in files.items()}


def checker_for(problem: Problem, built_in: Comparison, notes: list[Translated]) -> Checker | None:
    """None if the judge's `built_in` comparison is all that the problem needs."""
    code = problem.programs.get(CHECKER)
    if code is None:
        if problem.comparison == built_in:
            return None
        return Checker("checker.cpp", comparing_source(problem.comparison), "testlib", {})
    headers = {}
    for name, text in sorted(code.headers.items()):
        if is_plain(name) and not _TAKEN.fullmatch(name):
            headers[name] = text
        else:
            notes.append(translated("packs.no_header", file=quote(name)))
    language = code.language or ("cpp" if re.search(r'#\s*include\s*[<"]', code.text) else "python")
    protocol = problem.protocol or _protocol_in(code, notes)
    return Checker(f"checker.{_SUFFIXES[language]}", code.text, protocol, headers)


def comparing_source(comparison: Comparison) -> str:
    """A testlib checker in C++11 that accepts just what the comparison does."""
    template = Template(Path(__file__).with_name("comparing.cpp.txt").read_text("ascii"))
    return template.substitute(
        spelled=comparison.spelled(),
        unit=comparison.unit,
        ignores_case=str(comparison.ignores_case).lower(),
        tolerance=f"{comparison.tolerance:e}" if comparison.tolerance else "",
    )


def note_words(checker: Checker, judge: str, notes: list[Translated]) -> None:
    """Hydro and Lemon ignore the exit status, which is all that a home-made checker may give."""
    if checker.protocol == "testlib" and not checker.uses_testlib():
        notes.append(translated("packs.checker_words", judge=judge))


def _protocol_in(code: Code, notes: list[Translated]) -> Protocol:
    """Nothing is run here, so a protocol that the source does not declare is a guess."""
    if "registerLemonChecker" in code.text:
        return "lemon"
    if "registerTestlibCmd" in code.text:
        return "testlib"
    protocol: Protocol = "lemon" if re.search(r"argv\s*\[\s*5\s*\]", code.text) else "testlib"
    notes.append(translated("packs.guessed_protocol", protocol=protocol))
    return protocol
