"""A browser's words for a crash, which differ in each, as the signal that a judge would name."""

import re

_SIGNALS = {
    "SIGSEGV: Segmentation fault": r"out of bounds|null|signature|indirect",
    "SIGFPE: Floating point exception": r"by zero|unrepresentable|overflow",
    "SIGABRT: Aborted": r"abort|unreachable",
}


def as_a_signal(trap: str) -> str:
    """One that is not known is left as it is."""
    known = (signal for signal, words in _SIGNALS.items() if re.search(words, trap, re.IGNORECASE))
    return next(known, trap)
