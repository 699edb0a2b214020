"""`gridcount tabulate`."""

from argparse import Namespace

from ..core.errors import InputError
from ..core.messages import in_language, translate
from ..explore.export import export
from ..jobs.faults import fault_reply
from ..jobs.judge import require_code
from ..jobs.tables.doubts import doubt_replies
from ..jobs.tables.tabulating import Tabulation
from ..problem.model import BRUTE, Problem
from ..programs.program import Program
from ..programs.roles import source_for
from .outcome import Outcome
from .programs import carry_out, with_options
from .table import as_json
from .verdict import fault_as_text


def run(arguments: Namespace) -> Outcome:
    """Run a program over one or two ranges. Standard error says why a cell is empty or in doubt."""
    language, problem = arguments.lang, with_options(arguments, Problem(), brute=arguments.source)
    require_code(problem, BRUTE)
    limits = problem.limits if arguments.time_limit else problem.limits.patient()
    program = Program(BRUTE, source_for(BRUTE, problem.programs[BRUTE]), limits)
    work = Tabulation(program, arguments.rows, arguments.columns, arguments.input)

    def status() -> str:
        total = len(work.values.rows) * len(work.values.columns)
        return translate("own.filling", language, done=work.done, total=total)

    carry_out(work.run(), status)
    values, doubts = work.values, doubt_replies(work.doubts, work.values)
    faults = [*map(fault_reply, work.faults.values())]
    remarks = [
        *(
            f"{in_language(d['where'], language)}\n{in_language(d['reason'], language)}"
            for d in doubts
        ),
        *(fault_as_text(fault, language) for fault in faults),
    ]
    remark = "\n\n".join(remarks)
    error = None if any(map(any, values.spelled())) else InputError("own.no_values")
    if arguments.json:
        document = {**as_json(values, bool(values.column_name)), "faults": faults, "doubts": doubts}
        return Outcome(document, remark=remark, error=error)
    text = "" if error else export(values, arguments.format, language)
    return Outcome(text, remark=remark, error=error)
