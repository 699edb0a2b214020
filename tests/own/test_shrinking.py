"""A failure is made small, and stays an input that its generator could have made."""

import pytest

from gridcount.check.native.limits import Limits
from gridcount.check.native.source_file import runner_for
from gridcount.check.source import prepared
from gridcount.own.choices.capture import capturing
from gridcount.own.choices.recipe import Recipe, made_by
from gridcount.own.programs import Fault, fault_reply, source_for
from support.in_process import compiled, runners_for, stress
from support.marks import in_full
from support.stress_problems import PROBLEMS, cpp, programs_of

EACH = [
    in_full(name, language) if language == "cpp" and name != "tree" else (name, language)
    for name in PROBLEMS
    for language in ("python", "cpp")
]
SAYS_IF_LARGE = "print(min(int(input()), 41))", "print(int(input()))"


def test_a_generators_compile_error_quotes_none_of_our_rewriting(tmp_path):
    source = source_for("generator", "#include <cstdlib>\nint main() { return rand() % 9 + k; }")
    error = runner_for(source, tmp_path, Limits(20, 256), tmp_path).build()
    reply = fault_reply(Fault("generator", "compile_error", "", error), source)
    assert "gridcount_rand" in error.detail and "gridcount_" not in reply["detail"]
    assert reply["line"] == 2 and "error" in reply["detail"]


@pytest.mark.parametrize(("name", "language"), EACH)
def test_the_counterexample_is_valid_and_the_shortest(name, language, tmp_path):
    problem = PROBLEMS[name]
    solution, brute, generator = programs_of(problem)
    if language == "cpp":
        generator = compiled("generator", cpp(problem.cpp), tmp_path)
    runners = runners_for(solution, brute, generator)
    work = stress(runners)
    found = work.checker.counterexample
    assert all(problem.is_valid(text.split()) for text in work.checker.outcomes)
    for text in (found, problem.shortest):
        assert runners["solution"].run(text).output != runners["brute"].run(text).output
    assert (work.ending, len(found)) == ("shrunk", len(problem.shortest))


@pytest.mark.parametrize("seed", [9, 11, 19])
def test_a_query_follows_its_items_as_those_before_them_go(seed):
    found = stress(runners_for(*programs_of(PROBLEMS["queries"])), seed).checker.counterexample
    assert len(found) == len(PROBLEMS["queries"].shortest)


@pytest.mark.parametrize(
    "generator",
    [
        "import random as r\nr.seed(5)\nprint(r.randrange(1000))",
        "from random import randint as draw\nprint(draw(0, 1000))",
        "import random, time\nprint(random.Random(time.time()).choice(range(1000)))",
        "import random\nprint(random.SystemRandom().getrandbits(10))",
        "import random\nprint(int(random.uniform(0, 1000)))",
    ],
)
def test_python_draws_in_any_style_are_captured(generator):
    assert stress(runners_for(*SAYS_IF_LARGE, generator)).checker.counterexample == "42\n"


@pytest.mark.parametrize(
    ("language", "generator"),
    [
        (
            "c",
            "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
            'int main() { srand(time(NULL)); printf("%d", rand() % 1000); }',
        ),
        in_full("cpp", cpp("random_device d; std::mt19937_64 e(d()); cout << e() % 1000;")),
        in_full("cpp", cpp("cout << int(uniform_real_distribution<double>(0, 1000)(rng));")),
        in_full("cpp", cpp("cout << (1LL * rand() * rand() + rand()) % 1000;")),
    ],
    ids=["C", "random_device", "real", "wide"],
)
def test_compiled_draws_are_captured(language, generator, tmp_path):
    runners = runners_for(*SAYS_IF_LARGE, compiled("generator", generator, tmp_path, language))
    assert stress(runners).checker.counterexample == "42\n"


def test_capturing_keeps_each_line_and_works_out_no_operand_twice():
    text = "int main() {\n  int n = rand() %\n 9;\n  return rand() % (n++) + rand() % next(n);\n}"
    rewritten = capturing(prepared(text, "cpp")).text
    assert [rewritten.count(part) for part in ("\n", "n++", "next(")] == [4, 1, 1]
    assert rewritten.count("gridcount_rand") == 3


def test_a_generator_with_numbers_of_its_own_gets_the_shortest_of_many_seeds():
    generator = "import sys\nprint(7 ** (int(sys.argv[1]) * 37 % 23))"
    work = stress(runners_for(*SAYS_IF_LARGE, generator))
    assert (work.ending, work.checker.counterexample) == ("seeds", "49\n")


def test_one_seed_repeats_a_whole_run():
    def tried(seed):
        return list(stress(runners_for(*programs_of(PROBLEMS["string"])), seed).checker.outcomes)

    assert tried(5) == tried(5) != tried(6)


def test_a_choice_past_its_bound_is_cut_down_to_it():
    generator = runners_for("1", "1", "import random\nprint(random.randint(3, 5))")["generator"]
    recipe = Recipe(1, 1, (99,))
    run = generator.run(recipe.as_input())
    made = made_by(recipe, run, run.output)
    assert (made.text, made.recipe.choices, made.bounds) == ("5\n", (2,), (3,))
