"""How a process ended, in words."""

import signal
from contextlib import suppress

_WINDOWS = {
    0xC0000005: "access violation",
    0xC000001D: "illegal instruction",
    0xC0000094: "integer division by zero",
    0xC0000095: "integer overflow",
    0xC00000FD: "stack overflow",
    0xC0000135: "a DLL was not found",
    0xC0000374: "heap corruption",
    0xC0000409: "stack buffer overrun, or abort",
}


def ending(status: int) -> str:
    """The signal, the Windows crash code or the exit status."""
    if status in _WINDOWS:
        return f"0x{status:08X}: {_WINDOWS[status]}"
    with suppress(ValueError):
        if status < 0:
            return f"{signal.Signals(-status).name}: {signal.strsignal(-status)}"
    return f"exit status {status}"
