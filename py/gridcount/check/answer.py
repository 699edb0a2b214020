"""Which of a program's outputs is its answer. The others are logs."""

import re

from .run import MOST_OUTPUT, OUTPUT_LIMIT, Run, both_ends, first_difference

_PRINTED = ""
_CONTESTS_OWN = "game.out"
_LOG = re.compile("log|debug|dbg|err|trace", re.IGNORECASE)
_ANSWER = re.compile("out|ans|res", re.IGNORECASE)
_MOST_LOGS = 3


def answered(run: Run, expected: str | None = None, known: str | None = None) -> Run:
    """The run with its answer as `output`. `known` is where the program has put one before.

    Until that is known, an output that is right is taken over one with a likelier name.
    """
    outputs = {name: text for name, text in {_PRINTED: run.output, **run.files}.items() if text}
    places = sorted(outputs, key=_unlikeliness)
    if _CONTESTS_OWN in outputs:
        places = [_CONTESTS_OWN]
    elif _PRINTED in outputs:
        places = [name for name in places if not _LOG.search(name)]

    def is_right(name: str) -> bool:
        return expected is not None and not first_difference(outputs[name], expected)

    likely = (name for name in places if not _LOG.search(name))
    choices = (*(name for name in places if name == known), *filter(is_right, places), *likely)
    chosen = next(iter(choices), _PRINTED)
    answer = outputs.pop(chosen, "")
    return run._replace(
        output=answer,
        answer_file=chosen,
        fault=OUTPUT_LIMIT if len(answer) > MOST_OUTPUT else run.fault,
        errors=both_ends(run.errors),
        files={name: both_ends(outputs[name]) for name in sorted(outputs)[:_MOST_LOGS]},
    )


def _unlikeliness(name: str) -> tuple[bool, bool, str]:
    return not _ANSWER.search(name), name != _PRINTED, name
