"""Knowing a pack of ours again. Nothing else may be written over."""

import io
import json
import zipfile
from contextlib import suppress

from .pack import as_json, sealed, zipped


def is_pack(data: bytes) -> bool:
    """Is this a whole pack, as we write them? No other program lays out its bytes as we do."""
    with suppress(zipfile.BadZipFile, ValueError, RuntimeError, EOFError):
        archive = zipfile.ZipFile(io.BytesIO(data))
        entries = archive.infolist()
        if any(entry.compress_type != zipfile.ZIP_STORED for entry in entries):
            return False
        if sum(entry.file_size for entry in entries) > len(data):
            return False
        files = {name: archive.read(name).decode() for name in archive.namelist()}
        return any(name.endswith(".in") for name in files) and zipped(files) == data
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        tests = [{"input": test["input"], "output": test["output"]} for test in json.loads(data)]
        return as_json(tests).encode() == data
    return False


def is_sealed(config: str) -> bool:
    """Is this a configuration of ours that nobody has edited?"""
    return sealed(config.partition("\n")[2]) == config
