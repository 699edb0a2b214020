"""`gridcount guess`."""

from argparse import Namespace

from ..core.errors import InputError
from ..core.messages import in_language, translate
from ..core.reader import decode, read_number
from ..explore.terms import read_sequence
from ..laws.guessing import search
from ..laws.programs import programs
from ..laws.telling import NEXT, told
from .files import read_file
from .outcome import Outcome


def run(arguments: Namespace) -> Outcome:
    """The law of the terms and the next ones, or a program for it. No law is no error."""
    how_many = read_number(arguments.next, NEXT)
    pasted = decode(read_file(arguments.file))
    sequence, left_out = read_sequence(pasted, arguments.first, arguments.mod)
    found = search(sequence)
    guess, language = told(found, sequence, how_many=how_many), arguments.lang
    guess["remarks"] += left_out
    if arguments.json:
        return Outcome(guess)
    lines = [in_language(guess["finding"], language)]
    if guess["law"] and guess["law"]["closed_form"]:
        lines.append(translate("laws.closed", language, formula=guess["law"]["closed_form"]))
    if guess["next"]:
        lines.append(translate("laws.next", language, terms=", ".join(guess["next"])))
    text = "\n".join([*lines, *(in_language(remark, language) for remark in guess["remarks"])])
    if not arguments.program:
        return Outcome(f"{text}\n")
    if not found.law:
        return Outcome(remark=text, error=InputError("laws.no_program"))
    program = programs(found.law, sequence.mod).get(arguments.program)
    if program is None:
        raise InputError("laws.past_a_word")
    said = [guess["finding"], guess["serves"][arguments.program]["words"], *left_out]
    return Outcome(program.text, remark="\n".join(in_language(each, language) for each in said))
