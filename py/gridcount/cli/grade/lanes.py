"""Marking entries side by side, so that every core is busy to the end."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from typing import NamedTuple

from ...classes.exam import Exam
from ...classes.marking import code_of, mark
from ...classes.marks import mark_without_running
from ...classes.records import Entry, Mark, Paper, Student
from ...hosts.native.host import Host
from ...hosts.native.precompiled import slow_header
from ...programs.source import prepared

# Precompiling takes as long as it saves on about this many sources.
_LEAST_TO_PRECOMPILE = 6


class Unmarked(NamedTuple):
    """An entry, and what it is to be marked on."""

    exam: Exam
    paper: Paper
    entry: Entry


def unmarked(exams: Sequence[tuple[Exam, Paper]], students: Sequence[Student]) -> list[Unmarked]:
    """Student by student, so that a run that is stopped leaves whole rows. Each key comes once."""
    waiting: dict[str, Unmarked] = {}
    for student in students:
        for exam, paper in exams:
            entry = student["entries"][paper["name"]]
            if not mark_without_running(paper, entry):
                waiting.setdefault(entry["key"], Unmarked(exam, paper, entry))
    return list(waiting.values())


def marked(host: Host, entries: Sequence[Unmarked], lanes: int) -> Iterator[tuple[str, Mark]]:
    """Each key with its mark, once given. Limits are on processor time: `lanes` changes none."""
    pending: set[Future[tuple[str, Mark] | None]] = set()

    def cores() -> int:
        """Once nothing waits, the lanes that fall idle go to the entries that are left."""
        return 1 if waiting else max(lanes // max(len(pending), 1), 1)

    def mark_one(each: Unmarked) -> tuple[str, Mark]:
        return each.entry["key"], host.carry_out(mark(*each, cores))

    waiting: list[Callable[[], tuple[str, Mark] | None]] = [
        *(partial(mark_one, each) for each in reversed(entries)),
        *_precompiling(host, entries),
    ]
    while waiting or pending:
        while waiting and len(pending) < lanes:
            pending.add(host.in_a_thread(waiting.pop()))
        # With a timeout, since on Windows nothing else lets Ctrl+C through.
        done, pending = wait(pending, 0.5, FIRST_COMPLETED)
        yield from filter(None, (future.result() for future in done))


def _precompiling(host: Host, entries: Sequence[Unmarked]) -> list[Callable[[], None]]:
    """A header is precompiled for the profile of most of those who use it."""
    users = Counter(
        (slow_header(prepared(*code_of(each.entry)[:2])), each.exam.problem.profile)
        for each in entries
    )
    profiles = {
        header: profile
        for (header, profile), count in reversed(users.most_common())
        if header and count >= _LEAST_TO_PRECOMPILE
    }
    return [partial(host.precompile, header, profile) for header, profile in profiles.items()]
