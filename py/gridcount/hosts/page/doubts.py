"""Where the browser differs from a judge, so that a failure may not be the program's."""

import re
import sys

from ...programs.cpp.diagnostics import first_error
from ...programs.cpp.dialect import without_comments
from ...programs.results import TIME_LIMIT, CompileError
from ...programs.source import Source

# What GCC has and the page's compiler lacks, as it shows in the first error.
_ONLY_IN_GCC = (
    r"'(?:ext|bits|tr[12]|debug|parallel)/.*' file not found|intrin\.h|'_[_A-Z]\w*'|__float128"
    r"|\b(?:j?thread|mutex|filesystem|c?rope|trie)\b|must be initialized by a constant expression"
    r"|undefined symbol: (?:_[_A-Z]|std::|pthread_|sig|exec|(?:fork|kill|popen|setjmp|longjmp)$)"
)
_ONLY_IN_GCCS_CPP = r"variable-sized object|variable length array"
# Names that the page's headers may show where GCC's do not, and the headers with which both do.
_SHOWN_EARLIER = {
    "string plus minus less greater ios hash": "iostream|bits/",
    "exchange function optional shared_ptr unique_ptr make_tuple tie": "bits/",
    "string_view format": "string_view|format",
}
_ASSEMBLY = r"\basm\b|\bunknown register name\b"
# The two libraries ask different things of a program, except that what is compared has an operator.
_WITHIN_THE_LIBRARY = (
    r"(?ms)\A(?:(?!error:).)*^/usr/include/\S* error: (?!invalid operands|[^\n]*macro 'int')"
)
# The page has only a part of the last three.
_MISSING_MODULE = (
    r"ModuleNotFoundError: (?:No module named|The module) '(\w+)"
    r"|(?:Attribute|Import)Error: .*(?:module|from) '(resource|signal|asyncio)'"
)
_MAXSIZE = r"\bsys\.maxsize\b|\bfrom sys import .*\bmaxsize\b"
_PAST_A_WORD = "OverflowError: .*(?:C ssize_t|C long)"


def doubt_about_error(error: CompileError, source: Source) -> str:
    """The end of a message key, or "" if a judge would refuse the source too."""
    first = first_error(error.detail).partition("; did you mean")[0]
    if re.search(_ASSEMBLY, first) or "<inline asm>" in error.detail:
        return "assembly"
    is_lacking = re.search(_ONLY_IN_GCC, first) or re.search(_WITHIN_THE_LIBRARY, error.detail)
    if is_lacking or (source.language == "cpp" and re.search(_ONLY_IN_GCCS_CPP, first)):
        return "feature"
    clash = re.search(r"reference to '(\w+)' is ambiguous", first)
    return "name" if clash and _may_be_free_in_gcc(clash[1], source.text) else ""


def _may_be_free_in_gcc(name: str, text: str) -> bool:
    return any(
        name in names.split() and not re.search(f"<(?:{headers})", text)
        for names, headers in _SHOWN_EARLIER.items()
    )


class Doubts:
    """What in one source may make its runs go otherwise here. A `lasting` one spoils them all."""

    def __init__(self, source: Source, lasting: str = "") -> None:
        self.is_compiled, self._lasting = source.is_compiled(), lasting
        code = without_comments(source.text, literals=False) if self.is_compiled else ""
        self._minds_the_word = not self.is_compiled and bool(re.search(_MAXSIZE, source.text))
        self._has_long_double = bool(re.search(r"\blong\s+double\b", code))

    def about_run(self, fault: str, detail: str, overflowed_the_stack: bool) -> str:
        """The end of a message key, or "" if a failure is surely the program's."""
        if overflowed_the_stack:
            return "stack" if self.is_compiled else "python_stack"
        if not self.is_compiled:
            return self._about_python(detail)
        if fault == TIME_LIMIT and self._has_long_double:
            return "long_double"
        return self._lasting

    def _about_python(self, detail: str) -> str:
        missing = re.match(_MISSING_MODULE, detail)
        if missing and (missing[1] or missing[2]) in sys.stdlib_module_names:
            return "module"
        return "word" if self._minds_the_word or re.match(_PAST_A_WORD, detail) else ""
