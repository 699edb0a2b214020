"""What the Tabulate tab asks for."""

from typing import TypedDict

from ...core.integers import MODULUS
from ...core.reader import read_number
from ...explore.series import Tabulated, guess_for_line, input_form, line_in, tabulated
from ...laws.serving import Wanted
from ...laws.tables.telling import guess_table
from ...laws.telling import Guess
from ...laws.templating import InputForm
from ...problem.model import BRUTE, SOLUTION
from ...problem.stored import problem_from
from ...programs.asks import Work
from ...programs.program import Program
from ...programs.roles import source_for
from ..faults import FaultReply, fault_reply
from ..judge import require_code
from . import stored
from .doubts import DoubtReply, doubt_replies
from .tabulating import Tabulation


class Filling(TypedDict):
    """How far a table has got. `table` is as the field of that name holds it."""

    done: int
    total: int
    faults: list[FaultReply]
    table: str


class OwnTable(Tabulated):
    """`reasons` says why a cell has no value, and is empty for one that was not reached."""

    reasons: list[list[str]]
    has_columns: bool
    doubts: list[DoubtReply]
    is_meant: bool


def tabulate(fields: dict[str, str]) -> Work[Filling]:
    """Tabulate the program that the field `tabulated` names."""
    problem = problem_from(fields | {"cases": ""})
    role = SOLUTION if fields.get("tabulated") == SOLUTION else BRUTE
    require_code(problem, role)
    limits = problem.limits if role == SOLUTION else problem.limits.patient()
    program = Program(role, source_for(role, problem.programs[role]), limits)
    work = Tabulation(program, *(fields.get(name, "") for name in ("rows", "columns", "template")))

    def standing() -> Filling:
        return {
            "done": work.done,
            "total": len(work.values.rows) * len(work.values.columns),
            "faults": [*map(fault_reply, work.faults.values())],
            "table": stored.table_text(work),
        }

    return Work(work.run(), standing)


def table(
    text: str,
    across: bool = False,
    line: int = 0,
    mod: str = "",
    program_mod: str = "",
    language: str = "en",
) -> OwnTable:
    """A stored table, and the law of one line. If there is a `mod`, the values are remainders."""
    values, template, cells, doubts, is_meant = _opened(text, mod)
    chosen = line_in(values, across and bool(values.column_name), line)
    wanted = Wanted(input_form(values, chosen, template), program_mod, language)
    guess = guess_for_line(values, chosen, wanted)
    pairs = (zip(*rows, strict=True) for rows in zip(cells, values.cells, strict=True))
    reasons = [[cell if value is None else "" for cell, value in row] for row in pairs]
    return {
        **tabulated(values, chosen, guess, language),
        "reasons": reasons,
        "has_columns": bool(values.column_name),
        "doubts": doubt_replies(doubts, values),
        "is_meant": is_meant,
    }


def law(text: str, mod: str = "", program_mod: str = "", language: str = "en") -> Guess:
    """The law of the whole of a stored table."""
    opened = _opened(text, mod)
    wanted = Wanted(InputForm.of(opened.template), program_mod, language)
    return guess_table(opened.values.grid(), wanted, [])


def _opened(text: str, mod: str) -> stored.StoredTable:
    opened = stored.read_table(text)
    values = opened.values._replace(mod=read_number(mod, MODULUS) if mod.strip() else None)
    if opened.is_meant:
        values = values._replace(doubtful=frozenset())
    return opened._replace(values=values)
