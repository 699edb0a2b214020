"""A host whose Python runs in this process, hundreds of times faster than in its own."""

import atexit
import builtins
import io
import os
import random
import sys
import time
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from unittest.mock import patch

from gridcount.hosts.native.building import build
from gridcount.jobs.judge import Judge
from gridcount.jobs.stress.stress import Stress
from gridcount.problem.blob import Blob
from gridcount.problem.comparing import read_comparison
from gridcount.problem.limits import Limits
from gridcount.problem.model import ROLES, Code, Problem, Test
from gridcount.programs.asks import Build
from gridcount.programs.draws.recipe import RECORD
from gridcount.programs.program import Call
from gridcount.programs.results import RUNTIME_ERROR, Built, Result


@cache
def _folder():
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    return folder.name


class _Ended(BaseException):
    pass


def _end(status):
    raise _Ended(status)


def _in_process(source):
    prelude, code = (compile(text, "", "exec") for text in (source.prelude, source.text))

    def run(ask):
        ours, printed, fault = {}, io.StringIO(), ""
        with (
            patch.multiple(random, **{name: vars(random)[name] for name in random.__all__}),
            patch.multiple(time, time=time.time, time_ns=time.time_ns),
            patch.multiple(sys, stdin=io.StringIO(ask.input), argv=["", *ask.arguments]),
            patch.multiple(builtins, open=open),
            patch.multiple(io, open=open),
            patch.object(atexit, "register", lambda function: function),
            patch.multiple(os, _exit=_end, urandom=os.urandom),
            redirect_stdout(printed),
        ):
            try:
                exec(prelude, ours)
                # The record is taken from memory, since this run has no folder of its own.
                ours["record"] = lambda: None
                exec(code, {})
            except _Ended as end:
                fault = RUNTIME_ERROR if end.args[0] else ""
            except (Exception, SystemExit):
                fault = RUNTIME_ERROR
        record = ours["recorded"]() if "recorded" in ours else None
        return Result(printed.getvalue(), fault, files={RECORD: record} if record else {})

    return run


_compiled, _programs = {}, []


def _built(ask, functions):
    """What makes its runs, and how its build went."""
    source = ask.source
    if function := functions.get((source.text, ask.kind)) or functions.get(source.text):
        if isinstance(function, Built):
            return None, function
        return (lambda run: function(run.input)), Built()
    # One that writes files needs a folder of its own.
    if source.language == "python" and "open(" not in source.text:
        return _in_process(source), Built()
    if repr(ask) not in _compiled:
        _compiled[repr(ask)] = build(ask, Path(mkdtemp(dir=_folder())), Path(_folder(), "none"))
    executable, built = _compiled[repr(ask)]
    return executable and executable.run, built


def carried_out(job, functions=None):
    """`functions` stand in for the programs of those texts, or of a (text, kind of build).

    Each takes an input and gives a Result; or it is the Built of a program that does not build.
    """
    answers = None
    try:
        while True:
            asks, answers, failed = job.send(answers), [], set()
            for ask in asks:
                if isinstance(ask, Build):
                    run, built = _built(ask, functions or {})
                    _programs.append(run)
                    answers.append(built._replace(program=str(len(_programs))) if run else built)
                elif ask.program in failed:
                    answers.append(None)
                else:
                    answers.append(_programs[int(ask.program) - 1](ask))
                    failed |= {ask.program} if answers[-1].fault else set()
    except StopIteration as stop:
        return stop.value


def finished(work, functions=None):
    carried_out(work.run(), functions)
    return work


def case(given, answer=None, name=""):
    return Test(name or given, Blob.of(given), None if answer is None else Blob.of(answer))


def problem_with(*programs, compare="", **settings):
    """The programs, as text or as Code, are in the order of ROLES."""
    codes = (each if isinstance(each, Code) else Code(each, "python") for each in programs)
    by_role = dict(zip(ROLES, codes, strict=False))
    return Problem(programs=by_role, comparison=read_comparison(compare), **settings)


def stress(programs, seed=1, tests=300, cases=(), compare=""):
    problem = problem_with(*programs, compare=compare, tests=cases, limits=Limits(4000))
    return finished(Stress(problem, seed, tests))


def least_failing(work):
    return work.check.counterexample.test.input.read()


def result_of(text, given, role="solution"):
    """One run of a Python program."""
    program = Judge(Problem(programs={role: Code(text, "python")}), [role]).programs[role]

    def job():
        yield from program.build()
        return (yield from program.run(Call(given)))

    return carried_out(job())
