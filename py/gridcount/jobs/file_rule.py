"""The contest's rule on files, game.in and game.out, as far as a program's runs show it."""

from collections.abc import Sequence

from ..core.messages import Translated, in_every_language, in_language, translate, translated
from ..programs.results import Result

_CALLS = {".in": ("r", "stdin"), ".out": ("w", "stdout")}


def breaches_in(results: Sequence[Result], name: str) -> list[Translated]:
    """What none of the runs did, of all that the rule asks for a problem called `name`."""
    opened = {each for result in results for each in result.opened}
    given, answer = f"{name}.in", f"{name}.out"
    missing = []
    if results and not opened & {("read", given), ("stdin", given)}:
        missing.append(given)
    # A run that was cut short may not have got as far as its output.
    has_ended = any(not result.fault for result in results)
    if has_ended and not opened & {("write", answer), ("stdout", answer)}:
        missing.append(answer)
    if misopened := [file for file in missing if ("misopened", file) in opened]:
        mode, stream = _CALLS[misopened[0].removeprefix(name)]
        return [translated("files.call", right=f'freopen("{misopened[0]}", "{mode}", {stream})')]
    if not missing:
        return []
    key = "files.streams" if missing[1:] else "files.stream"
    return [translated(key, file=missing[0], other=missing[-1])]


def said(key: str, breach: Translated) -> Translated:
    """The sentence `key` about a breach."""
    return in_every_language(lambda to: translate(key, to, breach=in_language(breach, to)))
