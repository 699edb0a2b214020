"""Reading files, and writing them so that nothing is lost."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from ..check.source import language_named
from ..core.errors import InputError
from ..core.reader import MOST_BYTES


def read_file(name: str) -> bytes:
    """A file, or standard input for "-". One byte past the limit is enough to refuse it."""
    try:
        if name == "-":
            if not sys.stdin:
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        code = "cannot_read_input" if name == "-" else "cannot_read"
        raise InputError(code, file=name, why=error.strerror or "") from None


def keep_safe(file: Path, is_ours: Callable[[bytes], bool]) -> None:
    """Refuse a file that holds source code, or anything that an earlier run did not write."""
    if os.path.isfile(file) and (data := read_file(str(file.absolute()))):  # noqa: PTH113
        is_source = language_named(file.name) or language_named(file.resolve().name)
        if is_source or not is_ours(data):
            raise InputError("will_not_replace", file=str(file))


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write them all, with the folders on the way; or, if one cannot be written, none."""
    drafts: dict[Path, Path] = {}
    try:
        for file, data in files.items():
            if file.exists() and not file.is_file():
                # A device or a pipe cannot be replaced. A folder gives the error that it should.
                file.write_bytes(data)
                continue
            target = file.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = drafts[target] = target.with_name(f".gridcount-{os.getpid()}-{len(drafts)}")
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
        for file, draft in drafts.items():
            draft.replace(file)
    except OSError as error:
        raise InputError("cannot_write", file=str(file), why=error.strerror or "") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
