"""Why a cell that has a value may yet be wrong."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from ...core.messages import Translated, in_every_language, translate
from ...explore.values import Values
from ...programs.cpp.hazards import SUSPICIONS
from ...programs.results import TIME_LIMIT, Hazard, Result
from ...programs.source import Source
from ...programs.watch import python

KINDS = (*SUSPICIONS, "word", "unwatched", "too_slow", "unsteady")
_MOST_NAMED = 3

Cell = tuple[int, int]


class Doubt(NamedTuple):
    """`kind` is one of KINDS. `line` is 0 inside a header, and for a doubt about a whole run."""

    kind: str
    line: int = 0


class DoubtReply(TypedDict):
    """`cells` are those that it concerns, each as [row, column], counted from 0."""

    kind: str
    line: int | None
    cells: list[list[int]]
    where: Translated
    reason: Translated


def needs_watching(source: Source) -> bool:
    """Could it print a wrong number with no error?"""
    return source.language != "python" or python.needs_watching(source)


def undefined_in(run: Result, watched: Result) -> tuple[Hazard, ...]:
    """What either run did that leaves no value at all."""
    # What ends only the watched run may be our doing: C may lack a `return`, but is built as C++.
    hazards = (*run.hazards, *(each for each in watched.hazards if not each.is_fatal))
    return tuple(each for each in hazards if each.kind not in SUSPICIONS)


def doubts_about(run: Result, watched: Result | None) -> list[Doubt]:
    """From a run that printed a number, and the watched run on the same input, if there is one.

    The first may have had no checks, so only the second, by agreeing with it, can vouch for it.
    """
    if watched is None:
        return [Doubt("unwatched")]
    doubts = [Doubt(kind, line) for kind, line in watched.hazards if kind in SUSPICIONS]
    if run.doubt == "word":
        doubts.append(Doubt("word"))
    if not doubts and (watched.fault or watched.output.strip() != run.output.strip()):
        doubts.append(Doubt("too_slow" if watched.fault == TIME_LIMIT else "unsteady"))
    return doubts


def doubt_replies(doubts: Mapping[Doubt, Sequence[Cell]], values: Values) -> list[DoubtReply]:
    """The doubts, as the page draws them and the command line prints them."""
    return [_reply(doubt, sorted(cells), values) for doubt, cells in doubts.items()]


def _reply(doubt: Doubt, cells: list[Cell], values: Values) -> DoubtReply:
    if values.column_name:
        heading, names = "(n, m)", [f"({values.rows[i]}, {values.columns[j]})" for i, j in cells]
    else:
        heading, names = "n", [str(values.rows[i]) for i, _ in cells]

    def where(language: str) -> str:
        key = "own.doubt.cells" if len(names) <= _MOST_NAMED else "own.doubt.many_cells"
        named = f"{heading} = {', '.join(names[:_MOST_NAMED])}"
        return translate(key, language, cells=named, count=len(names))

    def reason(language: str) -> str:
        place = translate(
            "hazard.at_line" if doubt.line else "own.doubt.in_header", language, line=doubt.line
        )
        return translate(f"own.doubt.{doubt.kind}", language, where=place)

    return {
        "kind": doubt.kind,
        "line": doubt.line or None,
        "cells": [[i, j] for i, j in cells],
        "where": in_every_language(where),
        "reason": in_every_language(reason),
    }
