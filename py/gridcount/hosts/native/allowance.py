"""What a run may use, and what it did use."""

from typing import NamedTuple


class Allowance(NamedTuple):
    """`seconds` is processor time. The stack may use all of the memory, unless it is given."""

    seconds: float
    megabytes: int
    stack_megabytes: int = 0


class Usage(NamedTuple):
    """Processor time, and resident memory. Either is 0 where it cannot be had."""

    seconds: float = 0
    megabytes: int = 0
