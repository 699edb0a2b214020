"""The page's rules for C++, apart from a browser: what is precompiled, and which runs are made."""

import pytest

from gridcount.hosts.page import views
from gridcount.hosts.page.doubts import Doubts
from gridcount.hosts.page.mending import has_unsafe_format
from gridcount.hosts.page.precompiling import EVERY_HEADER, precompilable
from gridcount.hosts.page.running import Runnable
from gridcount.jobs import testing
from gridcount.problem import model
from gridcount.problem.blob import Blob
from gridcount.problem.limits import Limits
from gridcount.problem.model import Code, Problem
from gridcount.programs.asks import Run, Work
from gridcount.programs.hints import hint_for
from gridcount.programs.source import Source

IOSTREAM = "#include <iostream>\n"


@pytest.mark.parametrize(
    ("text", "headers"),
    [
        (
            "#include<vector>\n#include <cstdio>\n# include <iostream> // in",
            f"{IOSTREAM}#include <vector>\n",
        ),
        (
            f'#pragma GCC optimize(2)\n#define ll long long\n{IOSTREAM}#include "bits/stdc++.h"',
            EVERY_HEADER,
        ),
        ("#include <cstdio>\n#include <string.h>", ""),
        (f"#define int long long\n{EVERY_HEADER}", ""),
        (f"#define NDEBUG\n{EVERY_HEADER}", ""),
        (f"{IOSTREAM}#ifdef LOCAL\n#include <map>\n#endif", IOSTREAM),
        (f"{IOSTREAM}/* #include <set> */ int y1;\n#include <cmath>", IOSTREAM),
    ],
)
def test_only_the_slow_headers_at_the_top_are_precompiled(text, headers):
    assert precompilable(text) == headers


@pytest.mark.parametrize(
    ("expected", "given", "argument", "is_unsafe"),
    [
        ("long long *", "int *", "&n", True),
        ("long long *", "int *", "&a[i]", False),
        ("int *", "long long *", "&n", False),
        ("int *", "int", "n", False),
        ("int", "double", "x", True),
        ("long long", "unsigned long", "x", False),
    ],
)
def test_a_format_is_unsafe_only_where_processors_differ(expected, given, argument, is_unsafe):
    place = f"solution.cpp:1:1:{{1:1-1:{len(argument) + 1}}}:"
    said = f"format specifies type '{expected}' but the argument has type '{given}' [-Wformat]"
    assert has_unsafe_format(argument, f"{place} warning: {said}") == is_unsafe


def ran(ending="exit", milliseconds=1, megabytes=1, output=b""):
    blank = {"status": 0, "detail": "", "line": 0, "errors": "", "files": {}, "share": 0}
    return {
        **blank,
        "ending": ending,
        "milliseconds": milliseconds,
        "megabytes": megabytes,
        "output": output,
    }


def runnable(name="checked", twin=""):
    return Runnable(name, Doubts(Source("", "cpp")), twin)


def one_run(program, *outcomes, is_timed=False):
    """The result, and the orders that were given. There must be one for each outcome."""
    job, orders = program.run(Run("", "", (), {}, Limits(), is_timed=is_timed)), []
    for outcome in (None, *outcomes[:-1]):
        orders += job.send([outcome] if orders else None)
    with pytest.raises(StopIteration) as stop:
        job.send([outcomes[-1]])
    return stop.value.value, orders


def test_a_time_that_is_shown_is_of_a_later_run_without_checks():
    def without_checks():
        return runnable("plain")
        yield

    program = runnable()
    program.without_checks = without_checks
    runs = (ran(milliseconds=each) for each in (900, 600, 200))
    result, orders = one_run(program, *runs, is_timed=True)
    assert result.seconds == 0.2
    assert [order["program"] for order in orders] == ["checked", "plain", "plain"]
    assert [order["is_ticking"] for order in orders] == [True, False, False]
    assert (
        one_run(program, ran(milliseconds=400), ran(milliseconds=300), is_timed=True)[0].seconds
        == 0.3
    )
    assert one_run(program, ran(milliseconds=400))[0].seconds == 0.4


def test_only_the_first_time_out_may_be_of_code_that_was_not_optimised():
    program, late = runnable(), ran("time_limit", 2000)
    runs = [one_run(program, late) for _ in range(4)]
    assert [result.borderline for result, _ in runs] == [True, False, False, False]
    assert {(order["is_ticking"], order["milliseconds"]) for _, [order] in runs} == {(True, 2200)}


def test_an_endless_program_is_run_little_more_than_once_for_each_test_and_never_alone():
    def endless(order):
        if order["kind"] == "compile":
            return {"ending": "built", "messages": "", "line": 0}
        runs.append(order)
        return ran("time_limit", 2000)

    tests = [model.Test(str(k), Blob.of(str(k)), Blob.of("")) for k in range(20)]
    work = testing.Testing(
        Problem(programs={"solution": Code("int main() { for (;;); }")}, tests=tests)
    )
    runs, turn = [], views.begin("endless", Work(work.run(), work.standing))
    while turn["orders"]:
        turn = views.step("endless", [*map(endless, turn["orders"])])
    assert [row["mark"] for row in turn["standing"]["tests"]] == ["TLE"] * 20
    assert len(runs) == 22 and not any(order["is_alone"] for order in runs)


@pytest.mark.parametrize(("written", "fault"), [(256, ""), (257, "memory_limit")])
@pytest.mark.parametrize("first", [ran(megabytes=400), ran("memory_limit")])
def test_memory_past_the_limit_is_counted(first, written, fault):
    result, orders = one_run(runnable(), first, ran(megabytes=written))
    assert (result.fault, result.megabytes) == (fault, written)
    assert [order["is_counting"] for order in orders] == [False, True]


@pytest.mark.parametrize(
    ("other", "doubt"),
    [(ran(output=b"1"), ""), (ran(output=b"2"), "unset"), (ran("crash"), "unset")],
)
def test_an_unset_variable_is_a_doubt_only_in_the_runs_that_it_changes(other, doubt):
    assert one_run(runnable(twin="twin"), ran(output=b"1"), other)[0].doubt == doubt


@pytest.mark.parametrize(
    ("trap", "hint"),
    [
        ("memory access out of bounds", "bad_memory"),
        ("Out of bounds memory access (evaluating 'start()')", "bad_memory"),
        ("null function or function signature mismatch", "bad_memory"),
        ("integer divide by zero", "bad_division"),
        ("divide result unrepresentable", "bad_division"),
        ("unreachable executed", "aborted"),
    ],
)
def test_a_browsers_trap_is_told_as_a_judges_signal_and_explained(trap, hint):
    result, _ = one_run(runnable(), ran("crash") | {"detail": trap})
    assert result.detail.startswith("SIG")
    assert hint_for(result.detail, 0, Source("", "cpp")).key == hint
