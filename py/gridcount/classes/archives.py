"""The zips that we write, which can be known again by their first bytes."""

import io
import struct
import zipfile
from collections.abc import Iterable

# An extra field of each member's header, with no data. Readers pass over one that they do not know.
_OURS = struct.pack("<2sH", b"gc", 0)
_NAME_LENGTH, _NAME = slice(26, 28), 30


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files:
            member = zipfile.ZipInfo(path)
            member.extra, member.external_attr = _OURS, 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return packed.getvalue()


def is_our_zip(data: bytes) -> bool:
    """Not once another program has saved it."""
    extra = _NAME + int.from_bytes(data[_NAME_LENGTH], "little")
    return data.startswith(b"PK") and data.startswith(_OURS, extra)
