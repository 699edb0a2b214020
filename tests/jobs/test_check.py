"""A check, on programs that are plain functions."""

import pytest

from gridcount import registry
from gridcount.cli.verdict import as_text
from gridcount.jobs.check import check as module
from gridcount.jobs.check.check import Check
from gridcount.jobs.check.lore import Lore, lore_of
from gridcount.jobs.check.report import report
from gridcount.jobs.check.wording import worded
from gridcount.jobs.judge import Judge
from gridcount.jobs.puzzles import cases_of, problem_of, right_output
from gridcount.problem.model import Code, Problem
from gridcount.programs.results import Built, CompileError, Result
from support.calls import BUILT, EXECUTED, ask, value
from support.in_process import case, finished
from support.programs import PUZZLES, WRONG, right


class Function:
    """A program that notes each input."""

    def __init__(self, function):
        self.function, self.inputs = function, []

    def __call__(self, text):
        self.inputs.append(text)
        return self.function(text)


def checked(problem, solution, lore=Lore(), language="python", **builds):  # noqa: B008
    problem = problem._replace(programs={"solution": Code("it", language)})
    functions = {"it": solution} | {("it", kind): each for kind, each in builds.items()}
    return report(finished(Check(Judge(problem), lore), functions))


def check(name, is_wrong, fault=Result("-1"), **options):  # noqa: B008
    puzzle = registry.puzzle(name)

    def solution(text):
        return fault if is_wrong(*map(int, text.split())) else Result(right_output(puzzle, text))

    return checked(problem_of(puzzle, 1), solution, lore_of(puzzle, 1), **options)


def check_source(name, source):
    puzzle = registry.puzzle(name)
    problem = problem_of(puzzle, 1)._replace(programs={"solution": Code(source)})
    return report(finished(Check(Judge(problem), lore_of(puzzle, 1))))


def one(given, answer, **settings):
    return Problem(tests=[case(given, answer)], **settings)


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("9\n1", "accepted"),
        ("9 \t\r\n1  \n\n\n", "accepted"),
        (" 9\n1\n", "wrong_answer"),
        ("9 1\n", "wrong_answer"),
        ("9\n\n1\n", "wrong_answer"),
        ("09\n1\n", "wrong_answer"),
        ("", "wrong_answer"),
    ],
)
def test_outputs_are_compared_as_judges_do(output, expected):
    assert checked(one("", "9\n1\n"), lambda _: Result(output))["verdict"] == expected


def test_the_tests_cover_whole_small_ranges_and_stay_within_the_judges_limits():
    mines, fill, robots = (
        {each for _, each in cases_of(registry.puzzle(name), 1).values()}
        for name in ("mines", "fill", "robots")
    )
    assert sum(len(each) == 4 for each in mines) == 4**4 and max(map(len, mines)) == 10_000
    assert {(n, m) for n in range(1, 9) for m in range(1, 10)} < fill
    assert [len(each.cases) for each in registry.puzzle("fill").judge.subtasks] == [4, 6, 3, 3, 4]
    assert max(fill) == (8, 10**6) and max(m for _, m in fill) == 10**6
    assert {(n,) for n in range(101)} < robots and max(map(max, robots)) == 100


@pytest.mark.parametrize(
    ("name", "is_wrong", "smallest"),
    [
        ("mines", lambda n, *_: n > 1000, "1001\n" + "0 " * 1000 + "0\n"),
        ("mines", lambda n, *clues: n > 6 and 3 in clues, "7\n0 0 0 0 0 0 3\n"),
        ("fill", lambda n, m: n > 2 and m > 65_535, "3 65536\n"),
        ("robots", lambda *queries: len(queries) > 30, "0\n" * 31),
        ("robots", lambda *queries: len(queries) > 1 and queries[-1] > 40, "0\n41\n"),
    ],
    ids=range(5),
)
def test_large_failures_shrink(name, is_wrong, smallest):
    found = check(name, is_wrong)
    assert (found["input"], found["minimal"], found["mistake"]) == (smallest, True, None)


def test_shrinking_that_runs_out_of_time_says_so():
    slow = Result(fault="time_limit", seconds=module.MOST_SHRINK_SECONDS)
    found = check("fill", lambda _, m: m > 100_000, slow)
    assert (found["verdict"], found["minimal"]) == ("time_limit", False)


@pytest.mark.parametrize(
    ("is_wrong", "score"),
    [
        (lambda n, m: False, 100),
        (lambda n, m: True, 0),
        (lambda n, m: max(n, m) > 3, 20),
        (lambda n, m: n > 2, 35),
        (lambda n, m: n == 1, 100),
        (lambda n, m: n > m, 90),
        (lambda n, m: n > 3, 65),
        (lambda n, m: m > 8, 35),
    ],
)
def test_the_score_is_by_test(is_wrong, score):
    assert check("fill", is_wrong)["score"] == score


@pytest.mark.parametrize("name", ["mines", "fill", "robots"])
def test_no_mistake_is_named_for_nonsense_or_one_stray_failure(name):
    assert check(name, lambda *_: True, Result("0"))["mistake"] is None
    stray = {"mines": (3, 1, 1, 1), "fill": (5, 2), "robots": (57,)}[name]
    found = check(name, lambda *numbers: numbers == stray)
    assert (found["verdict"], found["mistake"]) == ("wrong_answer", None)


@pytest.mark.parametrize("name", PUZZLES)
def test_right_solutions_pass(name):
    found = check_source(name, right(name, "py"))
    assert (found["verdict"], found["score"]) == ("accepted", 100 if name == "fill" else None)
    assert sum(found["passed"].values()) == found["tests"] > 100


@pytest.mark.parametrize("wrong", [w for w in WRONG if w.is_mistake], ids=lambda wrong: wrong.name)
def test_known_mistakes_are_named_with_the_smallest_input(wrong):
    found = check_source(wrong.puzzle, wrong.source("py"))
    assert (found["mistake"], found["input"], found["minimal"]) == (
        wrong.name,
        wrong.smallest,
        True,
    )


def scripted(*runs):
    """A check of one test, which `1` passes, of a program whose runs go as given and then pass."""
    script = iter(runs)
    solution = Function(lambda _: next(script, Result("1")))
    found = checked(one("", "1", files="game"), solution, Lore(smaller=lambda _: []))
    return found, len(solution.inputs)


LATE = Result(fault="time_limit", seconds=1.0)
NEARLY = LATE._replace(borderline=True, status=0)


@pytest.mark.parametrize(
    ("runs", "expected", "count"),
    [
        ([LATE], "accepted", 2),
        ([NEARLY] * 2, "accepted", 3),
        ([NEARLY] * 9, "time_limit", 6),
        ([LATE] * 9, "time_limit", 3),
    ],
)
def test_a_time_limit_is_not_believed_at_once(runs, expected, count):
    found, made = scripted(*runs)
    assert (found["verdict"], found["repeat"], made) == (expected, None, count)


@pytest.mark.parametrize(
    ("runs", "repeat", "minimal", "says"),
    [
        ([Result("2")] * 3, ("accepted", "1"), False, "changes between runs"),
        ([Result("2"), Result("3")], ("wrong_answer", "3"), True, "changes between runs"),
        ([LATE] * 2, ("accepted", "1"), False, "close to the time limit"),
    ],
)
def test_a_counterexample_that_does_not_repeat_is_told_as_such(runs, repeat, minimal, says):
    found, _ = scripted(*runs)
    assert (tuple(found["repeat"].values()), found["minimal"]) == (repeat, minimal)
    assert says in worded(found)["remarks"][0]["en"]


def test_logs_are_shown_with_a_failure_and_the_answers_place_is_kept():
    def solution(text):
        steps = {"steps.txt": "1", "debug.log": "here"}
        return Result("1" if text == "a" else "2", errors="note", files=steps)

    found = checked(Problem(tests=[case(text, "1") for text in "ab"]), solution)
    assert (found["input"], found["actual"], found["answer_file"]) == ("b", "2", None)
    logs = [(log["file"] or log["stream"], log["text"]) for log in found["logs"]]
    assert logs == [("stderr", "note"), ("debug.log", "here"), ("steps.txt", "1")]


def test_the_contests_own_file_is_the_answer_whatever_is_printed():
    found, _ = scripted(*[Result("1", files={"game.out": "2"})] * 9)
    assert (found["actual"], found["answer_file"]) == ("2", "game.out")
    assert found["logs"] == [{"stream": "stdout", "file": "", "text": "1"}]


def test_the_first_line_that_differs_is_marked_however_far_down():
    lines = "".join(f"{k}\n" for k in range(100))
    found = checked(one("", lines), Function(lambda _: Result(lines.replace("\n50\n", "\n-1\n"))))
    text = as_text(worded(found), "en")
    assert found["first_difference"] == 51 and "on line 51" in text
    assert "    49\n  > 50\n    51\n" in text and "    49\n  > -1\n    51\n" in text


def test_what_the_page_cannot_tell_is_not_counted_against_a_program():
    found = check(
        "fill", lambda n, m: m > 10**5 and n == 8, Result(fault="time_limit", doubt="stack")
    )
    assert (found["score"], found["subtasks"][-1]["passed"]) == (None, None)
    assert worded(found)["scoreline"]["en"].startswith("At least 80 of 100")


def test_a_run_in_doubt_is_not_made_again():
    solution = Function(lambda _: Result(fault="runtime_error", doubt="stack"))
    found = checked(one("1", "1"), solution)
    assert (found["verdict"], solution.inputs) == ("cannot_tell", ["1"])


def test_a_lesser_failure_among_the_contests_tests_is_shrunk_in_its_turn():
    found = check("fill", lambda n, m: (n, m) == (1, 10**6) or (n == 3 and 950_000 < m < 960_000))
    assert (found["input"], found["minimal"]) == ("3 950001\n", True)


def test_only_is_said_only_if_the_large_tests_pass_too():
    assert check("fill", lambda n, m: n > m)["mistake"] == "fill.tall"
    assert check("fill", lambda n, m: n > m or m == 10**6)["mistake"] is None


def test_an_input_or_an_output_may_be_empty():
    silent, lore = one("abc", ""), Lore(smaller=lambda given: [case(given.read()[1:], "")])
    assert checked(silent, lambda _: Result("\n"), lore)["verdict"] == "accepted"
    found = checked(silent, lambda _: Result("0"), lore)
    assert (found["input"], found["expected"], found["minimal"]) == ("", "", True)


def test_a_source_that_does_not_build_is_never_run():
    found = checked(
        problem_of(registry.puzzle("fill"), 1), Built(error=CompileError("expected ;", 7))
    )
    assert (found["verdict"], found["line"], found["detail"]) == ("compile_error", 7, "expected ;")
    assert (found["ran"], found["input"], found["score"]) == (0, None, 0)


def test_the_line_is_looked_for_in_the_last_crash_only():
    sanitized = Function(lambda _: Result(errors="solution.cpp:5:1"))
    crash = Result(fault="runtime_error")
    found = check("fill", lambda n, m: m > 10, crash, language="cpp", sanitized=sanitized)
    assert (found["input"], found["line"], sanitized.inputs) == ("1 11\n", 5, ["1 11\n"])


def test_two_checks_of_one_puzzle_run_at_once():
    fill = registry.puzzle("fill")
    outputs = {"right": lambda text: right_output(fill, text), "wrong": lambda _: "12"}
    turns = {name: value("fill", "jobs.check.check", as_job=name, source="1") for name in outputs}

    def outcome(name, order):
        if order["kind"] == "load":
            return BUILT
        return EXECUTED | {"output": outputs[name](order["input"].decode()).encode()}

    while waiting := {name: turn["orders"] for name, turn in turns.items() if turn["orders"]}:
        for name, orders in waiting.items():
            outcomes = [outcome(name, order) for order in orders]
            turns[name] = value(None, "hosts.page.step", job=name, outcomes=outcomes)
    assert [turn["standing"]["verdict"] for turn in turns.values()] == ["accepted", "wrong_answer"]
    gone = ask(None, "hosts.page.step", job="right", outcomes=[])
    assert gone["error"]["code"] == "check.unknown"
