"""The command line's grammar."""

import re
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable, Sequence

from .. import registry
from ..core.answers import EXACT, JUDGE
from ..core.messages import LANGUAGES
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
    top = Parser(prog="gridcount", description="Exact answers to grid counting puzzles.")
    _language(top)
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    parsers = {}
    for name, summary, define, run in _COMMANDS:
        parser = parsers[name] = commands.add_parser(name, help=summary, description=summary)
        define(parser)
        _language(parser)
        parser.set_defaults(run=run)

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
    if name in parsers:
        # Left to itself, argparse cuts seven characters off a line that may start in Chinese.
        parsers[name].usage = parsers[name].format_usage().removeprefix("usage: ")
    with speaking(language):
        # Only a parser without subcommands lets FILE come after an option.
        if name in parsers:
            arguments = parsers[name].parse_intermixed_args(words[:at] + words[at + 1 :])
        else:
            arguments = top.parse_args(words)
    arguments.lang, arguments.command = language, command
    return arguments


def _language(parser: ArgumentParser) -> None:
    def without_region(tag: str) -> str:
        return re.split("[-_]", tag.lower())[0]

    parser.add_argument("--lang", type=without_region, choices=LANGUAGES, help="of messages")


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
    parser.add_argument("source", nargs="?", help="a .cpp, .c or .py file, or -; or -- COMMAND...")
    _standard(parser)
    _judging(parser, "the contest's")


def _judge(parser: ArgumentParser) -> None:
    parser.epilog = "This is not a sandbox: the program runs with your rights."
    parser.add_argument("source", help="a .cpp, .c or .py file, or -")
    parser.add_argument(
        "tests", nargs="+", help="files, a folder, a zip, or a Companion, CPH or problem file"
    )
    _comparing(parser)
    parser.add_argument("--name", default="", help="what the problem's files are called, as game")
    parser.add_argument(
        "--strict-files", action="store_true", help="judge as NOIP does: real files, and C++14"
    )
    _standard(parser)
    _limits(parser, "the tests' own, or 1000 for C and C++, else 3000", "the tests' own, or 256")
    parser.add_argument("--json", action="store_true", help="print the rows as JSON")


def _standard(parser: ArgumentParser) -> None:
    parser.add_argument("--std", default="", help="such as c++17; default: gnu++14, or else newer")


def _comparing(parser: ArgumentParser) -> None:
    ways = "lines, tokens, line-tokens or 1e-6, and perhaps ,ignore-case"
    parser.add_argument("--compare", default="", metavar="HOW", help=ways)
    parser.add_argument("--checker", metavar="FILE", help="a special judge: testlib's or Lemon's")


def _limits(parser: ArgumentParser, time: str, memory: str) -> None:
    parser.add_argument("--time-limit", metavar="MS", help=f"default: {time}")
    parser.add_argument("--memory-limit", metavar="MB", help=f"default: {memory}")


def _judging(parser: ArgumentParser, memory: str) -> None:
    _limits(parser, "1000 for C and C++, else 3000", memory)
    parser.add_argument("--save", metavar="FILE", help="write the failing input to FILE, or -")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    _seed(parser)


def _stress(parser: ArgumentParser) -> None:
    parser.add_argument("source", help="the solution: a .cpp, .c or .py file")
    parser.add_argument("--against", metavar="BRUTE", help="the brute force, to check answers")
    inputs = parser.add_mutually_exclusive_group(required=True)
    inputs.add_argument("--generator", metavar="GEN", help="prints one input")
    inputs.add_argument("--shape", metavar="FILE", help="describes the input, as in: n 1..100")
    parser.add_argument("--arguments", default="", metavar="WORDS", help="the generator's own")
    parser.add_argument("--large-arguments", metavar="WORDS", help="its own at full size")
    parser.add_argument("--tests", metavar="N", help="default: 1000, or 300 with any Python")
    _comparing(parser)
    parser.add_argument("--cases", metavar="FOLDER", help="run its .in files first; add to them")
    _judging(parser, "256")


def _tabulate(parser: ArgumentParser) -> None:
    parser.add_argument("source", help="a .cpp, .c or .py file that prints one number")
    parser.add_argument("--rows", required=True, metavar="A..B", help="the range of n")
    parser.add_argument("--columns", default="", metavar="A..B", help="the range of m")
    parser.add_argument("--input", default="", metavar="TEMPLATE", help="default: '{n} {m}'")
    parser.add_argument("--format", choices=export.FORMATS, default="csv")
    _limits(parser, "5000 for C and C++, else 15000", "256")
    parser.add_argument("--json", action="store_true", help="print JSON, with values as strings")


def _tests(parser: ArgumentParser) -> None:
    _puzzle(parser)
    parser.add_argument("--format", choices=packs.FORMATS, required=True)
    parser.add_argument("-o", "--out", required=True, help="a .zip file, a folder or -")
    _seed(parser)


def _guess(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", help="default: standard input")
    parser.add_argument("--mod", default="", metavar="M", help="work modulo M, best a prime")
    parser.add_argument("--first", default="", metavar="I", help="the first index; default: 0")
    parser.add_argument("--next", default=str(USUAL_NEXT), metavar="K", help="terms to predict")
    parser.add_argument("--program", choices=("cpp", "python"), help="print a program instead")
    parser.add_argument("--json", action="store_true", help="print JSON, with terms as strings")


def _grade(parser: ArgumentParser) -> None:
    parser.epilog = "This is not a sandbox: every program runs with your rights."
    parser.add_argument("subject", help="a Lemon contest; or a puzzle, a problem file or tests")
    parser.add_argument("folders", nargs="*", help="the class, and then any late entries")
    parser.add_argument("--csv", metavar="FILE", help="write the marks for a spreadsheet")
    parser.add_argument("--xlsx", metavar="FILE", help="write the marks for Excel or WPS")
    parser.add_argument("--report", metavar="FILE", help="write the marks as HTML, to print")
    parser.add_argument("--handouts", metavar="FOLDER", help="write a zip for each student")
    parser.add_argument("--sort", choices=("name", "rank"), default="name")
    parser.add_argument(
        "--strict-files",
        action=BooleanOptionalAction,
        help="judge as NOIP does: real files, and C++14; default: in a contest",
    )
    _standard(parser)
    parser.add_argument("--name", default="", help="what the problem's files are called, as game")
    parser.add_argument("--only", action="append", default=[], metavar="STUDENT", help="no others")
    parser.add_argument("--url", default="", help="the page that links are to open")
    _comparing(parser)
    parser.add_argument(
        "--task-checker",
        nargs=2,
        action="append",
        default=[],
        metavar=("PROBLEM", "FILE"),
        help="the source of one problem's checker",
    )
    parser.add_argument("--jobs", metavar="N", help="programs at once; default: one to a core")
    _limits(parser, "1000 for C and C++, else 3000", "the contest's, or 256")
    parser.add_argument("--json", action="store_true", help="print the marks as JSON")
    parser.add_argument("--roll", action="store_true", help="show whose each file is; mark nobody")
    for option, words, text in (
        ("--folder", ("PATH", "KIND"), "it is a student's, a class's or a problem's"),
        ("--whose", ("FILE", "STUDENT"), "give a source to a student, or with '' to nobody"),
        ("--rename", ("STUDENT", "NAME"), "rename or merge a student, or with '' remove them"),
        ("--entry", ("FILE", "PROBLEM"), "mark this source for that problem, or with '' for none"),
    ):
        parser.add_argument(option, nargs=2, action="append", default=[], metavar=words, help=text)


_Command = tuple[str, str, Callable[[ArgumentParser], None], Callable[[Namespace], Outcome]]
_COMMANDS: list[_Command] = [
    ("solve", "Read the judge's input and print the judge's output.", _solve, solve.run),
    ("table", "Print a table of exact or modular values.", _table, table.run),
    ("check", "Find the smallest input that breaks a solution.", _check, check.run),
    ("judge", "Run a solution on every test, and score it.", _judge, judge.run),
    ("tests", "Write the tests as a pack for another judge or tool.", _tests, tests.run),
    (
        "stress",
        "Test a solution against a brute force, and at full size.",
        _stress,
        stress.run,
    ),
    ("tabulate", "Run a program over one or two ranges.", _tabulate, tabulate.run),
    ("guess", "Guess the law of a sequence.", _guess, guess.run),
    ("grade", "Mark a contest, or a class on one problem.", _grade, grade.run),
]
