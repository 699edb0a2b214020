"""Marking a class on this machine, a student to each core. The page has its own twin."""

import shutil
import tempfile
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event
from typing import Any

from ..check.native.limits import Limits
from ..check.native.precompiled import can_use_headers, precompile_headers
from ..check.native.process import end_every_process
from ..check.native.source_file import runner_for
from ..check.problem import SOLUTION
from ..check.run import TIME_LIMIT, Run
from ..check.runner import Runner, answer, find_line_of_crash
from ..check.source import Source
from .exam import Exam
from .marking import Marked, mark, source_of, unmarked
from .roll import Entry

# Precompiling takes as long as it saves on about this many sources.
_LEAST_TO_PRECOMPILE = 6


class _LeavingError(Exception):
    """Ends a student's thread."""


class _Helped:
    """A runner whose scored tests, once it is seen to be slow, any idle core may take up.

    Otherwise the last endless loop of a class would keep one core busy and the rest waiting.
    """

    def __init__(self, runner: Runner, scored: Sequence[str], threads: ThreadPoolExecutor) -> None:
        self.build, self.find_line, self._run = runner.build, runner.find_line, runner.run
        self._threads = threads
        self._unasked = dict.fromkeys(scored)
        self._offered: dict[str, Future[Run]] = {}

    def run(self, text: str, argument: str = "") -> Run:
        self._unasked.pop(text, None)
        offered = self._offered.pop(text, None)
        run = offered.result() if offered and not offered.cancel() else self._run(text, argument)
        if run.fault == TIME_LIMIT:
            # These queue behind every student, and start from the far end.
            self._offered |= {
                t: self._threads.submit(self._run, t) for t in reversed(self._unasked)
            }
            self._unasked = {}
        return run

    def call_off(self) -> list[Future[Run]]:
        """Withdraw what no core has taken up, and give what is still being run."""
        return [future for future in self._offered.values() if not future.cancel()]


def mark_class(
    exam: Exam,
    entries: Sequence[Entry],
    helpers: Mapping[str, Runner],
    limits_for: Callable[[Source], Limits],
    folder: Path,
    lanes: int,
) -> Generator[Marked, None, None]:
    """Each row as it is finished. Limits are on processor time, so `lanes` changes no verdict."""
    leaving, headers = Event(), folder / "headers"

    def go_on() -> None:
        if leaving.is_set():
            raise _LeavingError

    def mark_one(entry: Entry) -> Marked:
        if entry["lack"]:
            return unmarked(exam, entry)
        source, own = source_of(entry), Path(tempfile.mkdtemp(dir=folder))
        alone = runner_for(source, own, limits_for(source), own, headers=headers)
        runner = _Helped(alone, exam.scored, threads)
        try:
            marking = mark(exam, entry, runner.build(), lambda c: find_line_of_crash(c, runner))
            return answer(marking, {**helpers, SOLUTION: runner}, go_on)
        finally:
            wait(runner.call_off())
            shutil.rmtree(own, ignore_errors=True)

    with ThreadPoolExecutor(lanes) as threads:
        started: list[Future[Any]] = []
        if sum(can_use_headers(source_of(entry)) for entry in entries) >= _LEAST_TO_PRECOMPILE:
            started.append(threads.submit(precompile_headers, headers))
        pending = {threads.submit(mark_one, entry) for entry in entries}
        started += pending
        try:
            while pending:
                # With a timeout, since on Windows nothing else lets Ctrl+C through.
                done, pending = wait(pending, 0.5, FIRST_COMPLETED)
                yield from (future.result() for future in done)
        finally:
            leaving.set()
            threads.shutdown(wait=False, cancel_futures=True)
            while running := [future for future in started if future.running()]:
                end_every_process()
                wait(running, 0.05)
