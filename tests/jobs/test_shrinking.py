"""A failure is made small, and stays an input that its generator could have made."""

import pytest

from gridcount.problem.model import Code
from gridcount.programs.draws.recipe import Recipe, made_by, record_of
from support.in_process import least_failing, result_of, stress
from support.marks import in_full
from support.stress_problems import PROBLEMS, cpp, programs_of

EACH = [
    in_full(name, language) if language == "cpp" else (name, language)
    for name in PROBLEMS
    for language in ("python", "cpp")
]
SAYS_IF_LARGE = "print(min(int(input()), 41))", "print(int(input()))"


@pytest.mark.parametrize(("name", "language"), EACH)
def test_the_counterexample_is_valid_and_the_shortest(name, language):
    problem = PROBLEMS[name]
    solution, brute, generator = programs_of(problem)
    if language == "cpp":
        generator = Code(cpp(problem.cpp))
    work = stress([solution, brute, generator])
    found = least_failing(work)
    assert all(problem.is_valid(given.read().split()) for given in work.check.judgements)
    for text in (found, problem.shortest):
        assert result_of(solution, text).output != result_of(brute, text).output
    assert (work.ending, len(found)) == ("shrunk", len(problem.shortest))


@pytest.mark.parametrize("seed", [9, 11, 19])
def test_a_query_follows_its_items_as_those_before_them_go(seed):
    found = least_failing(stress(programs_of(PROBLEMS["queries"]), seed))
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
    assert least_failing(stress([*SAYS_IF_LARGE, generator])) == "42\n"


@pytest.mark.full
@pytest.mark.parametrize(
    ("language", "generator"),
    [
        (
            "c",
            "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
            'int main() { srand(time(NULL)); printf("%d", rand() % 1000); }',
        ),
        ("cpp", cpp("random_device d; std::mt19937_64 e(d()); cout << e() % 1000;")),
        ("cpp", cpp("cout << int(uniform_real_distribution<double>(0, 1000)(rng));")),
        ("cpp", cpp("cout << (1LL * rand() * rand() + rand()) % 1000;")),
    ],
    ids=["C", "random_device", "real", "wide"],
)
def test_compiled_draws_are_captured(language, generator):
    assert least_failing(stress([*SAYS_IF_LARGE, Code(generator, language)])) == "42\n"


def test_a_generator_with_numbers_of_its_own_gets_the_shortest_of_many_seeds():
    generator = "import sys\nprint(7 ** (int(sys.argv[1]) * 37 % 23))"
    work = stress([*SAYS_IF_LARGE, generator])
    assert (work.ending, least_failing(work)) == ("seeds", "49\n")


def test_one_seed_repeats_a_whole_run():
    def tried(seed):
        return list(stress(programs_of(PROBLEMS["string"]), seed).check.judgements)

    assert tried(5) == tried(5) != tried(6)


def test_a_choice_past_its_bound_is_cut_down_to_it():
    recipe = Recipe(1, 1, (99,))
    run = result_of("import random\nprint(random.randint(3, 5))", recipe.as_input(), "generator")
    made = made_by(recipe, record_of(run), run.output)
    assert (made.text, made.recipe.choices, made.bounds) == ("5\n", (2,), (3,))
