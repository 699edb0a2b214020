"""Text as people paste and save it -> numbers, with a line and column for every error."""

from .decoding import MOST_BYTES, check_size, decode
from .source import Source
from .tokens import Tokens, read_number, read_size

__all__ = ["MOST_BYTES", "Source", "Tokens", "check_size", "decode", "read_number", "read_size"]
