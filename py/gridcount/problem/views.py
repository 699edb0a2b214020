"""What the page asks of a statement as it is pasted or typed."""

import json
from collections.abc import Mapping
from typing import TypedDict

from ..core.errors import InputError
from ..core.messages import Translated, in_every_language
from .formats.statement import Statement, read_statement
from .stored import KeptCase, read_cases


class Reading(TypedDict):
    """What a statement gives, and the `changes` that bring a problem's fields into line with it."""

    stated: dict[str, str]
    """The fields that it states, apart from the cases."""
    samples: list[KeptCase]
    notes: list[Translated]
    changes: dict[str, str]
    other_cases: int
    """How many cases the problem then has, with an output, that are not these samples."""
    is_another: bool
    """Did the earlier text have samples, and this one another name or none of them?"""


def statement(text: str, fields: dict[str, str], before: str = "") -> Reading:
    """What the text `before` put in `fields` gives way to what `text` states. The rest stays."""
    old, new = _reading(before), _reading(text)
    was, now = _fields_of(old), _fields_of(new)
    changes = {
        name: now[name]
        for name in now
        if now[name] != was[name] and fields.get(name, "").strip() in ("", was[name])
    }
    cases = read_cases(fields.get("cases") or "[]")
    merged = _merged(cases, old, new)
    if merged != cases:
        changes["cases"] = json.dumps(merged, ensure_ascii=False) if merged else ""
    inputs = {*map(_words, new.samples)}
    return {
        "stated": {name: value for name, value in now.items() if value},
        "samples": list(new.samples),
        "notes": list(new.notes),
        "changes": changes,
        "other_cases": sum(_words(case) not in inputs for case in merged if case["output"].strip()),
        "is_another": _is_another(old, new),
    }


def _reading(text: str) -> Statement:
    """A text that is refused states nothing, so that no sample of an earlier one outlives it."""
    try:
        return read_statement(text)
    except InputError as error:
        return Statement(notes=[in_every_language(error.message)])


def _is_another(old: Statement, new: Statement) -> bool:
    is_renamed = bool(old.name and new.name) and old.name != new.name
    shares_a_sample = any(sample in old.samples for sample in new.samples)
    return bool(old.samples) and (is_renamed or not shares_a_sample)


def _fields_of(read: Statement) -> Mapping[str, str]:
    return {
        "name": read.name,
        "timeLimit": str(read.milliseconds or ""),
        "memoryLimit": str(read.megabytes or ""),
        "fileName": read.files,
    }


def _merged(cases: list[KeptCase], old: Statement, new: Statement) -> list[KeptCase]:
    """A case that was edited is the visitor's own, and a sample that was deleted stays so."""
    staying = [case for case in cases if case in new.samples or case not in old.samples]
    answered = {_words(case) for case in staying if case["output"].strip()}
    added = [
        each for each in new.samples if each not in old.samples and _words(each) not in answered
    ]
    staying = [case for case in staying if _words(case) not in map(_words, added)]
    return _in_order([*staying, *added], new) if added else staying


def _in_order(cases: list[KeptCase], read: Statement) -> list[KeptCase]:
    """The samples first, as the statement numbers them."""
    places = {_words(sample): place for place, sample in enumerate(read.samples)}
    return sorted(cases, key=lambda case: places.get(_words(case), len(places)))


def _words(case: KeptCase) -> tuple[str, ...]:
    return tuple(case["input"].split())
