"""What the page's workers are told to do, and how they say that it went."""

from typing import Literal, TypedDict


class Compile(TypedDict):
    """Make `program` from the file solution.LANGUAGE, where that is cpp, c or ll."""

    kind: Literal["compile"]
    program: str
    language: str
    standard: str
    title: str
    """The standard as people write it."""
    files: dict[str, str]
    flags: list[str]
    headers: str
    """The lines of #include that may be read precompiled, ahead of the source."""
    megabytes: int
    """Of stack."""
    seconds: int
    most_messages: int


class Load(TypedDict):
    """Make `program` from Python, whose `prelude` runs before each of its runs."""

    kind: Literal["load"]
    program: str
    text: str
    prelude: str


class Made(TypedDict):
    """The outcome of either. Python gives the `line` of its `messages` itself."""

    ending: Literal["built", "refused", "late", "crashed"]
    messages: str
    line: int


class Execute(TypedDict):
    """One run, with fresh state. A program's runs are made in turn, up to one that ends badly."""

    kind: Literal["execute"]
    program: str
    input: bytes
    arguments: list[str]
    files: dict[str, bytes]
    milliseconds: int
    megabytes: int
    most_output: int
    is_ticking: bool
    """Is it to watch the clock itself? Chromium lets a worker that was ended spin on."""
    is_deep: bool
    """Is it to move to a new stack now and then?"""
    is_counting: bool
    """Is `megabytes` to be the memory that it wrote to, and not all that it asked for?"""
    is_alone: bool
    is_apart: bool
    """Is it to have a worker of its own, and not wait its turn?"""
    measures_load: bool
    """If it is out of time, is `share` wanted?"""


class Executed(TypedDict):
    """`ending` is "exit", with a `status`; "crash", with a `detail`; "stack"; or the limit passed.

    Any but an exit with 0 is a bad one. `files` are those that it wrote.
    """

    ending: Literal["exit", "crash", "stack", "time_limit", "memory_limit", "output_limit"]
    status: int
    detail: str
    line: int
    output: bytes
    errors: str
    files: dict[str, bytes]
    milliseconds: int
    megabytes: int
    share: int
    """The per cent of a processor that there was to be had; 0 if that is not known."""


Order = Compile | Load | Execute
