"""How the page is to make a source's watched program: see watch/."""

from typing import TypedDict

from ..source import Source
from ..watch import SLOWNESS, clang, python
from .plan import Plan, plan_for

_MOST_IR = 2**25


class WatchPlan(TypedDict):
    """With `is_question`, building gives no program, and what it prints leads to the next plan."""

    plan: Plan | None
    is_question: bool


def watch_plan(
    source: Source, standard: str, printed: str, megabytes: int, patience: int
) -> WatchPlan:
    """The next step, for a source that was built under `standard`. No plan means no program."""
    if source.language == "python":
        watched = python.watched(source)
        plan = watched and plan_for(watched, "", False, megabytes, SLOWNESS * patience)
        return {"plan": plan, "is_question": False}
    plan = plan_for(source, standard, True, megabytes, SLOWNESS * patience)
    plan["attempts"], plan["secondOpinion"] = plan["attempts"][:1], []
    if not printed:
        plan["checks"] += clang.ASK
        plan["mostMessages"] = _MOST_IR
        return {"plan": plan, "is_question": True}
    code = clang.watched(printed)
    if code is None:
        return {"plan": None, "is_question": False}
    plan["attempts"][0]["language"] = "ll"
    plan["text"], plan["checks"], plan["wantsEveryHeader"] = code, [], False
    return {"plan": plan, "is_question": False}
