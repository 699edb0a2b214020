"""What the page's runners report, read as a judge would, with doubt where the browser differs."""

import re
import sys
from typing import TypedDict

from ...core.errors import InputError
from ..cpp.diagnostics import compile_error, first_error
from ..cpp.dialect import without_comments
from ..cpp.hazards import reported
from ..run import FAULTS, RUNTIME_ERROR, TIME_LIMIT, CompileError, Run, both_ends
from ..source import Source

# What GCC has and the page's compiler lacks, as it shows in the first error.
_ONLY_IN_GCC = (
    r"'(?:ext|bits|tr[12]|sys|debug|parallel)/.*' file not found|intrin\.h|[sS]etjmp|mmap"
    r"|'_[_A-Z]\w*'|__float128|\b(?:asm|thread|mutex|filesystem)\b|undefined symbol: _[_A-Z]"
    r"|variable-sized object|variable length array|must be initialized by a constant expression"
)
# The two libraries ask different things of a program, except that what is compared has an operator.
_WITHIN_THE_LIBRARY = r"(?s)\A(?:(?!error:).)*^/usr/include/\S* error: (?!invalid operands)"
_TYPE_WORDS = r"(?:\b(?:long|unsigned|signed|int|double|const)\b\s*)+"
# A suffix L, a builtin that takes a long, or a size_t that is more than a loop's counter.
_OTHERWISE_32_BITS = (
    r"\b\d+[uU]?[lL]\b|\b__builtin_[a-z]*[^l]l\b|(?<!for \()(?<!for\()(?<!::)\b(?:std::)?size_t\b"
)
_OVERFLOW = "StackOverflow"
# The page has only a part of the last three.
_MISSING_MODULE = (
    r"ModuleNotFoundError: (?:No module named|The module) '(\w+)"
    r"|(?:Attribute|Import)Error: .*(?:module|from) '(resource|signal|asyncio)'"
)
_MAXSIZE = r"\bsys\.maxsize\b|\bfrom sys import .*\bmaxsize\b"
_PAST_A_WORD = "OverflowError: .*(?:C ssize_t|C long)"


class PageBuild(TypedDict):
    """`errors` has the messages of each attempt, if all failed. Python gives its own `line`."""

    standard: str
    errors: list[str]
    line: int
    crashed: bool
    staticMegabytes: int


class PageRun(TypedDict):
    """`output` and `errors` are the standard streams, and `files` those that it wrote."""

    output: str
    errors: str
    files: dict[str, str]
    fault: str
    detail: str
    line: int
    milliseconds: int
    megabytes: int


def failure_of(build: PageBuild, source: Source) -> CompileError | None:
    """Why there is no program, if there is none."""
    if not build["errors"]:
        # WebAssembly links without `main`, and fails only when run. A macro may spell it in parts.
        lacks_main = source.language != "python" and not re.search(
            r"\bmain\b|##", without_comments(source.text, literals=False)
        )
        return CompileError("error: undefined reference to 'main'") if lacks_main else None
    if source.language == "python":
        return CompileError(build["errors"][0], build["line"])
    error = compile_error(build["errors"])
    first = first_error(error.detail).partition("; did you mean")[0]
    doubts = {
        "compiler": build["crashed"],
        "feature": re.search(_ONLY_IN_GCC, first)
        or re.search(_WITHIN_THE_LIBRARY, error.detail, re.MULTILINE),
        "long": "no matching function" in first and Reading(source).has_long,
    }
    return error._replace(doubt=next(filter(doubts.get, doubts), ""))


class Reading:
    """Reads the runs of one source, or of its watched program."""

    def __init__(self, source: Source, is_watched: bool = False) -> None:
        self._is_watched = is_watched
        self._is_compiled = source.language != "python"
        code = without_comments(source.text, literals=False) if self._is_compiled else ""
        types = (found.split() for found in re.findall(_TYPE_WORDS, code))
        has_long = any(words.count("long") == 1 and "double" not in words for words in types)
        self.has_long = has_long or bool(re.search(_OTHERWISE_32_BITS, code))
        self._minds_the_word = not self._is_compiled and bool(re.search(_MAXSIZE, source.text))
        self._catches = bool(re.search(r"\bcatch\b", code))
        self._has_long_double = bool(re.search(r"\blong\s+double\b", code))

    def run(self, given: PageRun) -> Run:
        """The run as the checker takes it."""
        fault, detail = given["fault"], given["detail"]
        if fault not in ("", *FAULTS) or not 0 <= given["milliseconds"] < 10**9:
            raise InputError("bad_request", detail="run")
        errors, hazards = reported(given["errors"])
        if self.has_long and not self._is_watched:
            hazards = tuple(each for each in hazards if each.kind not in ("overflow", "shift"))
        doubt = self._doubt(fault, detail) if self._is_compiled else self._python_doubt(detail)
        errors = both_ends(errors)
        if detail == _OVERFLOW:
            detail = ""
        elif self._is_compiled and fault == RUNTIME_ERROR:
            detail = f"{errors.strip()}\n{detail}".strip()
        output, line, seconds = given["output"], given["line"], given["milliseconds"] / 1000
        run = Run(output, fault, detail, line, seconds, errors, hazards, doubt, given["files"])
        return run._replace(megabytes=given["megabytes"])

    def _python_doubt(self, detail: str) -> str:
        if detail == _OVERFLOW:
            return "python_stack"
        missing = re.match(_MISSING_MODULE, detail)
        if missing and (missing[1] or missing[2]) in sys.stdlib_module_names:
            return "module"
        return "word" if self._minds_the_word or re.match(_PAST_A_WORD, detail) else ""

    def _doubt(self, fault: str, detail: str) -> str:
        if detail == _OVERFLOW:
            return "stack"
        if fault == RUNTIME_ERROR and self._catches:
            return "catch"
        if fault == TIME_LIMIT and self._has_long_double:
            return "long_double"
        return "long" if self.has_long else ""
