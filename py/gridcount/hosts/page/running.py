"""Running a program in the page, which has only the clock, and a shallow stack."""

from ...problem.blob import both_ends
from ...programs.asks import Batches, Run
from ...programs.cpp.hazards import reported
from ...programs.results import FAULTS, RUNTIME_ERROR, TIME_LIMIT, Result
from .doubts import Doubts
from .orders import Execute, Executed, Order

COMPILED_SLOWNESS = 2
"""A judge's second is this many in the page: WebAssembly is slower, and the clock counts all."""
PYTHON_SLOWNESS = 3
_IDLE_SHARE = 80
_MOST_STRETCH = 8


def run(ask: Run, doubts: Doubts) -> Batches[Order, Result | None]:
    """One run. It is made again on a new kind of stack, or with more time, if that may help."""
    order = _order(ask, doubts.is_compiled)
    made = yield from _allowing_for_load(order)
    if made and made["ending"] == "stack" and doubts.is_compiled:
        deep = yield from _allowing_for_load(order | {"is_deep": True})
        # Changing stacks takes time, so a deep run that is out of time proves nothing.
        if deep and deep["ending"] != TIME_LIMIT:
            made = deep
    return _result(made, doubts) if made else None


def _order(ask: Run, is_compiled: bool) -> Execute:
    slowness = 1 if ask.is_looping else COMPILED_SLOWNESS if is_compiled else PYTHON_SLOWNESS
    given = ask.input.encode(errors="replace")
    return {
        "kind": "execute",
        "program": ask.program,
        "input": given,
        "arguments": list(ask.arguments),
        "files": {
            name: given if text is ask.input else text.encode(errors="replace")
            for name, text in ask.files.items()
        },
        "milliseconds": round(1000 * slowness * ask.limits.seconds(is_compiled=True)),
        "megabytes": ask.limits.megabytes,
        "most_output": ask.most_output,
        "is_ticking": ask.is_looping,
        "is_deep": False,
        "is_alone": ask.is_alone,
        "measures_load": not ask.is_looping,
    }


def _allowing_for_load(order: Execute) -> Batches[Order, Executed | None]:
    """So that a busy machine changes no verdict, time is stretched to match what it could give."""
    first: list[Executed | None] = yield [order]
    made = first[0]
    if made and made["ending"] == TIME_LIMIT and 0 < made["share"] < _IDLE_SHARE:
        stretched = round(order["milliseconds"] * min(100 / made["share"], _MOST_STRETCH))
        longer = order | {"milliseconds": stretched, "measures_load": False}
        again: list[Executed | None] = yield [longer]
        return again[0] or made
    return made


def _result(made: Executed, doubts: Doubts) -> Result:
    ending, detail = made["ending"], made["detail"]
    status = made["status"] if ending == "exit" else None
    fault = ending if ending in FAULTS else "" if status == 0 else RUNTIME_ERROR
    errors, hazards, opened = reported(made["errors"])
    errors = both_ends(errors)
    doubt = doubts.about_run(fault, detail, ending == "stack")
    if status:
        detail = f"exit status {status}"
    if fault == RUNTIME_ERROR and ending != "stack" and (status or doubts.is_compiled):
        detail = f"{errors.strip()}\n{detail}".strip()
    return Result(
        output=made["output"].decode(errors="replace"),
        fault=fault,
        detail=detail,
        line=made["line"],
        seconds=min(max(made["milliseconds"], 0), 10**9) / 1000,
        errors=errors,
        hazards=hazards,
        doubt=doubt,
        files={name: data.decode(errors="replace") for name, data in made["files"].items()},
        opened=opened,
        megabytes=made["megabytes"],
        status=status,
    )
