"""Running a program in the page, which has only the clock, and a shallow stack."""

from collections.abc import Callable

from ...problem.blob import both_ends
from ...programs.asks import Batches, Run
from ...programs.cpp.hazards import reported
from ...programs.results import FAULTS, MEMORY_LIMIT, RUNTIME_ERROR, TIME_LIMIT, Result
from .doubts import Doubts
from .orders import Execute, Executed, Order
from .traps import as_a_signal

COMPILED_SLOWNESS = 2
"""A judge's second is this many in the page: WebAssembly is slower, and the clock counts all."""
PYTHON_SLOWNESS = 3
_TICKING_SLOWNESS = 1.1
"""A compiled program watches the clock, so that it can be stopped at once, and is repaid for it."""
_COUNTING_SLOWNESS = 2
_WARMING_MILLISECONDS = 40
"""A browser optimises the code that it has seen to be busy, but not in the midst of a call. So the
first run that takes this long says little of a program's speed."""
_IDLE_SHARE = 80
_MOST_STRETCH = 8


class Runnable:
    """A program that the page has built.

    Its `twin` starts each unset variable otherwise. `without_checks` builds it as a judge would.
    """

    def __init__(self, name: str, doubts: Doubts, twin: str = "") -> None:
        self._name, self._doubts, self._twin = name, doubts, twin
        self._warm: set[bool] = set()
        """Which of its two forms the browser has optimised, by whether it ticks."""
        self.without_checks: Callable[[], Batches[Order, Runnable | None]] | None = None
        self._timed: Runnable | None = None

    def run(self, ask: Run) -> Batches[Order, Result | None]:
        """One run, which may take several of the page's."""
        order = _order(ask, self._name, self._doubts.is_compiled)
        is_cold = self._is_cold(order)
        made = yield from _surely(order) if ask.is_apart else _allowing_for_load(order)
        if not made or not self._doubts.is_compiled:
            return made and _result(made, self._doubts)
        self._warm_up(order, made)
        if made["ending"] == "stack":
            order, made = yield from _on_new_stacks(order, made)
        elif (
            ask.is_timed
            and made["ending"] == "exit"
            and made["milliseconds"] >= _WARMING_MILLISECONDS
        ):
            made["milliseconds"] = min(made["milliseconds"], (yield from self._true_time(order)))
        if made["ending"] == TIME_LIMIT and made["megabytes"] > order["megabytes"]:
            # To count what it used would only double the wait.
            made["megabytes"] = 0
        if made["ending"] == MEMORY_LIMIT or made["megabytes"] > order["megabytes"]:
            made = yield from _with_memory_counted(order, made)
        result = _result(made, self._doubts)
        if self._twin and (yield from self._depends_on_unset(order, made)):
            return result._replace(doubt="unset")
        return result._replace(borderline=is_cold and result.fault == TIME_LIMIT)

    def _is_cold(self, order: Execute) -> bool:
        return order["is_ticking"] not in self._warm

    def _warm_up(self, order: Execute, made: Executed) -> None:
        if made["milliseconds"] >= _WARMING_MILLISECONDS:
            self._warm.add(order["is_ticking"])

    def _true_time(self, order: Execute) -> Batches[Order, int]:
        """The milliseconds of the code that a judge runs: optimised, with no checks or ticks."""
        if not self._timed:
            unchecked = (yield from self.without_checks()) if self.without_checks else None
            self._timed = unchecked or self
        order = order | {"program": self._timed._name, "is_ticking": False, "measures_load": False}
        is_cold = self._timed._is_cold(order)
        made = yield from _surely(order)
        self._timed._warm_up(order, made)
        if is_cold and made["milliseconds"] >= _WARMING_MILLISECONDS:
            made = yield from _surely(order)
        return made["milliseconds"] if made["ending"] == "exit" else order["milliseconds"]

    def _depends_on_unset(self, order: Execute, made: Executed) -> Batches[Order, bool]:
        if made["ending"] == MEMORY_LIMIT:
            return False
        twin = order | {"program": self._twin, "measures_load": False}
        other = yield from _surely(twin)
        if other["ending"] == MEMORY_LIMIT:
            other = yield from _with_memory_counted(twin, other)
        if (made["ending"], made["status"]) != (other["ending"], other["status"]):
            return True
        is_finished = made["ending"] == "exit"
        return is_finished and (made["output"], made["files"]) != (other["output"], other["files"])


def _order(ask: Run, name: str, is_compiled: bool) -> Execute:
    slowness = COMPILED_SLOWNESS * _TICKING_SLOWNESS if is_compiled else PYTHON_SLOWNESS
    given = ask.input.encode(errors="replace")
    return {
        "kind": "execute",
        "program": name,
        "input": given,
        "arguments": list(ask.arguments),
        "files": {
            file: given if text is ask.input else text.encode(errors="replace")
            for file, text in ask.files.items()
        },
        "milliseconds": round(1000 * slowness * ask.limits.seconds(is_compiled=True)),
        "megabytes": ask.limits.megabytes,
        "most_output": ask.most_output,
        "is_ticking": is_compiled,
        "is_deep": False,
        "is_counting": False,
        "is_alone": ask.is_alone,
        # Another Python would take seconds to start.
        "is_apart": ask.is_apart and is_compiled,
        "measures_load": True,
    }


def _once(order: Execute) -> Batches[Order, Executed | None]:
    made: list[Executed | None] = yield [order]
    return made[0]


def _surely(order: Execute) -> Batches[Order, Executed]:
    """A run is not made if one before it in its batch ends badly. The first always is."""
    made = None
    while not made:
        made = yield from _allowing_for_load(order)
    return made


def _on_new_stacks(order: Execute, made: Executed) -> Batches[Order, tuple[Execute, Executed]]:
    deep = order | {"is_deep": True}
    again = yield from _surely(deep)
    # Changing stacks takes time, so a deep run that is out of time proves nothing.
    return (order, made) if again["ending"] == TIME_LIMIT else (deep, again)


def _with_memory_counted(order: Execute, made: Executed) -> Batches[Order, Executed]:
    """It asked for more than the limit. But a judge counts only what is written to."""
    allowed = order["milliseconds"]
    # Fresh memory is slow to come by, and the run must last long enough to show that it takes it.
    patience = 2 * _COUNTING_SLOWNESS * allowed
    counted = yield from _surely(order | {"is_counting": True, "milliseconds": patience})
    if counted["ending"] == MEMORY_LIMIT or counted["megabytes"] > order["megabytes"]:
        return counted | {"ending": "memory_limit"}
    if made["ending"] != MEMORY_LIMIT:
        return made | {"megabytes": counted["megabytes"]}
    is_late = counted["milliseconds"] > _COUNTING_SLOWNESS * allowed
    return counted | {"ending": "time_limit"} if is_late else counted


def _allowing_for_load(order: Execute) -> Batches[Order, Executed | None]:
    """So that a busy machine changes no verdict, time is stretched to match what it could give."""
    made = yield from _once(order)
    if made and made["ending"] == TIME_LIMIT and 0 < made["share"] < _IDLE_SHARE:
        stretched = round(order["milliseconds"] * min(100 / made["share"], _MOST_STRETCH))
        longer = order | {"milliseconds": stretched, "measures_load": False}
        return (yield from _once(longer)) or made
    return made


def _result(made: Executed, doubts: Doubts) -> Result:
    ending, detail = made["ending"], made["detail"]
    status = made["status"] if ending == "exit" else None
    fault = ending if ending in FAULTS else "" if status == 0 else RUNTIME_ERROR
    errors, hazards, opened = reported(made["errors"])
    errors = both_ends(errors)
    doubt = doubts.about_run(fault, detail, ending == "stack")
    if ending == "crash" and doubts.is_compiled:
        detail = as_a_signal(detail)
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
