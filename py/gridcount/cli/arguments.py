"""The command line's grammar."""

import locale
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence

from .. import registry
from ..check.packs import formats as packs
from ..check.suite import DEFAULT_SEED
from ..core.answers import EXACT, JUDGE
from ..core.messages import LANGUAGES
from ..core.puzzle import Puzzle
from ..explore import export
from . import check, solve, table, tests


def parse(argv: Sequence[str]) -> Namespace:
    """The arguments, with `run` set to the function that carries them out."""
    words, command = list(argv), []
    if words[:1] == ["check"] and "--" in words:
        split = words.index("--")
        words, command = words[:split], words[split + 1 :]

    top = ArgumentParser(prog="gridcount", description="Exact answers to grid counting puzzles.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    parsers = {}
    for name, summary, define, run in _COMMANDS:
        parser = parsers[name] = commands.add_parser(name, help=summary, description=summary)
        define(parser)
        parser.add_argument("--lang", choices=LANGUAGES, default=_language(), help="of messages")
        parser.set_defaults(run=run, command=command)
    # Only a parser without subcommands lets FILE come after an option.
    if words and words[0] in parsers:
        return parsers[words[0]].parse_intermixed_args(words[1:])
    return top.parse_args(words)


def _language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if chosen.lower().startswith(("zh", "chinese")) else "en"


def _counting(parser: ArgumentParser, default: str, puzzles: Iterable[Puzzle]) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--exact", action="store_true", help="no modulus")
    group.add_argument("--mod", metavar="M", help="a modulus from 1 to 10^18, such as 1e9+7")
    parser.set_defaults(default_mod=default)
    helps: dict[str, list[str]] = {}
    metavars = {}
    for puzzle in puzzles:
        for name, metavar, text in puzzle.options:
            helps.setdefault(name, []).append(f"{puzzle.id}: {text}")
            metavars[name] = metavar
    for name, texts in helps.items():
        parser.add_argument(f"--{name}", metavar=metavars[name], help="; ".join(texts))
    parser.set_defaults(puzzle_options=list(helps))
    parser.add_argument("--json", action="store_true", help="print JSON, with counts as strings")


def _puzzle(parser: ArgumentParser) -> None:
    parser.add_argument("puzzle", choices=registry.IDS)


def _seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", default=str(DEFAULT_SEED), help="of the random tests")


def _solve(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("file", nargs="?", default="-", help="default: standard input")
    _counting(parser, JUDGE, map(registry.puzzle, registry.IDS))


def _table(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("--rows", default="", metavar="A..B", help="the range of N, or of n")
    parser.add_argument("--columns", default="", metavar="A..B", help="the range of columns")
    parser.add_argument("--format", choices=export.FORMATS, default="csv")
    parser.add_argument(
        "--recurrence",
        choices=("rows", "columns"),
        help="print the shortest linear recurrence of each row or column instead",
    )
    _counting(parser, EXACT, (p for p in map(registry.puzzle, registry.IDS) if p.table))


def _check(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("source", nargs="?", help="a .cpp, .c or .py file; or -- COMMAND...")
    parser.add_argument("--std", default="", help="such as c++17; default: gnu++14, or else newer")
    parser.add_argument("--time-limit", metavar="MS", help="default: 1000 for C and C++, else 3000")
    parser.add_argument("--memory-limit", metavar="MB", help="default: the contest's")
    parser.add_argument("--save", metavar="FILE", help="write the failing input to FILE")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    _seed(parser)


def _tests(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("--format", choices=packs.FORMATS, required=True)
    parser.add_argument("-o", "--out", required=True, help="a .zip file or a folder; cph: a file")
    _seed(parser)


_COMMANDS: list[tuple[str, str, Callable[[ArgumentParser], None], Callable[[Namespace], int]]] = [
    ("solve", "Read the judge's input and print the judge's output.", _solve, solve.run),
    ("table", "Print a table of exact or modular values.", _table, table.run),
    ("check", "Find the smallest input that breaks a solution.", _check, check.run),
    ("tests", "Write the tests as a pack for another judge or tool.", _tests, tests.run),
]
