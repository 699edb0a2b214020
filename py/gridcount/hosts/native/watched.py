"""Making a source's watched program on this machine: see programs/watch."""

from pathlib import Path

from ...programs.cpp.dialect import flag_for
from ...programs.watch import clang, gcc
from .compiler import Compiler


def build_watched(compiler: Compiler, standard: str, defines: list[str]) -> Path | str:
    """The program, or the compiler's messages. They are no fault of the source."""
    source, flags = compiler.source, flag_for(standard)

    def written(name: str, text: str) -> str:
        source.with_name(name).write_bytes(text.encode())
        return name

    if compiler.is_clang:
        printed = compiler.ask(*flags, *defines, *compiler.checks, *clang.ASK, source.name)
        name, text, flags = "watched.ll", clang.watched(printed), []
    else:
        if "++" not in standard:
            compiler, flags = compiler.for_cpp(), flag_for(gcc.STANDARD)
        preprocessed = compiler.ask(*flags, *defines, *gcc.PREPROCESS, source.name)
        answer = compiler.ask(*flags, *gcc.ASK, written("asked.ii", gcc.question(preprocessed)))
        name, text, flags = "watched.ii", gcc.watched(preprocessed, answer), [*flags, *gcc.BUILD]
    return compiler.build("watched", flags, source=written(name, text)) if text else ""
