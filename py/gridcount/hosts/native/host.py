"""The loop that answers a job on this machine."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Lock
from typing import Any

from ...problem.model import Profile
from ...programs.asks import Ask, Build, Job, Run, T
from ...programs.results import Built, Result
from .building import build
from .executable import Executable
from .precompiled import precompile
from .process import end_every_process

# Each job that runs has a few programs, and a thread costs nothing until it is needed.
_MOST_THREADS = 1024


class _LeavingError(Exception):
    """Ends a job's thread."""


class Host:
    """Builds in `folder`. Any number of jobs may be under way, each in a thread of its own."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._executables: dict[str, Executable] = {}
        self._shared: dict[str, Built] = {}
        self._building_shared: dict[str, Lock] = {}
        self._threads = ThreadPoolExecutor(_MOST_THREADS)
        self._pending: set[Future[Any]] = set()
        self._leaving = Event()

    def carry_out(self, job: Job[T], on_batch: Callable[[], None] = lambda: None) -> T:
        """Answer each batch that the job asks for, and give what it comes to."""
        own: list[str] = []
        try:
            asks = next(job)
            while True:
                on_batch()
                asks = job.send(self._answer(asks, own))
        except StopIteration as stop:
            value: T = stop.value
            return value
        finally:
            for program in own:
                self._executables.pop(program, None)
                shutil.rmtree(program, ignore_errors=True)

    def in_a_thread(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        """Start work that `close` is to wait for."""
        future = self._threads.submit(work, *arguments)
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        return future

    def precompile(self, header: str, profile: Profile) -> None:
        """Make later builds quicker. It takes as long as it saves on a few sources."""
        precompile(header, self._folder / "headers", profile)

    def close(self) -> None:
        """End every job, compiler and run at once."""
        self._leaving.set()
        while pending := self._pending.copy():
            end_every_process()
            wait(pending, 0.05)
        self._threads.shutdown()

    def _answer(self, asks: list[Ask], own: list[str]) -> list[Built | Result | None]:
        answers: list[Built | Result | None] = [None] * len(asks)
        lanes: dict[str | int, list[int]] = {}
        for at, ask in enumerate(asks):
            lane = ask.program if isinstance(ask, Run) and not ask.is_apart else at
            lanes.setdefault(lane, []).append(at)

        def answer_in_turn(lane: list[int]) -> None:
            for at in lane:
                if self._leaving.is_set():
                    raise _LeavingError
                ask = asks[at]
                if isinstance(ask, Build):
                    answers[at] = (
                        self._shared_build(ask) if ask.is_shared else self._build(ask, own)
                    )
                    continue
                result = answers[at] = self._executables[ask.program].run(ask)
                if result.fault:
                    return

        first, *others = lanes.values()
        beside = [self.in_a_thread(answer_in_turn, lane) for lane in others]
        answer_in_turn(first)
        for future in beside:
            future.result()
        return answers

    def _shared_build(self, ask: Build) -> Built:
        key = repr(ask)
        with self._building_shared.setdefault(key, Lock()):
            if key not in self._shared:
                self._shared[key] = self._build(ask, [])
            return self._shared[key]

    def _build(self, ask: Build, folders: list[str]) -> Built:
        folder = tempfile.mkdtemp(dir=self._folder)
        folders.append(folder)
        executable, built = build(ask, Path(folder), self._folder / "headers")
        if executable is None:
            return built
        self._executables[folder] = executable
        return built._replace(program=folder)


@contextmanager
def native_host() -> Iterator[Host]:
    """A host, of which no file or process is left afterwards, however we leave."""
    with tempfile.TemporaryDirectory(prefix="gridcount-") as folder:
        host = Host(Path(folder))
        try:
            yield host
        finally:
            host.close()
