"""The jobs that the page has under way. Its loop is runtime/jobs/loop.ts."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypedDict

from ...core.errors import InputError
from ...programs.asks import Ask, Batches, Build, Job, Work, together
from ...programs.results import Built, Result
from .building import build
from .orders import Executed, Made, Order
from .running import Runnable


class Turn(TypedDict):
    """The next `orders`, or None at the end. Until then, `standing` comes only if it is wanted."""

    orders: list[Order] | None
    standing: Any


class _Session(NamedTuple):
    batches: Batches[Order, None]
    orders: list[Order]
    standing: Callable[[], object]


_sessions: dict[str, _Session] = {}


def begin(job: str, work: Work[Any]) -> Turn:
    """Take on work under the name `job`."""
    _sessions[job] = _Session(_as_orders(work.job), [], work.standing)
    return _advance(job, None, wants_standing=True)


def step(job: str, outcomes: list[Made | Executed | None], wants_standing: bool = False) -> Turn:
    """Say how each order went. A run that was not made has None."""
    if job not in _sessions:
        raise InputError("check.unknown")
    if not _are_outcomes_of(_sessions[job].orders, outcomes):
        raise InputError("bad_request", detail="outcomes")
    return _advance(job, outcomes, wants_standing)


def standing(job: str) -> Turn:
    """How far a job has got, if it is still going."""
    return {"orders": None, "standing": _sessions[job].standing() if job in _sessions else None}


def drop(job: str) -> Turn:
    """Forget a job, and say how far it had got."""
    last = standing(job)
    _sessions.pop(job, None)
    return last


def jobs_under_way() -> int:
    """How many the cores are shared among, with the one that asks."""
    return len(_sessions) + 1


def _as_orders(job: Job[None]) -> Batches[Order, None]:
    programs: dict[str, Runnable] = {}
    names = map(str, count())

    def answer(ask: Ask) -> Batches[Order, Built | Result | None]:
        if not isinstance(ask, Build):
            return (yield from programs[ask.program].run(ask))
        built, runnable = yield from build(ask, names)
        if runnable:
            programs[built.program] = runnable
        return built

    try:
        asks = next(job)
        while True:
            asks = job.send((yield from together([answer(ask) for ask in asks])))
    except StopIteration:
        return


def _advance(job: str, outcomes: Any, wants_standing: bool) -> Turn:
    batches, orders, how_far = session = _sessions.pop(job)
    try:
        orders[:] = batches.send(outcomes)
    except StopIteration:
        return {"orders": None, "standing": how_far()}
    _sessions[job] = session
    is_slow = any(order["kind"] != "execute" for order in orders)
    return {"orders": orders, "standing": how_far() if wants_standing or is_slow else None}


def _are_outcomes_of(orders: list[Order], outcomes: list[Made | Executed | None]) -> bool:
    """A program's runs may stop short, but not before the first."""
    started = set()
    for order, outcome in zip(orders, outcomes, strict=False):
        if outcome is None:
            fits = order["kind"] == "execute" and order["program"] in started
        else:
            fits = ("output" in outcome) == (order["kind"] == "execute")
        if not fits:
            return False
        started.add(order["program"])
    return len(orders) == len(outcomes)
