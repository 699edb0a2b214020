"""Run once, on a visitor's problem."""

import json

import pytest

from gridcount.hosts.native.host import native_host
from gridcount.jobs.views import trial


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("a b", "3\n"), ("a b \r\n\r\n", "3\n"), ("a  b", None), ("a\nb", None)],
)
def test_a_test_answers_only_its_own_input(typed, expected):
    cases = json.dumps([{"input": "a b", "output": "3"}])
    work = trial({"solution": "print(len(input().rstrip()))", "cases": cases, "trial": typed}, [])
    with native_host() as host:
        host.carry_out(work.job)
    tried = work.standing()
    assert (tried["expected"], tried["report"]["verdict"]) == (expected, "finished")
