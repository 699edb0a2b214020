"""What goes wrong once `sync_with_stdio(false)` has given `cin` and `cout` buffers of their own."""

from typing import NamedTuple

from .outline import Outline

# By function: the stream that must be among its arguments, if it takes one.
C_INPUT = {
    **dict.fromkeys(("scanf", "getchar", "getchar_unlocked", "gets"), ""),
    **dict.fromkeys(("fscanf", "getc", "getc_unlocked", "fgetc", "fgets", "fread"), "stdin"),
}
_C_OUTPUT = {
    **dict.fromkeys(("printf", "puts", "putchar", "putchar_unlocked"), ""),
    **dict.fromkeys(("fprintf", "putc", "fputc", "fputs", "fwrite"), "stdout"),
}
_FLUSHES = ("endl", "flush", "unitbuf")


class Misuse(NamedTuple):
    """`kind` is the end of a hint's key, and `word` the C function that is called at `line`."""

    kind: str
    word: str
    line: int


def misuse_in(outline: Outline) -> Misuse | None:
    """The likeliest to fail the program, if there is any."""
    code, words, used = outline.code, outline.words, outline.used
    syncs = (at for at in used if words[at] == "sync_with_stdio")
    if not any(code.word(at + 2) in ("false", "0", "NULL") for at in syncs):
        return None
    reads = any(words[at] == "cin" and _is_used(outline, at) for at in used)
    writes = [at for at in used if words[at] == "cout" and _is_used(outline, at)]
    found = {}
    if reads:
        found["mixed_input"] = _first_call(outline, C_INPUT)
    if writes:
        closing = _first_call(outline, {"fclose": "stdout"})
        if closing and not _is_flushed(outline, writes, closing):
            found["unflushed"] = closing
        found["mixed_output"] = _first_call(outline, _C_OUTPUT)
    misuses = (Misuse(kind, words[at], outline.line(at)) for kind, at in found.items() if at)
    return next(misuses, None)


def _is_used(outline: Outline, stream: int) -> bool:
    """Is it read or written here, and not only set up?"""
    word = outline.code.word
    is_method = word(stream + 1) == "." and word(stream + 2) in ("get", "getline", "put", "write")
    return is_method or word(stream + 1) in (">", "<<", ",")


def _first_call(outline: Outline, functions: dict[str, str]) -> int | None:
    code, words = outline.code, outline.words
    for at in outline.used:
        is_call = words[at] in functions and code.word(at + 1) == "("
        if is_call and code.word(at - 1) != "." and words[at] not in outline.functions:
            stream = functions[words[at]]
            if not stream or stream in words[at : code.partner.get(at + 1, at)]:
                return at
    return None


def _is_flushed(outline: Outline, writes: list[int], closing: int) -> bool:
    """Does a flush follow the last that is written before the file is closed?"""
    last = max((at for at in writes if at < closing), default=writes[-1])
    end = closing if last < closing else len(outline.words)
    return any(word in _FLUSHES for word in outline.words[last:end])
