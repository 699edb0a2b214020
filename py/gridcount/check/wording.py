"""A report in words, for the terminal and the page alike."""

from ..messages import translate
from ..puzzle import Json


def headline(report: Json, language: str) -> str:
    """The verdict's name."""
    return translate(f"verdict.{report['verdict']}", language)


def remarks(report: Json, language: str) -> list[str]:
    """What else there is to say, a sentence at a time."""
    keys = []
    if report["verdict"] in ("accepted", "incomplete"):
        keys.append(f"check.{report['verdict']}")
    if report["line"]:
        keys.append("check.line")
    if report["hint"]:
        keys.append(f"hint.{report['hint']}")
    sentences = [translate(key, language, **report, **report["passed"]) for key in keys]
    if report["mistake"]:
        mistake = translate(f"mistake.{report['mistake']}", language)
        sentences.append(translate("check.mistake", language, mistake=mistake))
    return sentences
