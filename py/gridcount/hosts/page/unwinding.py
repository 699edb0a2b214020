"""Letting an exception leave a deep recursion.

Python frees a traceback by a recursion in C, one call for each frame, and a few thousand of those
overflow the browser's stack for good. So a traceback is cut now and then, while it is still short.
"""

import sys
from types import CodeType, TracebackType

from ...programs.python.syntax import FILE_NAME

_TOOL = 3
_MOST_FRAMES = 200
_frames = 0


def keep_tracebacks_short() -> None:
    """From now on, in this interpreter."""
    # Looked up by name, since it is newer than the oldest Python that the package runs on.
    monitoring = vars(sys)["monitoring"]
    monitoring.use_tool_id(_TOOL, "gridcount")
    monitoring.register_callback(_TOOL, monitoring.events.PY_UNWIND, _leaving)
    monitoring.set_events(_TOOL, monitoring.events.PY_UNWIND)


def line_of(error: BaseException) -> int:
    """The line of the visitor's source at which the error arose, or 0."""
    line, trace = 0, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def _leaving(code: CodeType, _offset: int, error: BaseException) -> None:
    global _frames
    _frames += 1
    if _frames >= _MOST_FRAMES and code.co_filename == FILE_NAME and (top := error.__traceback__):
        _frames = 0
        if top.tb_next:
            top.tb_next = TracebackType(None, top.tb_frame, top.tb_lasti, line_of(error))
