"""Running a program over one or two ranges, small inputs first."""

import re
from itertools import product

from ...core.errors import InputError, Limit, quote
from ...core.puzzle import Axis
from ...explore.table import MOST_DIGITS, read_ranges
from ...explore.values import WORD, Values
from ...problem.limits import MOST_OUTPUT
from ...programs.asks import Job
from ...programs.outputs import answered, place_of_answer
from ...programs.program import Call, Program
from ...programs.results import MEMORY_LIMIT, TIME_LIMIT, Result
from ...programs.watch import SLOWNESS
from ..faults import Fault, fault_in, fault_of_build
from ..judge import with_line
from .doubts import Cell, Doubt, doubts_about, needs_watching, undefined_in

ROWS = Axis(Limit("n", 0, 10**18), 1, 12)
COLUMNS = Axis(Limit("m", 0, 10**18), 1, 12)
MOST_TEMPLATE = 2000
_BLANK = re.compile(r"\{ *(\w*) *\}")


def empty_table(rows: str, columns: str) -> Values:
    """A table over these ranges with no value yet. With no range of `columns`, it has one."""
    across = COLUMNS if columns.strip() else None
    down, along = read_ranges(rows, columns, ROWS, across)
    cells: list[list[int | str | None]] = [[None] * len(along) for _ in down]
    return Values("program", "", "n", across and "m", down, along, None, cells)


def read_template(text: str, has_columns: bool) -> str:
    """An input with {n} and perhaps {m} in it. Empty means just those, and \\n is a line's end."""
    if len(text) > MOST_TEMPLATE:
        raise InputError("own.long_template", most=MOST_TEMPLATE)
    names = {"n", "m"} if has_columns else {"n"}
    template = text.replace("｛", "{").replace("｝", "}").replace("\\n", "\n").replace("\r\n", "\n")
    template = template.strip() or " ".join(f"{{{name}}}" for name in sorted(names, reverse=True))
    for blank in _BLANK.finditer(template):
        if blank[1].lower() not in names:
            code = "own.no_columns" if blank[1].lower() == "m" else "own.unknown_blank"
            raise InputError(code, token=quote(blank[0]))
    if missing := names - {name.lower() for name in _BLANK.findall(template)}:
        raise InputError("own.missing_blank", token=f"{{{min(missing)}}}")
    return _BLANK.sub(lambda blank: f"{{{blank[1].lower()}}}", template) + "\n"


def filled(template: str, n: int, m: int) -> str:
    """The input for one cell."""
    return template.replace("{n}", str(n)).replace("{m}", str(m))


def value_in(output: str) -> int | str | None:
    """The one whole number or the one word that it is."""
    if re.fullmatch(rf"[+-]?[0-9]{{1,{MOST_DIGITS}}}", output):
        return int(output)
    return output if WORD.fullmatch(output) else None


class Tabulation:
    """`values` fills as runs come in. `gaps` says why a cell that was reached has none."""

    def __init__(self, program: Program, rows: str, columns: str, template: str) -> None:
        self.program = program
        self.values = empty_table(rows, columns)
        self.template = read_template(template, bool(self.values.column_name))
        self.gaps: dict[tuple[int, int], str] = {}
        self.faults: dict[str, Fault] = {}
        """The first of each kind."""
        self.doubts: dict[Doubt, list[Cell]] = {}
        self.done = 0
        self._needs_watching = needs_watching(program.source)

    def run(self) -> Job[None]:
        """Fill the table."""
        yield from self.program.build()
        if fault := fault_of_build(self.program):
            self.faults[fault.kind] = fault
            return
        values = self.values
        too_large: list[tuple[int, int]] = []
        for i, j in sorted(product(range(len(values.rows)), range(len(values.columns))), key=sum):
            if any(i >= row and j >= column for row, column in too_large):
                self.gaps[i, j] = "skipped"
            elif (yield from self._fill(i, j)) in (TIME_LIMIT, MEMORY_LIMIT):
                too_large.append((i, j))
            self.done += 1

    def _fill(self, i: int, j: int) -> Job[str]:
        """Gives the kind of fault that left the cell empty, if any."""
        text = filled(self.template, self.values.rows[i], self.values.columns[j])
        run = _shown((yield from self.program.run(Call(text))))
        fault = fault_in(self.program, text, run, may_be_silent=False)
        value = value_in(run.output.strip())
        if not fault and value is None:
            fault = Fault(self.program, "not_a_number", text, run)
        watched: Result | None = run
        if self._needs_watching and not fault and not run.hazards:
            limits = self.program.limits
            slower = Call(text, limits=limits._replace(patience=SLOWNESS * limits.patience))
            watched = yield from self.program.run_as("watched", slower)
            watched = watched and _shown(watched)
        # What follows an overflow or a bad index is a number, but not a value.
        if not fault and (hazards := undefined_in(run, watched or run)):
            fault = Fault(self.program, "hazard", text, run._replace(hazards=hazards))
        if not fault:
            self._keep((i, j), value, doubts_about(run, watched))
            return ""
        if fault.kind not in self.faults:
            self.faults[fault.kind] = yield from with_line(fault)
        self.gaps[i, j] = fault.kind
        return fault.kind

    def _keep(self, cell: Cell, value: int | str | None, doubts: list[Doubt]) -> None:
        self.values.cells[cell[0]][cell[1]] = value
        for doubt in doubts:
            self.doubts.setdefault(doubt, []).append(cell)
        if doubts:
            self.values = self.values._replace(doubtful=self.values.doubtful | {cell})


def _shown(result: Result) -> Result:
    return answered(result, place_of_answer(result), MOST_OUTPUT)
