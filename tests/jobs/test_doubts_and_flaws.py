"""How every job tells of a flaw, of a cause, and of a run or a build that allows no verdict."""

import pytest

from gridcount import cli as command_line
from gridcount import registry
from gridcount.classes.marking import mark
from gridcount.hosts.native import compiler
from gridcount.jobs import testing
from gridcount.jobs.check import views
from gridcount.jobs.puzzles import right_output
from gridcount.jobs.stress.findings import findings
from gridcount.jobs.stress.stress import Stress
from gridcount.jobs.stress.supply import Supply
from gridcount.jobs.tables.tabulating import Tabulation
from gridcount.problem.limits import Limits
from gridcount.problem.model import Code
from gridcount.programs.program import Program
from gridcount.programs.results import UNRELIABLE, Result
from gridcount.programs.source import prepared
from support import rolls
from support.calls import cli
from support.cpp_programs import EVERYTHING, MIDDLE_LINE, TOP_LINE, fill
from support.in_process import carried_out, case, finished, problem_with

FILL = registry.puzzle("fill")
GENERATOR = "import random\nprint(random.randint(1, 8), random.randint(1, 8))"


def said(reply):
    assert all(remark["zh"] != remark["en"] for remark in reply["remarks"])
    return " ".join(remark["en"] for remark in reply["remarks"])


def standing(work, functions=None):
    carried_out(work.job, functions)
    return work.standing()


def in_every_job(text, functions=None, language="cpp"):
    """The reply of Check, Run once, Judge, Stress and Grade on a solution to fill."""
    problem = problem_with(Code(text, language), "brute", GENERATOR, limits=Limits(4000))
    functions = {"brute": right_answer, **(functions or {})}
    judged = finished(testing.Testing(problem._replace(tests=[case("2 2\n", "12\n")])), functions)
    judged = judged.standing()
    file = {"cpp": "a.cpp", "python": "a.py"}[language]
    [student] = rolls.roll_of({file: text.encode()}, papers=[rolls.FILL])["students"]
    return [
        standing(views.check(FILL, text, language), functions),
        standing(views.trial(FILL, text, "2 2", language), functions)["report"],
        judged | {"remarks": judged["remarks"] + judged["tests"][0]["remarks"]},
        findings(finished(Stress(problem, 1, 20), functions)),
        carried_out(mark(rolls.FILL_EXAM, rolls.FILL, student["entries"]["fill"]), functions),
    ]


def right_answer(text):
    return Result(right_output(FILL, text))


def doubted(doubt, run=right_answer):
    return lambda text: run(text)._replace(doubt=doubt)


def test_every_job_warns_of_a_flaw_in_a_right_program():
    for reply in in_every_job(fill("int infinite = 1e18;")):
        assert reply["verdict"] in ("accepted", "finished")
        assert reply["flaws"] == [{"kind": "constant", "line": MIDDLE_LINE, "word": None}]
        assert f"at line {MIDDLE_LINE}, a constant" in said(reply)


@pytest.mark.full
def test_every_job_names_output_that_is_closed_unflushed():
    write = "ios::sync_with_stdio(false); cout << ways(n, m); fclose(stdout);"
    for reply in in_every_job(fill(head=EVERYTHING, write=write)):
        assert reply["verdict"] == "wrong_answer"
        assert f"Line {MIDDLE_LINE + 1} calls fclose(stdout)" in said(reply)


@pytest.mark.parametrize("doubt", UNRELIABLE)
def test_an_unreliable_run_has_no_verdict_even_if_it_is_right(doubt):
    for reply in in_every_job("it", {"it": doubted(doubt)}, "python"):
        assert reply["verdict"] == "cannot_tell" and "to get a verdict here" in said(reply)
        assert reply.get("score") is None


def test_any_other_doubt_spares_only_a_failure():
    replies = in_every_job("it", {"it": doubted("word")}, "python")
    assert {reply["verdict"] for reply in replies} == {"accepted", "finished"}


def test_a_check_that_can_tell_nothing_soon_ends():
    runs = []
    run = doubted("order", lambda text: runs.append(text) or right_answer(text))
    report = standing(views.check(FILL, "it", "python"), {"it": run})
    assert report["input"] == "1 1\n" and len(runs) < 30


@pytest.mark.parametrize("role", ["brute", "checker"])
def test_an_unreliable_brute_force_or_checker_decides_nothing(role):
    functions = {"it": right_answer, "brute": right_answer, "checker": lambda _: Result(status=0)}
    problem = problem_with("it", "brute", GENERATOR, "checker")
    assert findings(finished(Stress(problem, 1, 20), functions))["verdict"] == "accepted"
    functions[role] = doubted("unset", functions[role])
    fault = findings(finished(Stress(problem, 1, 20), functions))["fault"]
    assert (fault["program"], fault["kind"]) == (role, "cannot_tell")


def test_an_unreliable_generator_still_gives_inputs():
    supply = Supply(Program("generator", prepared("it", "python"), Limits()), 1)
    assert supply.inputs(supply.recipe(0), Result("1 2\n", doubt="order"))[0].text == "1 2\n"


def test_an_unreliable_value_is_not_tabulated():
    work = Tabulation(Program("brute", prepared("it", "python"), Limits()), "1..2", "", "")
    finished(work, {"it": lambda text: Result(text, doubt="unset" if int(text) == 2 else "")})
    assert (work.values.cells, work.gaps) == ([[1], [None]], {(1, 0): "cannot_tell"})


def test_an_overflow_that_costs_points_elsewhere_is_told_with_its_input():
    middle = "if (n > 2) return 0; if (m > 1000) m += m * 2000000000 != 7 * n;"
    report = standing(views.check(FILL, fill(middle)))
    [other] = report["other_hazards"]
    assert (report["input"], report["hazards"]) == ("3 1\n", [])
    assert (other["kind"], other["line"]) == ("overflow", MIDDLE_LINE)
    assert f"also fails on the input “{other['input'].strip()}”: At line" in said(report)


OWN_WRITE = "void write(long long x) { if (x > 9) write(x / 10); putchar(x % 10 + 48); }"


@pytest.mark.parametrize(
    ("qualifier", "language"), [("inline", ""), ("inline", "c"), ("static inline", "c")]
)
def test_a_c_program_may_have_its_own_write(qualifier, language):
    text = fill(head="#include <stdio.h>\n", top=f"{qualifier} {OWN_WRITE}", write="write(2);")
    tried = standing(views.trial(FILL, text, "1 1", language))
    assert tried["output"] == "2"
    assert tried["report"]["notes"] == (["inline"] if qualifier == "inline" else [])


def test_a_hazard_is_not_reported_through_the_programs_own_write():
    middle = "volatile int big = m * 2000000000;"
    text = fill(middle, head="#include <stdio.h>\n", top=OWN_WRITE, write="write(4);")
    tried = standing(views.trial(FILL, text, "1 2", "c"))
    assert tried["output"] == "4" and tried["report"]["hazards"][0]["line"] == MIDDLE_LINE


def test_the_command_line_prints_a_flaw_with_its_line(tmp_path):
    text = fill("if (!n) show(n);", top='void show(long long x) { printf("%d", x); }')
    (tmp_path / "a.cpp").write_text(text)
    done = cli("check", "fill", tmp_path / "a.cpp")
    assert done.returncode == 0 and f"at line {TOP_LINE}, a printf" in done.stdout


@pytest.mark.parametrize(
    "words",
    [
        "check fill source/a/a.cpp",
        "judge source/a/a.cpp data",
        "stress source/a/a.cpp --against b.py --generator b.py",
        "grade fill source",
    ],
)
def test_a_compile_that_runs_out_of_time_gives_no_verdict(words, tmp_path, monkeypatch, capsys):
    files = {"source/a/a.cpp": fill(), "data/1.in": "1 1", "data/1.out": "2", "b.py": GENERATOR}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(compiler, "COMPILE_SECONDS", 0)
    assert command_line.main([*words.split(), "--lang", "en"]) == 2
    printed = capsys.readouterr().out
    assert "Cannot tell here" in printed and "took too long" in printed
    assert "command line" not in printed
