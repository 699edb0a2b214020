"""Real programs, as processes."""

from contextlib import contextmanager

from gridcount.hosts.native.host import native_host
from gridcount.jobs.judge import Judge
from gridcount.problem.limits import Limits
from gridcount.problem.model import Problem
from support.in_process import case
from support.marks import in_full

EACH_COMPILER = ["g++", in_full("clang++")]


@contextmanager
def judge_of(code=None, command=(), milliseconds=5000):
    problem = Problem(programs={"solution": code} if code else {}, limits=Limits(milliseconds))
    with native_host() as host:
        yield Judge(problem, command=command), host


def results(inputs, code=None, command=(), milliseconds=5000):
    """The solution's Result on each input, with its answer as `output`; or its CompileError."""
    with judge_of(code, command, milliseconds) as (judge, host):

        def job():
            yield from judge.build()
            found = []
            for text in () if judge.solution.error else inputs:
                found.append((yield from judge.judge(case(text))).result)
            return judge.solution.error or found

        return host.carry_out(job())
