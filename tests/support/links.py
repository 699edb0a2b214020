"""Share links of format 1, written from its description and apart from the page's own code."""

import base64
import zlib


def sealed(body):
    check = 0x811C9DC5
    for character in body:
        check = (check ^ ord(character)) * 0x01000193 % 2**32
    return f"#/{body}{check:08x}"


def packed(route, data):
    text = base64.b64encode(data).decode().rstrip("=")
    return sealed(f"{route}/v1" + text.replace("Z", "Za").replace("+", "Zb").replace("/", "Zc"))


def link(route, **fields):
    parts = (text.encode() + b"\xff" for field in fields.items() for text in field)
    return packed(route, zlib.compress(b"".join(parts)))


def fields_of(fragment):
    """A link's route and fields."""
    route, _, text = fragment[2:-8].rpartition("/v1")
    text = text.replace("Zc", "/").replace("Zb", "+").replace("Za", "Z")
    parts = [
        part.decode() for part in zlib.decompress(base64.b64decode(text + "==")).split(b"\xff")
    ]
    return route, dict(zip(parts[:-1:2], parts[1::2], strict=True))


# As dear as an input may be, so that Stop appears on a fast machine too.
SLOW = link(
    "robots/solve", input=" ".join(str(10**18 - k) for k in range(150)), grid="3x3", mod="1e18"
)
# Stop may come during either of its two counts.
STOPPED = "[data-testid=stopped], [data-testid=exact-refused]"
"""Nearly the most work that is not refused: some seconds, in which to press Stop."""
