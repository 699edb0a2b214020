"""Making a job's runs on this machine. The page has its own twin of `drive`."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

from ..check.problem import Ask, Batches
from ..check.run import CompileError, Run
from ..check.runner import Runner

Job = Callable[[Mapping[str, CompileError | None]], Batches[None]]


def drive(job: Job, runners: Mapping[str, Runner], on_batch: Callable[[], None]) -> None:
    """Build the programs, and make the runs that the job asks for, each program in a thread."""
    leaving = Event()

    def run_all(asks: list[Ask]) -> dict[Ask, Run]:
        runs = {}
        for ask in asks:
            run = runs[ask] = runners[ask.program].run(ask.input, ask.argument)
            if run.fault or leaving.is_set():
                break
        return runs

    # Built in this thread, where a signal can end a slow compiler at once.
    batches = job({name: runner.build() for name, runner in runners.items()})
    with ThreadPoolExecutor(len(runners)) as threads, suppress(StopIteration):
        try:
            asks = next(batches)
            while True:
                on_batch()
                shares = [
                    share for name in runners if (share := [a for a in asks if a.program == name])
                ]
                others = threads.map(run_all, shares[1:])
                runs = run_all(shares[0]) if shares else {}
                for made in others:
                    runs |= made
                asks = batches.send(runs)
        finally:
            leaving.set()
