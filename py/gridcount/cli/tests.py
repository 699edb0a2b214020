"""`gridcount tests`."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from .. import registry
from ..check.packs.earlier import has_our_name, is_pack, ours_among
from ..check.packs.formats import FOLDERS, Files, pack
from ..core.errors import InputError
from ..core.puzzle import SEED, Puzzle
from ..core.reader import read_number
from .files import keep_safe, read_file, write_files
from .outcome import Outcome
from .signals import ending_as_on_ctrl_c


def run(arguments: Namespace) -> Outcome:
    """Write a pack: the very bytes that the page offers, or their files if OUT is no zip."""
    puzzle, seed = registry.puzzle(arguments.puzzle), read_number(arguments.seed, SEED)
    if arguments.out == "-":
        return Outcome(pack(arguments.format, puzzle, seed))
    out = Path(arguments.out)
    with ending_as_on_ctrl_c():
        if arguments.format in FOLDERS and out.suffix.lower() != ".zip":
            _write_folder(out, FOLDERS[arguments.format](puzzle, seed), puzzle, seed)
        else:
            keep_safe(out, is_pack)
            write_files({out: pack(arguments.format, puzzle, seed)})
    return Outcome()


def _write_folder(out: Path, pack: Files, puzzle: Puzzle, seed: int) -> None:
    files = {out / name: text.encode() for name, text in pack.items()}
    [folder] = {file.parent for file in files}
    found = (file for file in folder.glob("*") if has_our_name(file.name) and file.is_file())
    there = {file.name: read_file(str(file)) for file in found}
    ours = ours_among(there, puzzle, seed)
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
