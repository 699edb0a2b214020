"""What a run may use, and what it did use."""

from typing import NamedTuple


class Allowance(NamedTuple):
    """`seconds` is processor time. The stack may use all of the memory, unless it is given."""

    seconds: float
    megabytes: int
    stack_megabytes: int = 0
    overtime: float = 1.25
    """A run may go on to this many times its limit, so that a near miss can be told from a loop."""


class Usage(NamedTuple):
    """Processor time, and resident memory. Either is 0 where it cannot be had."""

    seconds: float = 0
    megabytes: int = 0
