"""Knowing a pack of ours again. Nothing else may be written over."""

import io
import json
import re
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from ...core.puzzle import Puzzle
from .. import suite
from .formats import sealed, zipped
from .names import named_tests, seed_in

_OUR_NAME = re.compile(r"config\.ya?ml|(?:test/|data/\w+/)?[a-z]+[0-9]{3,}\.(?:in|out)")
# Version 1.0 numbered each pack's tests anew, and did not seal Hydro's configuration.
_OLD_CONFIG = re.compile(
    r"type: default\ntime: 1s\nmemory: 256m\nsubtasks:\n(?:  - score: \d+\n    type: min\n"
    r"    cases:\n(?:      - input: ([a-z]+\d{3})\.in\n        output: \1\.out\n)+)+"
)
_OLD_LEAST_TESTS = 100


def is_pack(data: bytes) -> bool:
    """Is this a whole pack, as we write them? No other program lays out its bytes as we do."""
    with suppress(zipfile.BadZipFile, ValueError, RuntimeError, EOFError):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(entry.file_size for entry in archive.infolist()) > len(data):
            return False
        files = {name: archive.read(name).decode() for name in archive.namelist()}
        return all(map(has_our_name, files)) and zipped(files) == data
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        tests = [{"input": test["input"], "output": test["output"]} for test in json.loads(data)]
        return (json.dumps(tests, indent=2) + "\n").encode() == data
    return False


def ours_among(files: Mapping[str, bytes], puzzle: Puzzle, seed: int) -> set[str]:
    """The names of those of one folder's `files` that a pack put there, and nobody has edited."""
    texts = {name: data.decode(errors="replace") for name, data in files.items()}
    write = suite.judge_of(puzzle).write

    @cache
    def inputs(seed: int) -> dict[str, str]:
        return {name: write(test.case) for name, test in named_tests(puzzle, seed).items()}

    may_be_old = all(f"{puzzle.id}{k + 1:03}.in" in files for k in range(_OLD_LEAST_TESTS))

    def is_ours(name: str) -> bool:
        text = texts[name]
        stem, _, suffix = name.rpartition(".")
        if stem == "config":
            return sealed(text.partition("\n")[2]) == text or bool(_OLD_CONFIG.fullmatch(text))
        given = inputs(seed_in(stem)).get(stem)
        if may_be_old and texts.get(f"{stem}.in") in inputs(seed).values():
            given = texts[f"{stem}.in"]
        return given is not None and text == (
            given if suffix == "in" else suite.right_output(puzzle, given)
        )

    return set(filter(is_ours, filter(has_our_name, files)))


def has_our_name(name: str) -> bool:
    """Could a pack have a file of this name?"""
    return bool(re.fullmatch(_OUR_NAME, name))
