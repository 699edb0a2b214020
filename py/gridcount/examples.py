"""The opening examples, solved as the page is built, so that it shows them before Python loads."""

import json

from . import bridge, registry
from .core.answers import JUDGE
from .core.puzzle import Json


def solved_examples() -> list[tuple[Json, Json]]:
    """Requests, each with what the bridge answered."""
    puzzles = [registry.puzzle(name) for name in registry.IDS]
    requests = [
        {"puzzle": puzzle.id, "view": view, "args": {"text": puzzle.example, **args}}
        for puzzle in puzzles
        for view, args in (("solve", {"mod": JUDGE}), ("solve", {}), ("picture", {}))
    ]
    return [(each, json.loads(bridge.handle(json.dumps(each)))) for each in requests]
