"""Reading files, and writing them so that nothing is lost."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from ..core.errors import InputError
from ..core.reader import MOST_BYTES
from ..problem.files import File, is_clutter, language_named, path_of
from ..problem.formats.pairing import shared_depth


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


def listed(root: Path, follows_links: bool = True) -> Iterator[File]:
    """A file, or all that is in a folder, as the page would be given it."""

    def file_at(path: Path, name: str) -> File:
        # A name in another encoding than the system's could be neither printed nor saved.
        readable = os.fsencode(name).decode(errors="replace")
        return File(path_of(readable), path.stat().st_size, lambda: path.open("rb"))

    try:
        top = root.resolve(strict=True)
        if not top.is_dir():
            yield file_at(top, top.name)
            return
        for place, folders, files in os.walk(top):
            folders[:] = (name for name in folders if not is_clutter((name,)))
            inside = Path(top.name.lstrip(".") or "class", os.path.relpath(place, top)).as_posix()
            yield file_at(Path(place), f"{inside}/")
            for path in (Path(place, name) for name in files):
                if path.is_file() and (follows_links or not path.is_symlink()):
                    yield file_at(path, f"{inside}/{path.name}")
    except OSError as error:
        raise InputError("cannot_read", file=str(root), why=error.strerror or "") from None


def listed_together(roots: Iterable[Path]) -> Iterator[File]:
    """As `listed`, from the folder that holds them all, so that a/1.in is not b/1.in."""
    places = {root.resolve(): root for root in roots}
    shared = shared_depth([place.parent.parts for place in places])
    for place, root in places.items():
        for file in listed(root):
            yield file._replace(path=(*place.parent.parts[shared:], *file.path))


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
