"""--help, in both languages."""

import re

import pytest

from gridcount.cli import arguments
from gridcount.cli.usage import EarlyExitError

COMMANDS = ["solve", "table", "check", "judge", "tests", "stress", "tabulate", "guess", "grade"]


def help_of(words, language):
    with pytest.raises(EarlyExitError) as caught:
        arguments.parse([*words, "--help"], language)
    return caught.value.text


@pytest.mark.parametrize("words", [[], *([command] for command in COMMANDS)], ids=str)
def test_every_argument_is_explained_in_chinese_within_the_terminals_width(words, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    usage, _, text = help_of(words, "zh").partition("\n\n")
    entries = [each for each in re.split(r"\n(?= {2,4}\S)", text) if each.strip() != "COMMAND"]
    assert usage.startswith("用法") and len(entries) > 3
    assert [each for each in entries if each.isascii()] == []
    assert max(len(line.encode("gb18030")) for line in text.splitlines()) <= 80
    assert help_of(words, "en").isascii()


def test_the_help_lists_just_these_commands():
    assert re.findall(r"(?m)^    (\w+)", help_of([], "en")) == COMMANDS
