"""The command line's grammar. What each word means is in locales/, under "help"."""

import re
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable, Sequence

from .. import registry
from ..core.answers import EXACT, JUDGE
from ..core.messages import LANGUAGES, translate
from ..core.puzzle import Puzzle
from ..explore import export
from ..jobs.puzzles import DEFAULT_SEED
from ..laws.telling import USUAL_NEXT
from ..problem import packs
from . import check, grade, guess, judge, solve, stress, table, tabulate, tests
from .outcome import Outcome
from .usage import Parser, speaking


def parse(argv: Sequence[str], language: str) -> Namespace:
    """The arguments, with `run` set to the function that carries them out."""
    with speaking(language):
        arguments = _parse(argv, language)
    arguments.lang = language
    return arguments


def _parse(argv: Sequence[str], language: str) -> Namespace:
    top = Parser(prog="gridcount", description=translate("help.gridcount", language))
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    parsers = {}
    for name, (define, run) in _COMMANDS.items():
        summary = translate(f"help.{name}", language)
        parser = parsers[name] = commands.add_parser(name, help=summary, description=summary)
        if name in _RUN_PROGRAMS:
            parser.epilog = translate("help.no_sandbox", language)
        define(parser)
        parser.set_defaults(run=run)
    for name, parser in {"gridcount": top, **parsers}.items():
        parser.add_argument("--lang", type=_without_region, choices=LANGUAGES)
        parser.explain(name, language)

    words, command = list(argv), []
    # Only --lang, with its value, may come before the command.
    at = 0 if not words or not words[0].startswith("--l") else 1 if "=" in words[0] else 2
    name = "".join(words[at : at + 1])
    if name == "check" and "--" in words:
        split = words.index("--")
        words, command = words[:split], words[split + 1 :]
    for option in {"--arguments", "--large-arguments"}.intersection(words[:-1]):
        # Its value may well look like an option, as -n=5 does.
        split = words.index(option)
        words[split : split + 2] = ["=".join(words[split : split + 2])]
    # Only a parser without subcommands lets FILE come after an option.
    if name in parsers:
        parser = parsers[name]
        # Left to itself, argparse cuts seven characters off a line that may start in Chinese.
        usage = parser.format_usage()
        parser.usage = usage[usage.index(parser.prog) :]
        arguments = parser.parse_intermixed_args(words[:at] + words[at + 1 :])
    else:
        arguments = top.parse_args(words)
    arguments.command = command
    return arguments


def _without_region(tag: str) -> str:
    return re.split("[-_]", tag.lower())[0]


def _counting(parser: ArgumentParser, default: str, puzzles: Iterable[Puzzle]) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--exact", action="store_true")
    group.add_argument("--mod", metavar="M")
    options = dict(option for puzzle in puzzles for option in puzzle.options)
    for name, metavar in options.items():
        parser.add_argument(f"--{name}", metavar=metavar)
    parser.set_defaults(default_mod=default, puzzle_options=list(options))
    _json(parser)


def _puzzle(parser: ArgumentParser) -> None:
    parser.add_argument("puzzle", choices=registry.IDS)


def _seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", default=str(DEFAULT_SEED))


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true")


def _standard(parser: ArgumentParser) -> None:
    parser.add_argument("--std", default="")


def _comparing(parser: ArgumentParser) -> None:
    parser.add_argument("--compare", default="", metavar="HOW")
    parser.add_argument("--checker", metavar="FILE")


def _limits(parser: ArgumentParser) -> None:
    parser.add_argument("--time-limit", metavar="MS")
    parser.add_argument("--memory-limit", metavar="MB")


def _judging(parser: ArgumentParser) -> None:
    _limits(parser)
    parser.add_argument("--save", metavar="FILE")
    _json(parser)
    _seed(parser)


def _solve(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("file", nargs="?", default="-")
    _counting(parser, JUDGE, map(registry.puzzle, registry.IDS))


def _table(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("--rows", default="", metavar="A..B")
    parser.add_argument("--columns", default="", metavar="A..B")
    parser.add_argument("--format", choices=export.FORMATS, default="csv")
    parser.add_argument("--recurrence", choices=("rows", "columns"))
    _counting(parser, EXACT, (p for p in map(registry.puzzle, registry.IDS) if p.table))


def _check(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("source", nargs="?")
    _standard(parser)
    _judging(parser)


def _judge(parser: ArgumentParser) -> None:
    parser.add_argument("source")
    parser.add_argument("tests", nargs="+")
    _comparing(parser)
    parser.add_argument("--name", default="")
    parser.add_argument("--strict-files", action="store_true")
    _standard(parser)
    _limits(parser)
    _json(parser)


def _tests(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("--format", choices=packs.FORMATS, required=True)
    parser.add_argument("-o", "--out", required=True)
    _seed(parser)


def _stress(parser: ArgumentParser) -> None:
    parser.add_argument("source")
    parser.add_argument("--against", metavar="BRUTE")
    inputs = parser.add_mutually_exclusive_group(required=True)
    inputs.add_argument("--generator", metavar="GEN")
    inputs.add_argument("--shape", metavar="FILE")
    parser.add_argument("--arguments", default="", metavar="WORDS")
    parser.add_argument("--large-arguments", metavar="WORDS")
    parser.add_argument("--tests", metavar="N")
    _comparing(parser)
    parser.add_argument("--cases", metavar="FOLDER")
    _judging(parser)


def _tabulate(parser: ArgumentParser) -> None:
    parser.add_argument("source")
    parser.add_argument("--rows", required=True, metavar="A..B")
    parser.add_argument("--columns", default="", metavar="A..B")
    parser.add_argument("--input", default="", metavar="TEMPLATE")
    parser.add_argument("--format", choices=export.FORMATS, default="csv")
    _limits(parser)
    _json(parser)


def _guess(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-")
    parser.add_argument("--mod", default="", metavar="M")
    parser.add_argument("--first", default="", metavar="I")
    parser.add_argument("--next", default=str(USUAL_NEXT), metavar="K")
    parser.add_argument("--at", metavar="N,M")
    parser.add_argument("--program", choices=("cpp", "python"))
    _json(parser)


def _grade(parser: ArgumentParser) -> None:
    parser.add_argument("subject")
    parser.add_argument("folders", nargs="*")
    for export_option in ("--csv", "--xlsx", "--report"):
        parser.add_argument(export_option, metavar="FILE")
    parser.add_argument("--handouts", metavar="FOLDER")
    parser.add_argument("--sort", choices=("name", "rank"), default="name")
    parser.add_argument("--strict-files", action=BooleanOptionalAction)
    _standard(parser)
    parser.add_argument("--name", default="")
    parser.add_argument("--only", action="append", default=[], metavar="STUDENT")
    parser.add_argument("--url", default="")
    _comparing(parser)
    parser.add_argument("--jobs", metavar="N")
    _limits(parser)
    _json(parser)
    parser.add_argument("--roll", action="store_true")
    for option, words in (
        ("--task-checker", ("PROBLEM", "FILE")),
        ("--folder", ("PATH", "KIND")),
        ("--whose", ("FILE", "STUDENT")),
        ("--rename", ("STUDENT", "NAME")),
        ("--entry", ("FILE", "PROBLEM")),
    ):
        parser.add_argument(option, nargs=2, action="append", default=[], metavar=words)


_COMMANDS: dict[str, tuple[Callable[[ArgumentParser], None], Callable[[Namespace], Outcome]]] = {
    "solve": (_solve, solve.run),
    "table": (_table, table.run),
    "check": (_check, check.run),
    "judge": (_judge, judge.run),
    "tests": (_tests, tests.run),
    "stress": (_stress, stress.run),
    "tabulate": (_tabulate, tabulate.run),
    "guess": (_guess, guess.run),
    "grade": (_grade, grade.run),
}
_RUN_PROGRAMS = ("check", "judge", "stress", "tabulate", "grade")
