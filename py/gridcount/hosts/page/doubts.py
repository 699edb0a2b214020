"""Where the browser differs from a judge, so that a failure may not be the program's."""

import re
import sys

from ...programs.cpp.diagnostics import first_error
from ...programs.cpp.dialect import without_comments
from ...programs.results import RUNTIME_ERROR, TIME_LIMIT, CompileError
from ...programs.source import Source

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
    if re.search(_ONLY_IN_GCC, first) or re.search(_WITHIN_THE_LIBRARY, error.detail, re.MULTILINE):
        return "feature"
    return "long" if "no matching function" in first and Doubts(source).has_long else ""


class Doubts:
    """What in one source may make its runs go otherwise here."""

    def __init__(self, source: Source) -> None:
        self.is_compiled = source.is_compiled()
        code = without_comments(source.text, literals=False) if self.is_compiled else ""
        types = (found.split() for found in re.findall(_TYPE_WORDS, code))
        has_long = any(words.count("long") == 1 and "double" not in words for words in types)
        self.has_long = has_long or bool(re.search(_OTHERWISE_32_BITS, code))
        self._minds_the_word = not self.is_compiled and bool(re.search(_MAXSIZE, source.text))
        self._catches = bool(re.search(r"\bcatch\b", code))
        self._has_long_double = bool(re.search(r"\blong\s+double\b", code))

    def about_run(self, fault: str, detail: str, overflowed_the_stack: bool) -> str:
        """The end of a message key, or "" if a failure is surely the program's."""
        if overflowed_the_stack:
            return "stack" if self.is_compiled else "python_stack"
        if not self.is_compiled:
            return self._about_python(detail)
        if fault == RUNTIME_ERROR and self._catches:
            return "catch"
        if fault == TIME_LIMIT and self._has_long_double:
            return "long_double"
        return "long" if self.has_long else ""

    def _about_python(self, detail: str) -> str:
        missing = re.match(_MISSING_MODULE, detail)
        if missing and (missing[1] or missing[2]) in sys.stdlib_module_names:
            return "module"
        return "word" if self._minds_the_word or re.match(_PAST_A_WORD, detail) else ""
