"""Which inputs are too much for the brute force. To be slow on one is no fault of its."""

import re
from typing import NamedTuple

from ...problem.blob import Blob
from ...programs.asks import Job
from ...programs.results import MEMORY_LIMIT, TIME_LIMIT, Result
from ..faults import FaultError
from ..judge import Judge

MOST_TOO_SLOW = 4
"""Each costs all the brute force's time, so after this many no more inputs are generated."""
_HUGE = 10**7
"""If a loop up to one such number is too slow, it is not worth finding out about the rest."""
_NUMBER = re.compile(r"[0-9]+")


class _Bulk(NamedTuple):
    length: int
    """With a number counted as one character."""
    greatest: int


class Reach:
    """What the judge's brute force has been seen not to manage."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.errors: dict[_Bulk, FaultError] = {}

    def is_worth_trying(self, given: Blob) -> bool:
        """Not if it is as long as one that was too much, and has as great a number."""
        if not self.errors:
            return True
        length, greatest = _bulk_of(given)
        return not any(length >= slow.length and greatest >= slow.greatest for slow in self.errors)

    def answers(self, given: Blob, ready: Result | None = None) -> Job[bool]:
        """Does the brute force give an answer to it? Its result may be `ready`."""
        try:
            if ready or self.is_worth_trying(given):
                yield from self._judge.answer_to(given, ready)
        except FaultError as error:
            if error.fault.kind not in (TIME_LIMIT, MEMORY_LIMIT):
                raise
            self.errors[_bulk_of(given)] = error
        return given in self._judge.answers

    def is_spent(self) -> bool:
        """Has it been waited for often enough?"""
        return len(self.errors) >= MOST_TOO_SLOW

    def require_an_answer(self) -> None:
        """One that manages nothing at all is at fault."""
        if self.errors and not self._judge.answers:
            raise next(iter(self.errors.values()))


def _bulk_of(given: Blob) -> _Bulk:
    text = given.read()
    numbers = (int(digits[:9]) for digits in _NUMBER.findall(text))
    return _Bulk(len(_NUMBER.sub("0", text)), min(max(numbers, default=0), _HUGE))
