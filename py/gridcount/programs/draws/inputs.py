"""Which of a generator's outputs are inputs."""

import re

from ..results import Result
from .recipe import RECORD

PRINTED = ""
"""In place of a file's name: standard output."""

_INPUT = re.compile(r"(?i)(?<![a-z])(?:in|input|data|test)(?![a-z])")
_NO_INPUT = re.compile(
    r"(?i)(?<![a-z])(?:out|output|ans|answer|expected|log|debug|dbg|err|error|trace)s?(?![a-z])"
)


def outputs_of(result: Result) -> dict[str, str]:
    """All that is not blank, by name, with test2 before test10."""
    outputs = {PRINTED: result.output, **result.files}
    names = sorted(outputs.keys() - {RECORD}, key=lambda name: (len(name), name))
    return {name: outputs[name] for name in names if outputs[name].strip()}


def inputs_in(result: Result) -> dict[str, str]:
    """Its .in files; or files that seem meant as such; or what it printed. Never an answer."""
    outputs = outputs_of(result)
    others = [name for name in outputs if not _NO_INPUT.search(name)]
    names = (
        [name for name in outputs if name.lower().endswith(".in")]
        or [name for name in others if _INPUT.search(name) or ("stdout", name) in result.opened]
        or ([PRINTED] if PRINTED in outputs else others)
    )
    return {name: outputs[name] for name in names}
