"""What the Tabulate tab asks for."""

from typing import TypedDict

from ...core.integers import MODULUS
from ...core.reader import read_number
from ...explore.series import Tabulated, input_form, line_in, tabulated
from ...laws.guessing import search, sequence_of
from ...laws.telling import told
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
    text: str, across: bool = False, line: int = 0, mod: str = "", program_mod: str = ""
) -> OwnTable:
    """A stored table, and the law of one line. If there is a `mod`, the values are remainders."""
    values, template, cells, doubts, is_meant = stored.read_table(text)
    if is_meant:
        values = values._replace(doubtful=frozenset())
    known = read_number(mod, MODULUS) if mod.strip() else None
    values = values._replace(mod=known)
    chosen = line_in(values, across and bool(values.column_name), line)
    _, places, terms = values.along(chosen)
    guess = None
    if terms:
        sequence = sequence_of(terms, places[0], known)
        found = search(sequence, values.known_on(chosen))
        guess = told(found, sequence, input_form(values, chosen, template), program_mod)
    pairs = (zip(*rows, strict=True) for rows in zip(cells, values.cells, strict=True))
    reasons = [[cell if value is None else "" for cell, value in row] for row in pairs]
    return {
        **tabulated(values, chosen, guess),
        "reasons": reasons,
        "has_columns": bool(values.column_name),
        "doubts": doubt_replies(doubts, values),
        "is_meant": is_meant,
    }
