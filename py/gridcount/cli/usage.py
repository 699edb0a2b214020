"""argparse, made to speak the user's language and to leave the printing to us."""

import argparse
import locale
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise, takewhile
from typing import NoReturn

from ..core.errors import InputError
from ..core.messages import catalogue, language_of

# argparse looks its sentences up with gettext, for which Python ships no Chinese.
_CHINESE = {
    "usage: ": "用法：",
    "positional arguments": "参数",
    "options": "选项",
    "show this help message and exit": "显示这份帮助",
    "argument %(argument_name)s: %(message)s": "参数 %(argument_name)s：%(message)s",
    "the following arguments are required: %s": "缺少参数：%s",
    "one of the arguments %s is required": "需要以下参数之一：%s",
    "unrecognized arguments: %s": "无法识别的参数：%s",
    "expected one argument": "后面需要一个值",
    "not allowed with argument %s": "不能与 %s 同时使用",
    "ignored explicit argument %r": "不接受值 %r",
    "invalid choice: %(value)r (choose from %(choices)s)": "%(value)r 无效，可选：%(choices)s",
    "ambiguous option: %(option)s could match %(matches)s": "%(option)s 有歧义：%(matches)s",
}


class EarlyExitError(Exception):
    """The help that was asked for, or an error with the usage that goes before it."""

    def __init__(self, text: str, error: InputError | None = None) -> None:
        super().__init__(text)
        self.text = text
        self.error = error


class _WideLetters(argparse.HelpFormatter):
    """A Chinese character takes two columns, and a line may break after any."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        lines = [""]
        for piece in re.findall(r"(?:[!-~]+|.)[，。；：、）]? ?", text):
            if lines[-1] and len((lines[-1] + piece).encode("gb18030")) > width:
                lines.append("")
            lines[-1] += piece
        return lines


class Parser(argparse.ArgumentParser):
    """Raises EarlyExitError where argparse would print and exit."""

    def explain(self, command: str, language: str) -> None:
        """Give each argument its sentence: the command's own, or else the usual one."""
        sentences = catalogue(language_of(language))
        for action in self._actions:
            usual = sentences.get(f"help.any.{action.dest}", action.help)
            action.help = sentences.get(f"help.{command}.{action.dest}", usual)
        if language == "zh":
            self.formatter_class = _WideLetters

    def print_help(self, file: object = None) -> NoReturn:
        raise EarlyExitError(self.format_help())

    def error(self, message: str) -> NoReturn:
        raise EarlyExitError(self.format_usage(), InputError("usage", detail=message))


def manner_of(words: list[str]) -> tuple[str, bool]:
    """The language, and whether JSON is wanted. An error in the other words needs both."""
    own = [part for word in takewhile("--".__ne__, words) for part in word.split("=", 1)]
    asked = [tag for option, tag in pairwise(own) if _spells(option, "--lang")]
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    tag = next(filter(None, (*asked[-1:], *names)), None) or locale.setlocale(locale.LC_CTYPE)
    return language_of(tag), any(_spells(word, "--json") for word in own)


def _spells(word: str, option: str) -> bool:
    return len(word) > 2 and option.startswith(word)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Within this, argparse's own sentences are in `language`."""
    names, sentences = vars(argparse), _CHINESE if language == "zh" else {}
    english = names["_"]
    names["_"] = lambda sentence: sentences.get(sentence, sentence)
    try:
        yield
    finally:
        names["_"] = english
