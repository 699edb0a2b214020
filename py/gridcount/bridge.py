"""JSON request -> JSON reply: the page's only way in.

A request is {"view": name, "args": {...}}, with "puzzle": id if it is about one, and "job": id if
the view is a job. The reply is {"value": what the view returned} or {"error": an ErrorReply}.
Bytes and files travel beside the JSON, in which {"$": n} stands for the nth of them.
"""

import json
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from . import registry
from .core.errors import InputError, error_reply, quote
from .core.puzzle import Json, Puzzle, View
from .core.shapes import test_for


def handle(request: str, given: Sequence[object] = (), made: list[bytes] | None = None) -> str:
    """Answer one request, and add the reply's bytes to `made`.

    Bad input of any kind gives an error reply, not an exception.
    """
    beside = [] if made is None else made
    numbers: dict[int, int] = {}

    def set_beside(data: bytes) -> Json:
        # An input is also a file of its run, and may be large.
        if numbers.setdefault(id(data), len(beside)) == len(beside):
            beside.append(data)
        return {"$": numbers[id(data)]}

    try:
        return json.dumps({"value": _answer(_parsed(request, given))}, default=set_beside)
    except InputError as error:
        return json.dumps({"error": error_reply(error)})


def _parsed(request: str, given: Sequence[object]) -> object:
    def with_attachment(found: Json) -> object:
        return given[found["$"]] if len(found) == 1 and type(found.get("$")) is int else found

    try:
        return json.loads(request, object_hook=with_attachment if given else None)
    except (ValueError, RecursionError, IndexError):
        raise InputError("bad_request", detail="JSON") from None


def _answer(request: Any) -> object:
    match request:
        case {"view": str(name), "args": dict(args)}:
            puzzle = registry.puzzle(str(request["puzzle"])) if "puzzle" in request else None
            value = _call(puzzle, registry.view(name, puzzle), args)
            if name not in registry.JOBS:
                return value
            return import_module("gridcount.hosts.page.views").begin(str(request.get("job")), value)
    raise InputError("bad_request", detail="view, args")


def _call(puzzle: Puzzle | None, view: View, args: Json) -> object:
    """Call `view`, once `args` match its annotations. It may also name `puzzle` and `settings`."""
    wanted = {name: kind for name, kind in view.__annotations__.items() if name != "return"}
    supplied: Json = {"puzzle": puzzle} if puzzle and "puzzle" in wanted else {}
    if puzzle and "settings" in wanted:
        given = [option.name for option in puzzle.options if type(args.get(option.name)) is str]
        supplied["settings"] = {name: args.pop(name) for name in given}
    required = list(wanted)[: len(wanted) - len(view.__defaults__ or ())]
    faults = [name for name, value in args.items() if not test_for(wanted.get(name))(value)]
    faults += [name for name in required if name not in args and name not in supplied]
    if faults:
        raise InputError("bad_request", detail=quote(faults[0]))
    return view(**supplied, **args)
