"""What a visitor is told of the files: what was read, and what was passed over."""

from collections.abc import Sequence

from ...core.messages import Translated, in_every_language, translate
from ..model import Problem

_MOST_NAMED = 5


def listing(key: str, names: Sequence[str], **params: str) -> list[Translated]:
    """The note `key` with the first few `names`, which are quoted already. With none, no note."""

    def say(language: str) -> str:
        listed = translate("formats.comma", language).join(names[:_MOST_NAMED])
        if len(names) > _MOST_NAMED:
            listed = translate("formats.and_more", language, names=listed, count=len(names))
        return translate(key, language, names=listed, **params)

    return [in_every_language(say)] if names else []


def what_was_read(file: str, problem: Problem) -> Translated:
    """A note on what the settings in `file` gave to the problem."""
    usual = Problem()
    is_given = {
        "limits": problem.limits != usual.limits or any(test.limits for test in problem.tests),
        "files": bool(problem.files),
        "checker": bool(problem.programs),
        "comparison": problem.comparison != usual.comparison,
        "points": len(problem.subtasks) == 1,
        "subtasks": len(problem.subtasks) > 1,
    }

    def say(language: str) -> str:
        parts = [
            translate(f"formats.read.{part}", language, count=len(problem.subtasks))
            for part in is_given
            if is_given[part]
        ]
        listed = translate("formats.comma", language).join(parts)
        return translate(
            "formats.read" if parts else "formats.read_usual", language, file=file, names=listed
        )

    return in_every_language(say)
