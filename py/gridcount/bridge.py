"""JSON request -> JSON reply: the page's only way in.

A request is {"puzzle": id, "view": name, "args": {...}}. The reply is {"value": ...}, or
{"error": {"code", "params", "place", "message"}} with the message in every language.
"""

import binascii
import json
from collections.abc import Callable
from importlib import import_module

from . import registry
from .answers import JUDGE, answers, read_modulus
from .errors import InputError, quote
from .messages import LANGUAGES
from .puzzle import Json, Puzzle, Settings
from .reader import MOST_BYTES, decode

# Views that every puzzle shares, imported when first used so that Solve starts sooner.
_SHARED = {"explore": ("table", "case"), "check": ("start", "step", "pack", "grade")}


def handle(request: str) -> str:
    """Answer one request. Bad input of any kind gives an error reply, not an exception."""
    try:
        return json.dumps({"value": _call(*_parse(request))})
    except InputError as error:
        return json.dumps({"error": error_json(error)})


def error_json(error: InputError) -> Json:
    """An error as programs get it."""
    return {
        "code": error.code,
        "params": error.params,
        "place": error.place and error.place._asdict(),
        "message": {language: error.message(language) for language in LANGUAGES},
    }


def site_data() -> str:
    """What the build puts in the page, so that it opens on solved examples before Python loads."""
    puzzles = [registry.puzzle(name) for name in registry.IDS]
    requests = [
        {"puzzle": puzzle.id, "view": view, "args": {"text": puzzle.example, **args}}
        for puzzle in puzzles
        for view, args in (("solve", {"mod": JUDGE}), ("solve", {}), ("picture", {}))
    ]
    return json.dumps(
        {
            "mostBytes": MOST_BYTES,
            "tooLarge": error_json(InputError("too_large", megabytes=MOST_BYTES >> 20)),
            "puzzles": {puzzle.id: _facts(puzzle) for puzzle in puzzles},
            "replies": [[request, json.loads(handle(json.dumps(request)))] for request in requests],
        }
    )


def _facts(puzzle: Puzzle) -> Json:
    axes = [puzzle.table.rows, puzzle.table.columns] if puzzle.table else []
    return {
        "example": puzzle.example,
        "modulus": puzzle.modulus,
        "limits": {limit.name: [str(limit.low), str(limit.high)] for limit in puzzle.limits},
        "across": bool(puzzle.table and puzzle.table.across),
        "axes": [[axis.limit.name, str(axis.first), str(axis.last)] for axis in axes if axis],
    }


def _solve(puzzle: Puzzle, settings: Settings, text: str, mod: str = "") -> Json:
    modulus = read_modulus(puzzle, mod)
    return {"answers": answers(puzzle, text, modulus, settings), "mod": modulus and str(modulus)}


def _decode(data: str) -> Json:
    """The text of a dropped file, given in base 64, with the line ends of a text field."""
    try:
        raw = binascii.a2b_base64(data)
    except ValueError:
        raise InputError("bad_request", detail="data") from None
    return {"text": decode(raw).replace("\r\n", "\n").replace("\r", "\n")}


def _parse(request: str) -> tuple[Puzzle, Callable[..., Json], Json]:
    try:
        parsed = json.loads(request)
    except (ValueError, RecursionError):
        raise InputError("bad_request", detail="JSON") from None
    match parsed:
        case {"puzzle": str(name), "view": str(view), "args": dict(args)}:
            puzzle = registry.puzzle(name)
            return puzzle, _find_view(puzzle, view), args
    raise InputError("bad_request", detail="puzzle, view, args")


def _find_view(puzzle: Puzzle, name: str) -> Callable[..., Json]:
    package, _, function = name.partition(".")
    views: dict[str, Callable[..., Json]] = {"solve": _solve, "decode": _decode, **puzzle.views}
    if function in _SHARED.get(package, ()):
        views[name] = getattr(import_module(f"gridcount.{package}.views"), function)
    if name not in views:
        raise InputError("bad_request", detail=quote(name))
    return views[name]


def _call(puzzle: Puzzle, view: Callable[..., Json], args: Json) -> Json:
    """Call `view`, once `args` match its annotations. Shared views also get what they name."""
    wanted = {name: kind for name, kind in view.__annotations__.items() if name != "return"}
    supplied: Json = {"puzzle": puzzle} if "puzzle" in wanted else {}
    if "settings" in wanted:
        given = [option.name for option in puzzle.options if type(args.get(option.name)) is str]
        supplied["settings"] = {name: args.pop(name) for name in given}
    required = list(wanted)[: len(wanted) - len(view.__defaults__ or ())]
    faults = [name for name, value in args.items() if type(value) is not wanted.get(name)]
    faults += [name for name in required if name not in args and name not in supplied]
    if faults:
        raise InputError("bad_request", detail=quote(faults[0]))
    return view(**supplied, **args)
