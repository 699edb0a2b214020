"""`gridcount tests`."""

import io
import zipfile
from argparse import Namespace
from pathlib import Path

from .. import registry
from ..check.packs.formats import FORMATS
from ..core.puzzle import SEED
from ..core.reader import read_number
from .common import write_file


def run(arguments: Namespace) -> int:
    """Write a pack: the very bytes that the page offers, or their files if OUT is no zip."""
    seed = read_number(arguments.seed, SEED)
    data = FORMATS[arguments.format](registry.puzzle(arguments.puzzle), seed)
    out = Path(arguments.out)
    if arguments.format == "cph" or out.suffix.lower() == ".zip":
        write_file(out, data)
    else:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                write_file(out / name, archive.read(name))
    return 0
