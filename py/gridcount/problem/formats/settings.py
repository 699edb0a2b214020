"""A value in a YAML or JSON file, which may have any shape, and knows its place for an error."""

import json
import re
from collections.abc import Collection
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from ...core.errors import InputError, Limit, quote
from ..limits import MEMORY, TIME

_AMOUNT = re.compile(r"([0-9]{1,12}(?:\.[0-9]{0,20})?) *([a-z]*)")
_MILLISECONDS = {"": Fraction(1), "m": Fraction(1), "ms": Fraction(1), "s": Fraction(1000)}
_MEGABYTES = {"k": Fraction(1, 1024), "m": Fraction(1), "g": Fraction(1024)}
_MOST_POINTS = 10**6


class Setting(NamedTuple):
    """`file` and `place` are quoted already. A place reads as subtasks[2].score, from 1."""

    file: str
    place: str
    value: object

    def error(self, code: str, **params: str | int) -> InputError:
        """An error whose sentence may use the file, the setting and its value."""
        place = self.place or "/"
        return InputError(code, None, file=self.file, setting=place, token=self.shown(), **params)

    def shown(self) -> str:
        """The value for a message."""
        return quote(self._word()) if self.is_given() else ""

    def is_given(self) -> bool:
        """Editors of settings leave keys behind with nothing in them."""
        return self.value not in (None, "", [], {})

    def entries(self) -> dict[str, "Setting"]:
        """The keys of a mapping, with their values."""
        if not self.is_given():
            return {}
        if not isinstance(self.value, dict):
            raise self.error("formats.not_mapping")
        named = {self._replace(value=key)._word(): value for key, value in self.value.items()}
        return {key: self._child(key, value) for key, value in named.items()}

    def get(self, key: str) -> "Setting":
        """One value of a mapping, which may not be given."""
        if isinstance(self.value, dict):
            return self._child(key, self.value.get(key))
        if self.is_given():
            raise self.error("formats.not_mapping")
        return self._child(key, None)

    def others(self, known: Collection[str]) -> list["Setting"]:
        """What a mapping gives under any other key."""
        return [
            each for key, each in self.entries().items() if key not in known and each.is_given()
        ]

    def allow_only(self, known: Collection[str]) -> None:
        """Refuse any other key: it may be a misspelt limit, or a rule that is unknown here."""
        if unknown := self.others(known):
            raise unknown[0].error("formats.unknown_key")

    def items(self) -> list["Setting"]:
        """The values of a list."""
        if not self.is_given():
            return []
        if not isinstance(self.value, list):
            raise self.error("formats.not_list")
        numbered = enumerate(self.value, 1)
        return [Setting(self.file, f"{self.place}[{number}]", value) for number, value in numbered]

    def text(self) -> str:
        """A word or a name, or "" if none is given."""
        if self.is_given() and not _is_scalar(self.value):
            raise self.error("formats.not_word")
        return self._word().strip() if self.is_given() else ""

    def flag(self) -> bool:
        """True or false. One that is not given is false."""
        if self._word() not in ("true", "false", "1", "0") and self.is_given():
            raise self.error("formats.not_flag")
        return self._word() in ("true", "1")

    def whole(self, low: int, high: int, usual: int | None = None) -> int:
        """A whole number in that range, which must be given unless there is a `usual` one."""
        if usual is not None and not self.is_given():
            return usual
        word = self._word().strip().removesuffix(".0")
        if not re.fullmatch("[0-9]{1,9}", word) or not low <= int(word) <= high:
            raise self.error("formats.not_whole", low=low, high=high)
        return int(word)

    def points(self) -> Fraction | None:
        """A score, if one is given."""
        if not self.is_given():
            return None
        found = _AMOUNT.fullmatch(self._word().strip())
        if not found or found[2] or Fraction(found[1]) > _MOST_POINTS:
            raise self.error("formats.not_points", most=_MOST_POINTS)
        return Fraction(found[1])

    def milliseconds(self) -> int | None:
        """A time limit such as 1s or 500ms, if one is given. A bare number is in milliseconds."""
        found = _AMOUNT.fullmatch(self._word().strip().lower())
        unit = _MILLISECONDS.get(found[2]) if found else None
        amount = Fraction(found[1]) * unit if found and unit else None
        return self._within(TIME, amount, "formats.not_time")

    def megabytes(self, bare_unit: str = "m") -> int | None:
        """A memory limit such as 256m or 1GB, if one is given."""
        found = _AMOUNT.fullmatch(self._word().strip().lower())
        unit = _MEGABYTES.get(re.sub("(?<=.)i?b$", "", found[2]) or bare_unit) if found else None
        amount = Fraction(found[1]) * unit if found and unit else None
        return self._within(MEMORY, amount, "formats.not_memory", unit=f"{bare_unit.upper()}B")

    def _within(
        self, limit: Limit, amount: Fraction | None, code: str, **params: str
    ) -> int | None:
        # To Hydro and to Companion, a limit of 0 is no statement at all.
        if not self.is_given() or amount == 0:
            return None
        if amount is None or not limit.low <= amount <= limit.high:
            raise self.error(code, low=limit.low, high=limit.high, **params)
        return ceil(amount)

    def _child(self, key: str, value: object) -> "Setting":
        return Setting(self.file, f"{self.place}.{quote(key)}" if self.place else quote(key), value)

    def _word(self) -> str:
        """Never the text of a list: YAML's aliases can make a short file hold a vast one."""
        if isinstance(self.value, bool):
            return str(self.value).lower()
        return str(self.value) if _is_scalar(self.value) else "…"


def from_json(file: str, text: str) -> Setting:
    """The whole of a JSON file."""
    try:
        return Setting(file, "", json.loads(text, strict=False))
    except json.JSONDecodeError as error:
        raise InputError("formats.bad_syntax", file=file, form="JSON", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise InputError("formats.unreadable", file=file, form="JSON") from None


def from_yaml(file: str, text: str) -> Setting:
    """The whole of a YAML file."""
    # Imported on use: the page downloads PyYAML only for tests that come with settings.
    from .yaml_loading import load

    return Setting(file, "", load(file, text))


def _is_scalar(value: object) -> bool:
    # Python refuses to print a huge integer.
    return isinstance(value, str | float) or (isinstance(value, int) and value.bit_length() < 64)
