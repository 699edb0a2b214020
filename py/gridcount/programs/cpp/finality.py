"""Whether a newer standard of C++ could mend a compile error. Where that is unsure, it could."""

import re

from ..results import CompileError
from .diagnostics import TOO_LARGE, first_error, undeclared_in
from .dialect import without_comments
from .includes import early_macro

_UNDER_ANY_STANDARD = re.compile(
    r"expected (?:['‘],['’] or )?['‘];['’]|expected initializer before|expected ['‘]\}['’]"
    r"|redefinition of|redeclaration of|conflicting declaration|as different kind of"
    r"|stray ['‘]|extended character|non-ASCII char|unexpected character|<U\+\w+>"
    r"|literal operator .*(?:\\U|[\uff01-\uff5e])"
    r"|missing terminating|without a previous ['‘]if|lvalue required|is not assignable"
    r"|for array subscript|array subscript is not|subscripted value is not"
    r"|No such file or directory|file not found"
)
# An older parser may say anything of these, or read other code altogether.
_NEWER_SYNTAX = re.compile(
    r"<=>|\.\.\.|\bu8'|\[\[|__cplusplus|__cpp_|__has_|__VA_OPT__|\busing\s+enum\b|\bexplicit\s*\("
    r"|\b(?:concept|requires|consteval|constinit|co_\w+|char8_t|noexcept|import|export)\b"
    r"|\bnamespace\s+(?!std\s*;)[\w:]+\s*;|\bnamespace\s+\w+\s*::|#\s*include\s*\""
)
# Most of the library's names have an underscore. Of the others, C++17 and C++20 added these.
_NEWER_NAMES = """
    any apply barrier beta betaf betal byte clamp conjunction copyable data destroy destructible
    disjunction empty endian erase execution expint expintf expintl filesystem format formatter gcd
    hermite hermitef hermitel identity incrementable integral invocable invoke jthread laguerre
    laguerref laguerrel latch launder lcm legendre legendref legendrel lerp mergeable midpoint
    monostate movable negation nostopstate nullopt numbers optional osyncstream permutable pmr
    popcount predicate projected ranges reduce regular relation rotl rotr sample semiregular size
    sortable span ssize swappable syncbuf u8streampos u8string variant vformat views visit
    wosyncstream wsyncbuf
"""
# And under a newer standard, a header may bring these with it unasked.
_BORROWED_NAMES = """
    abs array begin count copy end fill find function get getchar gettimeofday greater hash less max
    memcpy memset min move pair printf putchar puts read reverse scanf sleep sort string
    strlen swap tie tuple unique usleep vector write
"""
_LIBRARY_NAMES = frozenset(f"{_NEWER_NAMES} {_BORROWED_NAMES}".split())


def is_beyond_mending(error: CompileError, text: str) -> bool:
    """Is the first error in this source one under every newer standard too?"""
    if re.search(TOO_LARGE, error.detail) or early_macro(error, text):
        return True
    code, first = without_comments(text), first_error(error.detail)
    if not error.line or _NEWER_SYNTAX.search(code):
        return False
    if name := undeclared_in(first):
        # C++20 looks a function template up by its arguments.
        is_template = re.search(rf"\b{name}\s*<[^;()]*>\s*\(", code)
        return not ("_" in name or name in _LIBRARY_NAMES or is_template)
    if re.search(r"no matching function for call to ['‘](?:std::)?m(?:ax|in)\b", first):
        return "deduced conflicting types" in error.detail
    return bool(_UNDER_ANY_STANDARD.search(first))
