"""Building a source with the page's compiler, or for its Python."""

import re

from ...programs.asks import Batches, Build
from ...programs.cpp import dialect, hazards
from ...programs.cpp.diagnostics import COMPILE_SECONDS, SLOW_COMPILE, compile_error
from ...programs.results import Built, CompileError
from ...programs.watch import clang
from .doubts import doubt_about_error
from .orders import Compile, Made, Order

# The page's bits/stdc++.h leaves these out, since they would double the time that it takes.
_RARE_HEADERS = (
    *("any", "charconv", "complex", "concepts", "expected", "format", "forward_list", "locale"),
    *("numbers", "optional", "ranges", "regex", "span", "valarray", "variant"),
)
_SIGNS = {
    "any": r"\bany\b",
    "charconv": "_chars",
    "concepts": "concept|requires|integral",
    "ranges": "ranges|views",
}
_NO_MATTER_OF_STANDARD = r"(?m)^wasm-ld: error|fatal error: .* file not found"
_PRECOMPILED = "gnu++14"
_MOST_MESSAGES = 20_000
_MOST_IR = 2**25
# All of a program's memory must have addresses of 32 bits, and its stack is set aside whole.
_MOST_STACK_MEGABYTES = 1024


def build(ask: Build, program: str) -> Batches[Order, Built]:
    """Make the program of that name."""
    source = ask.source
    made: Made
    if source.language == "python":
        [made] = yield [
            {"kind": "load", "program": program, "text": source.text, "prelude": source.prelude}
        ]
        if made["ending"] == "built":
            return Built(program)
        return Built(error=CompileError(made["messages"], made["line"]))
    if ask.kind == "sanitized":
        return Built()
    order = _order(ask, program)
    if ask.kind == "watched":
        question = [*order["flags"], *clang.ASK]
        [made] = yield [order | {"flags": question, "most_messages": _MOST_IR}]
        if not (code := clang.watched(made["messages"])):
            return Built()
        order = _order(ask._replace(kind="plain"), program)
        order |= {"language": "ll", "files": {"solution.ll": code}, "wants_every_header": False}
    if _is_like_every_header(order):
        [made] = yield [order | {"wants_every_header": True}]
        # A name of its own may clash with one from a header that it never asked for.
        if made["ending"] != "refused":
            return _built(ask, program, made)
    [made] = yield [order]
    return _built(ask, program, made)


def _order(ask: Build, program: str) -> Compile:
    source = ask.source
    code = dialect.without_comments(source.text)
    wants_every_header = "bits/stdc++.h" in code
    rare = [h for h in _RARE_HEADERS if wants_every_header and re.search(_SIGNS.get(h, h), code)]
    flags = [*dialect.FLAGS, *dialect.CLANG_FLAGS, "-I.", *(f"-D{name}" for name in ask.defines)]
    flags += (f"--include={header}" for header in rare)
    flags += ("-include", dialect.PRELUDE_NAME) if source.prelude else ()
    flags += () if ask.kind == "plain" else hazards.FRONT_END_CHECKS
    return {
        "kind": "compile",
        "program": program,
        "language": source.language,
        # Only GNU's dialect is precompiled, and it refuses nothing that the standard one takes.
        "standard": _PRECOMPILED if ask.standard == "c++14" else ask.standard,
        "title": dialect.name_of(ask.standard),
        "files": {
            **source.headers,
            f"solution.{source.language}": source.text,
            dialect.PRELUDE_NAME: source.prelude,
        },
        "flags": flags,
        "wants_every_header": wants_every_header,
        "megabytes": min(ask.megabytes, _MOST_STACK_MEGABYTES),
        "seconds": COMPILE_SECONDS,
        "most_messages": _MOST_MESSAGES,
    }


def _is_like_every_header(order: Compile) -> bool:
    """testlib.h includes most of the library, which is far quicker to read precompiled."""
    is_precompiled = order["standard"] == _PRECOMPILED and not order["wants_every_header"]
    return is_precompiled and '"testlib.h"' in order["files"].get("solution.cpp", "")


def _built(ask: Build, program: str, made: Made) -> Built:
    source, ending, messages = ask.source, made["ending"], made["messages"]
    if ending == "late":
        return Built(error=SLOW_COMPILE, is_final=True)
    if ending == "crashed":
        return Built(error=CompileError(messages, doubt="compiler"), is_final=True)
    if ending == "refused":
        error = compile_error(messages)
        error = error._replace(doubt=doubt_about_error(error, source))
        return Built(error=error, is_final=bool(re.search(_NO_MATTER_OF_STANDARD, messages)))
    # WebAssembly links without `main`, and fails only when run. A macro may spell it in parts.
    if not re.search(r"\bmain\b|##", dialect.without_comments(source.text, literals=False)):
        return Built(error=CompileError("error: undefined reference to 'main'"), is_final=True)
    return Built(program, ask.standard)
