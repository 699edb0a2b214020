"""Building a source with the page's compiler, or for its Python."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...programs.asks import Batches, Build
from ...programs.cpp import dialect, hazards
from ...programs.cpp.diagnostics import COMPILE_SECONDS, SLOW_COMPILE, compile_error
from ...programs.cpp.flaws import flaws_in
from ...programs.results import Built, CompileError
from ...programs.source import Source
from ...programs.watch import clang
from . import mending, statics
from .doubts import Doubts, doubt_about_error
from .orders import Compile, Made, Order
from .precompiling import EVERY_HEADER, precompilable
from .running import Runnable

_MOST_MESSAGES = 200_000
_MOST_IR = 2**25
# All of a program's memory must have addresses of 32 bits, and its stack is set aside whole.
_MOST_STACK_MEGABYTES = 1024
# A variable that is never set holds zero. Another value shows whether that matters.
_OTHER_FIRST_VALUES = "-ftrivial-auto-var-init=pattern"


class _Attempt(NamedTuple):
    order: Compile
    made: Made

    @property
    def text(self) -> str:
        return self.order["files"][f"solution.{self.order['language']}"]

    def with_text(self, text: str) -> Compile:
        return self.order | {
            "files": self.order["files"] | {f"solution.{self.order['language']}": text}
        }


def build(ask: Build, names: Iterator[str]) -> Batches[Order, tuple[Built, Runnable | None]]:
    """Make the program. Each of `names` is new to the page."""
    source = ask.source
    if source.language == "python":
        name = next(names)
        loaded: list[Made] = yield [
            {"kind": "load", "program": name, "text": source.text, "prelude": source.prelude}
        ]
        if loaded[0]["ending"] == "built":
            return Built(name), Runnable(name, Doubts(source))
        return Built(error=CompileError(loaded[0]["messages"], loaded[0]["line"])), None
    if ask.kind == "sanitized":
        return Built(), None
    if ask.kind == "watched":
        return (yield from _watched(ask, names))
    attempt = yield from _as_gcc_takes_it(_order(ask), names)
    if attempt.made["ending"] != "built":
        return (yield from _failed(attempt, source, names)), None
    if narrowed := mending.narrowed_constant(attempt.text, attempt.made["messages"]):
        return Built(error=compile_error(narrowed), is_final=True), None

    flaws = flaws_in(attempt.made["messages"], source, ask.standard)
    kinds = {flaw.kind for flaw in flaws}
    lasting, twin = "order" if "order" in kinds else "", ""
    if "format" in kinds:
        attempt = yield from _with_formats_forgiven(attempt, names)
        if mending.has_unsafe_format(attempt.text, attempt.made["messages"]):
            lasting = lasting or "format"
    order = attempt.order
    # A warning that is too unsure to be shown is still worth a try.
    if not lasting and ("unset" in kinds or "uninitialized]" in attempt.made["messages"]):
        other = yield from _try(order | {"flags": [*order["flags"], _OTHER_FIRST_VALUES]}, names)
        if other.made["ending"] == "built":
            twin = other.order["program"]
        else:
            lasting = "unset"
    built = Built(order["program"], ask.standard, flaws=flaws)
    runnable = Runnable(built.program, Doubts(source, lasting), twin)
    if ask.kind == "checked":
        runnable.without_checks = partial(_without_checks, ask, names)
    return built, runnable


def _without_checks(ask: Build, names: Iterator[str]) -> Batches[Order, Runnable | None]:
    _, runnable = yield from build(ask._replace(kind="plain"), names)
    return runnable


def _order(ask: Build) -> Compile:
    source = ask.source
    flags = [*dialect.FLAGS, *dialect.CLANG_FLAGS, *mending.FLAGS, "-I."]
    flags += (f"-D{name}" for name in ask.defines)
    flags += ("-include", dialect.PRELUDE_NAME) if source.prelude else ()
    if ask.kind != "plain":
        flags += hazards.FRONT_END_CHECKS
        flags += hazards.FRONT_END_SHIFT_CHECK if source.checks_shifts else ()
    return {
        "kind": "compile",
        "program": "",
        "language": source.language,
        # Only GNU's dialect comes precompiled, and it refuses nothing that the standard one takes.
        "standard": re.sub(r"^c(?=\+\+)", "gnu", ask.standard),
        "title": dialect.name_of(ask.standard),
        "files": {
            **source.headers,
            f"solution.{source.language}": source.text,
            dialect.PRELUDE_NAME: source.prelude,
        },
        "flags": flags,
        "headers": precompilable(source.text) if source.language == "cpp" else "",
        "megabytes": min(ask.megabytes, _MOST_STACK_MEGABYTES),
        "seconds": COMPILE_SECONDS,
        "most_messages": _MOST_MESSAGES,
    }


def _try(order: Compile, names: Iterator[str]) -> Batches[Order, _Attempt]:
    order = order | {"program": next(names)}
    made: list[Made] = yield [order]
    return _Attempt(order, made[0])


def _as_gcc_takes_it(order: Compile, names: Iterator[str]) -> Batches[Order, _Attempt]:
    # testlib.h includes most of the library, which is far quicker to read precompiled.
    if '"testlib.h"' in order["files"].get("solution.cpp", "") and order["headers"] != EVERY_HEADER:
        attempt = yield from _try(order | {"headers": EVERY_HEADER}, names)
        # A name of its own may clash with one from a header that it never asked for.
        if attempt.made["ending"] != "refused":
            return attempt
    attempt = yield from _try(order, names)
    while order["language"] == "cpp" and attempt.made["ending"] == "refused":
        mended = mending.with_arrays_started(attempt.text, attempt.made["messages"])
        if mended == attempt.text:
            break
        attempt = yield from _try(attempt.with_text(mended), names)
    return attempt


def _with_formats_forgiven(attempt: _Attempt, names: Iterator[str]) -> Batches[Order, _Attempt]:
    mended = mending.with_formats_forgiven(attempt.text, attempt.made["messages"])
    if mended == attempt.text:
        return attempt
    again = yield from _try(attempt.with_text(mended), names)
    return again if again.made["ending"] == "built" else attempt


def _asking(order: Compile, question: tuple[str, ...]) -> Compile:
    return order | {"flags": [*order["flags"], *question], "most_messages": _MOST_IR}


def _watched(ask: Build, names: Iterator[str]) -> Batches[Order, tuple[Built, Runnable | None]]:
    asked = yield from _as_gcc_takes_it(_asking(_order(ask), clang.ASK), names)
    if code := clang.watched(asked.made["messages"]):
        order = _order(ask._replace(kind="plain"))
        order |= {"language": "ll", "files": {"solution.ll": code}, "headers": ""}
        order, made = yield from _try(order, names)
        if made["ending"] == "built":
            name = order["program"]
            return Built(name, ask.standard), Runnable(name, Doubts(ask.source))
    return Built(), None


def _failed(attempt: _Attempt, source: Source, names: Iterator[str]) -> Batches[Order, Built]:
    ending, messages = attempt.made["ending"], attempt.made["messages"]
    if ending == "late":
        return Built(error=SLOW_COMPILE, is_final=True)
    if ending == "crashed":
        asked = yield from _try(_asking(attempt.order, statics.ASK), names)
        named = statics.too_large(asked.made["messages"])
        error = compile_error(named) if named else CompileError(messages, doubt="compiler")
        return Built(error=error, is_final=True)
    error = compile_error(messages)
    doubt = doubt_about_error(error, source)
    is_linkers = source.language == "cpp" and "wasm-ld: error" in messages
    return Built(error=error._replace(doubt=doubt), is_final=is_linkers)
