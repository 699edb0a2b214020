"""What is known of a class, as plain data that the page can keep from one visit to the next."""

from typing import Literal, TypedDict

from ..core.messages import Translated
from ..jobs.flaws import FlawFound

Lack = Literal["", "no_file", "too_long", "not_text", "empty"]
CorrectionKind = Literal["folder", "owner", "student", "entry", "problem"]


class Paper(TypedDict):
    """What the roll and the sheet need to know of one problem."""

    name: str
    """Never empty, and no other problem of the contest has it."""
    puzzle: str
    """A puzzle's id, or "own"."""
    title: str
    key: str
    """A digest of all that decides a mark, but for the entry."""
    names: list[str]
    """What an entry may be called, in lower case and without a suffix."""
    places: list[str]
    """Where the rule on files wants the source in a student's folder, without a suffix."""
    tests: list[str]
    """Each scored test, by its input or by its file."""
    total: float | None
    """The points, if subtasks or a checker give them. Otherwise the tests share 100."""
    files: str
    """The name that the rule on files gives the input and the output, if it has one."""
    strict: bool
    fields: dict[str, str]
    """What a student's link carries besides their own work."""
    notes: list[Translated]
    obstacle: Translated | None
    """Why nobody can be judged on it."""
    wants_checker: bool
    """Would the source of its checker remove the obstacle?"""


class Correction(TypedDict):
    """The coach's word, which overrules a guess. Of two about one thing, the later counts.

    | kind | about | value |
    | folder | a folder | whose it is: "student", "class" or "problem" |
    | owner | a file | whose it is, even someone new; "" for nobody's |
    | student | a student | another name, which merges them if it is taken; "" removes them |
    | entry | a file | the problem that it is its owner's entry for; "" for none |
    | problem | "" | what a single problem's sources are called |
    """

    kind: CorrectionKind
    about: str
    value: str


class Reading(TypedDict):
    """One answer to a question."""

    label: Translated
    correction: Correction


class Question(TypedDict):
    """Readings that are all plausible. Of the kind "owner", any name is an answer too."""

    text: Translated
    readings: list[Reading]


class Entry(TypedDict):
    """A student's work on a problem. `lack` says why there is no `source`."""

    key: str
    """What its mark is kept under. It changes with all that could change the mark, and no more."""
    file: str
    others: list[str]
    """Files that could have been the entry."""
    is_guess: bool
    """Was it taken only for want of another?"""
    source: str
    headers: dict[str, str]
    """The student's own, that the source includes."""
    lack: Lack
    misplaced: str
    """Its path in the student's folder, if the rule on files does not allow that."""


class Student(TypedDict):
    """`entries` has one for every problem, by name. Any of `files` can be made an entry."""

    name: str
    entries: dict[str, Entry]
    files: list[str]


class Roll(TypedDict):
    """The class in order of name. While there are `questions`, it is only a draft."""

    students: list[Student]
    questions: list[Question]
    unused: list[str]
    """Every source that is not an entry, whether or not it is a student's."""


class SubtaskScore(TypedDict):
    """`score` of its `points` are won. `tests` are places in the paper's, from 0."""

    label: str
    points: float
    score: float
    tests: list[int]


class Mark(TypedDict):
    """How one entry did, whoever's it is. docs/grading.md says what each field means."""

    verdict: str
    score: float | None
    at_least: float
    marks: list[str]
    subtasks: list[SubtaskScore]
    milliseconds: int | None
    megabytes: int | None
    standard: str | None
    test: str | None
    input: str | None
    expected: str | None
    actual: str | None
    minimal: bool
    mistake: str | None
    hazard: str | None
    flaws: list[FlawFound]
    line: int | None
    detail: str | None
    headline: Translated
    remarks: list[Translated]
    breaches: list[Translated]
    link: str
    needs_file: bool
    """Is the failing input too long for the link?"""


class Returned(TypedDict):
    """A verdict as a student's link carries it: as JSON, in the field `returned`."""

    version: int
    title: str
    verdict: str
    headline: Translated
    score_text: str
    total: float
    test: str | None
    input: str | None
    expected: str | None
    actual: str | None
    detail: str | None
    remarks: list[Translated]
