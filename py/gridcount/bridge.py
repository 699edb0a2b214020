"""JSON request -> JSON reply: the page's only way in.

A request is {"view": name, "args": {...}}, with "puzzle": id if it is about one. The reply is
{"value": what the view returned} or {"error": an ErrorReply}.
"""

import json
from collections.abc import Mapping
from typing import Any, Literal, get_args, get_origin, is_typeddict

from . import registry
from .core.errors import InputError, error_reply, quote
from .core.puzzle import Json, Puzzle, View


def handle(request: str) -> str:
    """Answer one request. Bad input of any kind gives an error reply, not an exception."""
    try:
        return json.dumps({"value": _call(*_parse(request))})
    except InputError as error:
        return json.dumps({"error": error_reply(error)})


def _parse(request: str) -> tuple[Puzzle | None, View, Json]:
    try:
        parsed = json.loads(request)
    except (ValueError, RecursionError):
        raise InputError("bad_request", detail="JSON") from None
    match parsed:
        case {"view": str(view), "args": dict(args)}:
            puzzle = registry.puzzle(str(parsed["puzzle"])) if "puzzle" in parsed else None
            return puzzle, registry.view(view, puzzle), args
    raise InputError("bad_request", detail="view, args")


def _call(puzzle: Puzzle | None, view: View, args: Json) -> Mapping[str, object]:
    """Call `view`, once `args` match its annotations. It may also name `puzzle` and `settings`."""
    wanted = {name: kind for name, kind in view.__annotations__.items() if name != "return"}
    supplied: Json = {"puzzle": puzzle} if puzzle and "puzzle" in wanted else {}
    if puzzle and "settings" in wanted:
        given = [option.name for option in puzzle.options if type(args.get(option.name)) is str]
        supplied["settings"] = {name: args.pop(name) for name in given}
    required = list(wanted)[: len(wanted) - len(view.__defaults__ or ())]
    faults = [name for name, value in args.items() if not _fits(value, wanted.get(name))]
    faults += [name for name in required if name not in args and name not in supplied]
    if faults:
        raise InputError("bad_request", detail=quote(faults[0]))
    return view(**supplied, **args)


def _fits(value: object, kind: Any) -> bool:
    if isinstance(value, list):
        return get_origin(kind) is list and all(_fits(item, *get_args(kind)) for item in value)
    if isinstance(value, dict) and is_typeddict(kind):
        fields = kind.__annotations__
        return value.keys() == fields.keys() and all(_fits(value[k], fields[k]) for k in fields)
    if isinstance(value, dict):
        return kind == dict[str, str] and all(type(item) is str for item in value.values())
    return value in get_args(kind) if get_origin(kind) is Literal else type(value) is kind
