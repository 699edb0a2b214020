"""`gridcount tests`."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from .. import registry
from ..core.errors import InputError
from ..core.messages import in_language
from ..core.puzzle import SEED, Puzzle
from ..core.reader import read_number
from ..jobs.puzzle_packs import has_our_name, ours_among, puzzle_pack
from ..problem.packs import FOLDERS, is_pack
from .files import keep_safe, read_file, write_files
from .outcome import Outcome
from .signals import ending_as_on_ctrl_c


def run(arguments: Namespace) -> Outcome:
    """Write a pack: the very bytes that the page offers, or their files if OUT is no zip."""
    puzzle, seed = registry.puzzle(arguments.puzzle), read_number(arguments.seed, SEED)
    pack = puzzle_pack(arguments.format, puzzle, seed)
    remark = "\n".join(in_language(note, arguments.lang) for note in pack.notes)
    if arguments.out == "-":
        return Outcome(pack.as_one_file(), remark=remark)
    out = Path(arguments.out)
    with ending_as_on_ctrl_c():
        if arguments.format in FOLDERS and out.suffix.lower() != ".zip":
            _write_folder(out, pack.files, puzzle)
        else:
            keep_safe(out, is_pack)
            write_files({out: pack.as_one_file()})
    return Outcome(remark=remark)


def _write_folder(out: Path, pack: dict[str, str], puzzle: Puzzle) -> None:
    files = {out / name: text.encode() for name, text in pack.items()}
    [folder] = {file.parent for file in files}
    found = (file for file in folder.glob("*") if has_our_name(file.name) and file.is_file())
    there = {file.name: read_file(str(file)) for file in found}
    ours = ours_among(there, puzzle)
    for file in files:
        if file.name in there.keys() - ours:
            raise InputError("will_not_replace", file=str(file))
    write_files(files)
    # What is left of an earlier pack would be taken for part of this one. But beside a pack of
    # inputs, the outputs are the user's own.
    suffixes = {file.suffix for file in files} & {".in", ".out"}
    for file in map(folder.joinpath, ours):
        if file.suffix in suffixes and file not in files:
            with suppress(OSError):
                file.unlink()
