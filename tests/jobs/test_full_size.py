"""Full size, with a brute force or without, and a brute force that is too slow."""

import pytest

from gridcount import InputError
from gridcount.jobs import views
from gridcount.jobs.stress.findings import findings
from gridcount.jobs.stress.stress import Stress
from gridcount.problem.limits import MOST_OUTPUT
from gridcount.problem.model import Code, Problem
from gridcount.programs.results import Hazard, Result
from support.in_process import carried_out, case, finished

ARRAY = Code("n 1..3200\na[n] 1..1e9", "shape")
OVERFLOW = (Hazard("overflow", 7),)


def numbers(text):
    return [*map(int, text.split()[1:])]


def total(text):
    return Result(str(sum(numbers(text))))


def found(solution, brute=None, generator=ARRAY, cases=()):
    """The solution and the brute force are functions from an input to a Result."""
    functions = {"solution": solution} | ({"brute": brute} if brute else {})
    programs = {role: Code(role, "python") for role in functions} | {"generator": generator}
    work = Stress(Problem(programs=programs, tests=cases), 1, 40)
    return findings(finished(work, functions))


def said(report):
    return " ".join(each["en"] for each in report["remarks"])


def test_with_no_brute_force_nothing_is_accepted():
    seen = []
    report = found(lambda text: seen.append(numbers(text)) or Result("wrong"))
    assert (report["verdict"], report["ran"]) == ("finished", 0)
    assert "were not checked" in said(report)
    assert [len(each) for each in seen[:6]] == [100, 200, 400, 800, 1600, 3200]
    assert [10**9] * 3200 in seen and [1] * 3200 in seen
    assert [row["mark"] for row in report["large"]] == ["OK"] * len(seen)
    assert [row["is_plotted"] for row in report["large"]][:7] == [True] * 6 + [False]


def test_a_sample_is_still_checked_and_a_kept_failure_still_run():
    assert found(total, cases=[case("1\n5\n", "6")])["verdict"] == "wrong_answer"
    report = found(total, cases=[case("1\n5\n", "5"), case("1\n6\n")])
    assert report["verdict"] == "finished" and "Kept cases passed: 1." in said(report)


def test_accepted_says_what_it_covered():
    report = found(total, total)
    assert report["verdict"] == "accepted" and report["large"]
    assert "characters" in said(report) and "ran only on the small ones" in said(report)


@pytest.mark.parametrize("brute", [None, total])
def test_an_overflow_that_only_full_size_shows_is_a_failure_with_its_line(brute):
    def solution(text):
        return total(text)._replace(hazards=OVERFLOW if sum(numbers(text)) > 3 * 10**12 else ())

    report = found(solution, brute)
    assert (report["verdict"], report["line"], report["input"]) == ("hazard", 7, None)
    assert report["headline"]["en"] == "Integer overflow" and "largest values" in said(report)


def test_an_overflow_that_did_no_harm_on_the_small_tests_stays_a_warning():
    report = found(lambda text: total(text)._replace(hazards=OVERFLOW), total)
    assert report["verdict"] == "accepted" and "Warning" in said(report)


@pytest.mark.parametrize(("power", "is_told"), [(1, False), (1.2, False), (2, True)])
def test_quadratic_time_is_told_before_it_passes_the_limit(power, is_told):
    report = found(lambda text: Result("0", seconds=0.02 + (len(numbers(text)) / 3200) ** power))
    assert report["verdict"] == "finished" and ("quadratic" in said(report)) == is_told


@pytest.mark.parametrize(("seconds", "is_told"), [(2.9, False), (3.1, True)])
def test_a_run_that_only_the_pages_allowance_lets_pass_is_told_of(seconds, is_told):
    assert ("over the limit" in said(found(lambda _: Result(seconds=seconds)))) == is_told


def test_no_larger_input_is_run_after_a_time_out():
    report = found(lambda text: Result(fault="time_limit" if len(numbers(text)) > 500 else ""))
    assert report["verdict"] == "time_limit"
    assert [row["mark"] for row in report["large"]] == ["OK", "OK", "OK", "TLE"]


def test_a_long_output_is_no_fault_at_full_size():
    assert found(lambda _: Result("1 " * MOST_OUTPUT))["verdict"] == "finished"


def test_a_generator_is_leant_to_its_largest_under_the_arguments_for_that():
    text = "import random, sys\nn = random.randint(1, int(sys.argv[2]))\nprint(n, *[1] * n)"
    generator = Code(text, "python", arguments=("5",))
    for large, most in (((), 5), (("900",), 900)):
        seen = []
        report = found(
            lambda text, seen=seen: seen.append(len(numbers(text))) or Result("0"),
            generator=generator._replace(large_arguments=large),
        )
        assert max(seen) == most and ("only as large as" in said(report)) == (not large)


def test_a_shape_that_is_too_large_is_refused_unless_small_tests_can_be_run():
    huge = Code("n 1..1e9\na[n] 1..9", "shape")
    with pytest.raises(InputError) as caught:
        found(total, generator=huge)
    assert caught.value.code == "shape.too_large"
    report = found(total, total, huge)
    assert report["verdict"] == "accepted" and "Nothing was run at full size" in said(report)


def test_a_fault_of_the_generator_at_full_size_is_its_own():
    text = "import random, sys\nassert not sys.argv[2:]\nprint(1, random.randint(1, 99))"
    generator = Code(text, "python", large_arguments=("9",))
    assert found(total, generator=generator)["fault"]["program"] == "generator"
    report = found(total, total, generator)
    assert report["verdict"] == "accepted" and "could not be made" in said(report)


def test_the_input_that_failed_is_made_again_or_not_at_all():
    seen = []
    report = found(lambda text: seen.append(text) or Result(fault="runtime_error"))
    row, fields = report["large"][-1], {"generator": ARRAY.text, "seed": "1"}
    work = views.large(fields, row["name"], row["key"])
    carried_out(work.job)
    assert work.standing()["data"].decode() == seen[0]
    with pytest.raises(InputError, match="did not make that input again"):
        carried_out(views.large(fields | {"seed": "700"}, row["name"], row["key"]).job)


DRAW = Code("import random\nprint(1, random.choice([random.randint(1, 50), 10**18]))", "python")


def test_a_brute_force_that_is_too_slow_for_an_input_is_no_error_and_is_not_waited_for_again():
    late = []

    def brute(text):
        if numbers(text)[0] < 10**6:
            return total(text)
        late.append(text)
        return Result(fault="time_limit")

    cases = [case("1 1000000000000\n", "1000000000000")]
    report = found(total, brute, DRAW, cases)
    assert (report["verdict"], len(late)) == ("accepted", 1)
    assert "too much for the brute force: 1." in said(report)
    wrong = found(lambda text: Result(str(min(numbers(text)[0], 20))), brute, DRAW)
    assert (wrong["verdict"], wrong["input"]) == ("wrong_answer", "1 21\n")


def test_a_brute_force_that_manages_nothing_is_at_fault():
    fault = found(total, lambda _: Result(fault="time_limit"))["fault"]
    assert (fault["program"], fault["kind"]) == ("brute", "time_limit")
