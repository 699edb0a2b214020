"""Which of a program's outputs is its answer. The others are logs."""

import re
from collections.abc import Callable

from ..problem.blob import both_ends
from .results import OUTPUT_LIMIT, Result

_PRINTED = ""
_LOG = re.compile(r"(?i)(?<![a-z])(?:log|debug|dbg|(?:std)?err(?:or)?|trace)s?(?![a-z])")
_ANSWER = re.compile("out|ans|res", re.IGNORECASE)
_MOST_LOGS = 3


def place_of_answer(
    result: Result,
    declared: str = "",
    is_right: Callable[[str], bool] = lambda _output: False,
    known: str | None = None,
) -> str:
    """A file's name, or "" for standard output. `declared` is the problem's name for its files.

    What the program was seen to do decides. Failing that, it is the place that is `known` to have
    held a right answer; and only failing that is an output taken for being right.
    """
    read = (name for how, name in result.opened if how in ("read", "stdin"))
    stems = [declared, *(name.removesuffix(".in") for name in read if name.endswith(".in"))]
    redirected = (name for how, name in result.opened if how == "stdout")
    observed = [
        *(f"{stem}.out" for stem in stems if f"{stem}.out" in result.files),
        *(name for name in redirected if result.files.get(name)),
    ]
    if observed or not any(result.files.values()):
        return observed[0] if observed else _PRINTED
    outputs = {_PRINTED: result.output, **result.files}
    places = sorted(filter(outputs.get, outputs), key=_unlikeliness)
    if known is not None and known in places:
        return known
    likely = [name for name in places if not _LOG.search(name)]
    right = (name for name in (likely if result.output else places) if is_right(outputs[name]))
    return next(right, likely[0] if likely else _PRINTED)


def answered(result: Result, place: str, most_output: int) -> Result:
    """The result with what is in that `place` as its `output`, and the rest cut short."""
    outputs = {_PRINTED: result.output, **result.files}
    answer = outputs.pop(place, "")
    logs = sorted(filter(outputs.get, outputs))[:_MOST_LOGS]
    return result._replace(
        output=answer,
        # To its author, a file that standard output was sent to is standard output.
        answer_file=_PRINTED if ("stdout", place) in result.opened else place,
        fault=OUTPUT_LIMIT if len(answer) > most_output else result.fault,
        files={name: both_ends(outputs[name]) for name in logs},
    )


def _unlikeliness(name: str) -> tuple[bool, bool, str]:
    return not _ANSWER.search(name), name != _PRINTED, name
