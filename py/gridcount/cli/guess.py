"""`gridcount guess`."""

import re
from argparse import Namespace

from ..core.errors import InputError, quote
from ..core.messages import in_language, translate, translated
from ..core.reader import Source, decode, read_number
from ..explore.pasted import guess_pasted, read_values
from ..laws.expressions import Cell
from ..laws.law import INDEX
from ..laws.telling import NEXT, Guess
from .files import read_file
from .outcome import Outcome


def run(arguments: Namespace) -> Outcome:
    """The law and what it predicts, or a program for it. No law is no error."""
    how_many, language = read_number(arguments.next, NEXT), arguments.lang
    at = None if arguments.at is None else _read_cell(arguments.at)
    pasted = decode(read_file(arguments.file))
    values, left_out = read_values(pasted, arguments.first, arguments.mod, is_table=bool(at))
    if at and not values.column_name:
        raise InputError("laws.no_table")
    guess = guess_pasted(values, "", language, at, how_many)
    guess["remarks"] += left_out
    if at and guess["law"] and not guess["next"]:
        guess["remarks"].append(translated("laws.not_at", cell=f"f{at}"))
    if arguments.json:
        return Outcome(guess)
    text = "\n".join(_lines(guess, at, language))
    if not arguments.program:
        return Outcome(f"{text}\n")
    if not guess["programs"]:
        error = InputError("laws.unwritten") if guess["law"] else InputError("laws.no_program")
        return Outcome(remark=text, error=error)
    program = guess["programs"]["cpp" if arguments.program == "cpp" else "python"]
    if program is None:
        raise InputError("laws.past_a_word")
    said = [guess["finding"], guess["serves"][arguments.program]["words"], *guess["remarks"]]
    return Outcome(program, remark="\n".join(in_language(each, language) for each in said))


def _read_cell(text: str) -> Cell:
    match re.split(r" *, *| +", Source(text, is_sample=False).text.strip(" ()")):
        case [n, m] if n and m:
            return read_number(n, INDEX), read_number(m, INDEX)
    raise InputError("laws.not_a_cell", token=quote(text))


def _lines(guess: Guess, at: Cell | None, language: str) -> list[str]:
    lines = [in_language(guess["finding"], language)]
    lines += [f"  {equation}    ({where})" for equation, where in guess["cases"]]
    if guess["law"] and guess["law"]["closed_form"]:
        lines.append(translate("laws.closed", language, formula=guess["law"]["closed_form"]))
    if terms := ", ".join(guess["next"]):
        lines.append(f"f{at} = {terms}" if at else translate("laws.next", language, terms=terms))
    return lines + [in_language(remark, language) for remark in guess["remarks"]]
