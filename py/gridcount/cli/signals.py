"""Leaving in good order. A program has a session of its own, so only our clean-up can end it."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

# Those that end a process unless it catches them, bar the ones that report a fault of its own.
_ENDING = "INT TERM HUP QUIT ABRT ALRM VTALRM PROF USR1 USR2 XCPU IO PWR STKFLT BREAK"


@contextmanager
def ending_as_on_ctrl_c() -> Iterator[None]:
    """The first such signal raises KeyboardInterrupt. Later ones do not cut the clean-up short."""
    numbers: list[int] = [s for s in signal.Signals if s.name[3:] in _ENDING.split()]
    numbers += range(getattr(signal, "SIGRTMIN", 1), getattr(signal, "SIGRTMAX", 0) + 1)
    # One that is ignored, as under nohup, stays so.
    usual = (signal.SIG_DFL, signal.default_int_handler)
    before = {number: was for number in numbers if (was := signal.getsignal(number)) in usual}
    interrupted = False

    def interrupt(_number: int, _frame: FrameType | None) -> None:
        nonlocal interrupted
        if not interrupted:
            interrupted = True
            raise KeyboardInterrupt

    for number in before:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number, was in before.items():
            signal.signal(number, was)
