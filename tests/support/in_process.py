"""A stress test whose Python runs in this process, hundreds of times faster than in its own."""

import atexit
import io
import random
import sys
import time
from contextlib import redirect_stdout
from unittest.mock import patch

from gridcount.check.native.limits import Limits
from gridcount.check.native.source_file import runner_for
from gridcount.check.run import RUNTIME_ERROR, Run
from gridcount.own.choices.recipe import RECORD
from gridcount.own.comparing import read_comparison
from gridcount.own.programs import ROLES, source_for
from gridcount.own.stress import Stress


class InProcess:
    def __init__(self, source):
        self.prelude, self.code = (compile(t, "", "exec") for t in (source.prelude, source.text))
        self.runs = 0

    def run(self, text, argument=""):
        self.runs += 1
        ours, printed, fault = {}, io.StringIO(), ""
        with (
            patch.multiple(random, **{name: vars(random)[name] for name in random.__all__}),
            patch.multiple(time, time=time.time, time_ns=time.time_ns),
            patch.multiple(sys, stdin=io.StringIO(text), argv=["", argument]),
            patch.object(atexit, "register", lambda function: function),
            patch("os._exit", sys.exit),
            redirect_stdout(printed),
        ):
            try:
                exec(self.prelude, ours)
                exec(self.code, {})
            except (Exception, SystemExit):
                fault = RUNTIME_ERROR
        files = (
            {RECORD: " ".join([str(ours["draws"]), *ours["recorded"]])} if "draws" in ours else {}
        )
        return Run(printed.getvalue(), fault, files=files)


def compiled(role, text, folder, language="cpp"):
    """A program that runs as a process."""
    (folder / role).mkdir()
    runner = runner_for(source_for(role, text, language), folder / role, Limits(20, 256), folder)
    assert runner.build() is None
    return runner


def runners_for(solution, brute, generator):
    """The generator may be a runner already."""
    programs = zip(ROLES, (solution, brute, generator), strict=True)
    return {
        role: InProcess(source_for(role, each, "python")) if isinstance(each, str) else each
        for role, each in programs
    }


def stress(runners, seed=1, tests=300, cases=(), compare=""):
    return finished(Stress(seed, tests, read_comparison(compare), cases), runners)


def finished(work, runners):
    batches, runs = work.run(dict.fromkeys((*ROLES, *runners))), None
    try:
        while True:
            runs = {ask: runners[ask.program].run(*ask[1:]) for ask in batches.send(runs)}
    except StopIteration:
        return work
