"""Every input is one that the generator, unchanged, could have printed."""

import subprocess

import pytest

from gridcount import InputError
from gridcount.hosts.native.host import native_host
from gridcount.jobs.judge import Judge
from gridcount.jobs.packing import Packing
from gridcount.jobs.stress.findings import findings
from gridcount.jobs.stress.supply import Supply
from gridcount.problem.limits import MOST_ARGUMENTS, MOST_OUTPUT
from gridcount.problem.model import Code, Problem
from gridcount.problem.stored import read_arguments
from gridcount.programs.roles import source_for
from support.brought_generators import BROUGHT, FOLDER
from support.in_process import carried_out, finished, least_failing, problem_with, stress
from support.marks import in_full

QUICK = ("rand-15-bits.cpp", "reseeds.py", "takes-a-size.py")
SAYS_IF_LARGE = "print(min(int(input()), 41))", "print(int(input()))"
STDIO = "#include <stdio.h>\n#include <stdlib.h>\n"


def brought(name, arguments=""):
    language = "python" if name.endswith(".py") else "cpp"
    return Code((FOLDER / name).read_text(), language, arguments=read_arguments(arguments))


def supply_of(code):
    judge = Judge(Problem(programs={"generator": code}), ["generator"])
    carried_out(judge.build())
    return Supply(judge.programs["generator"], 1)


def made_by(code, runs=1):
    supply = supply_of(code)
    return carried_out(supply.make_all([supply.recipe(k, leaning=False) for k in range(runs)]))


def remarks(found):
    return " ".join(each["en"] for each in found["remarks"])


@pytest.mark.parametrize("name", [name if name in QUICK else in_full(name) for name in BROUGHT])
def test_a_generator_means_what_it_says(name):
    case = BROUGHT[name]
    found = findings(stress([case.solution(), case.brute(), brought(name, case.arguments)]))
    assert (found["verdict"], found["shrunk"]) == ("wrong_answer", True), found["fault"]
    assert " ".join(found["input"].split()) == case.smallest or not case.smallest
    assert case.remark in remarks(found)


ALIKE = """#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <random>
#include <type_traits>
using namespace std;
static_assert(is_same<decltype(mt19937()()), uint_fast32_t>::value, "");
static_assert(minstd_rand::min() == 1 && minstd_rand::max() == 2147483646, "");
int by_value(mt19937 copy) { return uniform_int_distribution<int>(1, 1e9)(copy); }
int main() {
    srand(time(0)); int a = rand(); srand(time(0)); int b = rand(), c = rand();
    printf("%d %d %d\\n", a, b, c);
    mt19937 one(7), two(7), other(8);
    a = one() / 2, b = two() / 2, c = other() / 2;
    printf("%d %d %d\\n", a, b, c);
    a = by_value(one), b = by_value(one), one.discard(1), c = by_value(one);
    printf("%d %d %d\\n", a, b, c);
    seed_seq sequence{1, 2}; random_device device; int p[3][99];
    for (int k = 0; k < 3; k++) {
        iota(p[k], p[k] + 99, 0);
        k < 2 ? one.seed(sequence) : one.seed(device());
        shuffle(p[k], p[k] + 99, one);
        printf("%d%d%d ", p[k][0], p[k][1], p[k][2]);
    }
    random_shuffle(p[0], p[0] + 99);
}"""
ALIKE_IN_PYTHON = """import copy, random
def draw(seed): random.seed(seed); return random.random()
print(draw("a"), draw("a"), draw("b"))
print(*(random.Random(seed).randrange(10**9) for seed in (1, 1, None)))
one = random.Random(); two = copy.copy(one)
print(one.getrandbits(60), two.getrandbits(60), two.getrandbits(60))
state = random.getstate(); a = random.random(); random.setstate(state)
print(a, random.random(), random.random())"""


@pytest.mark.parametrize("text", [ALIKE, ALIKE_IN_PYTHON], ids=["C++", "Python"])
def test_the_same_seed_or_state_draws_the_same_again(text):
    first, second = made_by(Code(text), 2)
    lines = [line.split() for line in first.text.splitlines()]
    assert [a == b != c for a, b, c in lines] == [True] * 4
    assert first.draws and first.text != second.text


@pytest.mark.full
@pytest.mark.parametrize("compiler", ["clang++ -stdlib=libc++", "x86_64-w64-mingw32-g++"])
def test_the_prelude_suits_other_libraries(compiler, tmp_path):
    (tmp_path / "a.cpp").write_text(source_for("generator", Code(ALIKE)).prelude + ALIKE)
    command = [*compiler.split(), "-std=gnu++14", "a.cpp", "-o", "a.exe"]
    assert subprocess.run(command, cwd=tmp_path, check=False).returncode == 0


def test_one_that_divides_rand_by_32767_was_written_for_windows():
    text = f'{STDIO}int main() {{ printf("%f %d", rand() / 32767.0, RAND_MAX); }}'
    shares, mosts = zip(*(made.text.split() for made in made_by(Code(text), 20)), strict=True)
    assert 0.5 < max(map(float, shares)) <= 1 and {*mosts} == {"32767"}


def test_a_generator_that_overflows_under_either_rand_is_blamed_with_its_line():
    text = f'{STDIO}int main() {{\n  printf("%d", rand() * rand() * rand() % 99);\n}}'
    fault = findings(stress([*SAYS_IF_LARGE, Code(text)]))["fault"]
    assert (fault["program"], fault["kind"], fault["line"]) == ("generator", "hazard", 4)


@pytest.mark.full
def test_one_whose_names_clash_with_our_prelude_is_run_as_it_is():
    text = """int printf(const char *, ...), atoi(const char *);
int rand(int seed) { return seed * 37 % 100; }
int main(int count, char **words) { printf("%d", rand(atoi(words[1]))); }"""
    work = stress([*SAYS_IF_LARGE, Code(text, "c")])
    assert (work.ending, least_failing(work)) == ("seeds", "42\n")


def test_a_compile_error_is_about_the_generator_alone():
    text = f"{STDIO}int main() {{ return rand() % 9 + k; }}"
    fault = findings(stress([*SAYS_IF_LARGE, Code(text, "c")]))["fault"]
    assert fault["line"] == 3 and "rand() % 9 + k" in fault["detail"]


def test_numpys_randint_is_replayed_and_keeps_its_types_and_its_seeds():
    alike = """
np.random.seed(n); a = np.random.randint(9, size=(2, 20), dtype=np.int8); np.random.seed(n)
assert (a == np.random.randint(9, size=(2, 20), dtype=np.int8)).all() and a.dtype == np.int8"""
    code = Code(brought("numpy-draws.py").text + alike)
    judge = Judge(Problem(programs={"generator": code}), ["generator"])
    supply = Supply(judge.programs["generator"], 1)
    with native_host() as host:
        host.carry_out(judge.build())
        [made] = host.carry_out(supply.make_all([supply.recipe(0)._replace(choices=(0, 50))]))
    assert (made.text, made.bounds[:2]) == ("1\n51\n", (499, 99))


def test_a_library_that_seeds_itself_as_numpy_does_is_shrunk_over_seeds():
    text = "import os, random\nbits = random.SystemRandom().getrandbits(128) + os.urandom(1)[0]\n"
    works = [stress([*SAYS_IF_LARGE, f"{text}print(bits % 60)"]) for _ in "ab"]
    assert (works[0].ending, least_failing(works[0])) == ("seeds", "42\n")
    assert list(works[0].check.judgements) == list(works[1].check.judgements)


@pytest.mark.parametrize(
    ("code", "remark"),
    [
        (brought("takes-a-size.py"), "seems to want arguments"),
        (Code("print(1, file=open('1.out', 'w'))", "python"), "inputs: 1.out"),
    ],
)
def test_a_fault_says_what_the_generator_lacks(code, remark):
    found = findings(stress([*SAYS_IF_LARGE, code]))
    assert found["fault"]["program"] == "generator" and remark in remarks(found)


def test_a_pack_takes_every_file_of_a_run():
    text = "for k in range(40):\n    for end in 'in', 'out': print(k, file=open(f'{k}.{end}', 'w'))"
    work = finished(Packing(problem_with("", "print(input())", text), 1, 40))
    assert {int(test.input.read()) for test in work.problem().tests} == {*range(40)}
    assert "0.in, 1.in, …, 39.in" in work.notes[0]["en"]


TESTLIB = """#include "testlib.h"
using namespace std;
int main(int argc, char* argv[]) {
    registerGen(argc, argv, 1);
    int n = opt<int>(1), k = opt("k");
    println(n, atoi(argv[1]), k, opt<long long>("m"), opt<string>("s"), opt("z", 4), has_opt("q"));
    println(rnd.perm(n, 1));
    vector<int> a = rnd.distinct(n, 3, 8);
    shuffle(a.begin(), a.end());
    println(a.begin(), a.end());
    println(rnd.partition(3, 10));
    println(rnd.next("[a-c]{%d}(x|y z)?\\\\.", k), rnd.any(a), rnd.next(2.0), rnd.next(1LL << 60));
    println(rnd.wnext(1, 100, 9), rnd.wnext(100, -90), rnd.next(size_t(3)));
}"""


@pytest.mark.full
def test_testlibs_calls_keep_to_their_ranges_and_arguments():
    arguments = read_arguments("5 -k 2 --m=2e9 -s 'a' -q")
    runs = [made.text.split("\n") for made in made_by(Code(TESTLIB, arguments=arguments), 40)]
    assert {lines[0] for lines in runs} == {"5 5 2 2000000000 a 4 1"}
    for lines in runs:
        order, different, parts = ([*map(int, line.split())] for line in lines[1:4])
        assert sorted(order) == [1, 2, 3, 4, 5]
        assert len({*different} & {*range(3, 9)}) == 5
        assert sum(parts) == 10 and len(parts) == 3 and min(parts) > 0
    words, _, reals, wide = zip(*(lines[4].split() for lines in runs), strict=True)
    assert {word[2:] for word in words} == {".", "x.", "yz."}
    assert {letter for word in words for letter in word[:2]} == {*"abc"}
    assert 1 < max(map(float, reals)) <= 2 and 2**59 < max(map(int, wide)) < 2**60
    high, low, small = zip(*(map(int, lines[5].split()) for lines in runs), strict=True)
    assert min(high) > 50 > max(low) and {*small} == {0, 1, 2}


@pytest.mark.parametrize(
    "text",
    [
        "from random import *\nn = randint(1, 200000)\n"
        "print(n, *(randrange(10**6) for _ in range(n)))",
        f'{STDIO}int main() {{ int n = rand() % 200000 + 1; printf("%d", n);\n'
        'while (n--) printf(" %d", rand() % 1000000); }',
    ],
    ids=["Python", "C"],
)
def test_a_large_input_has_a_share_of_the_first_ranges_and_then_chance(text):
    supply = supply_of(Code(text))
    largest, tenth, free = (carried_out(supply.large(0, share)) for share in (1, 0.1, 0))
    count, *numbers = map(int, largest.split())
    assert count == len(numbers) == 200000 and len(largest) > MOST_OUTPUT
    assert len({*numbers}) > 170000 and tenth.split()[0] == "20000"
    assert free == carried_out(supply.large(0)) != carried_out(supply.large(1))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("\ufeff10\xa0 100\r\n", ("10", "100")),
        ("１０\u3000－n＝5", ("10", "-n=5")),
        ("“a b” '' [a-z]\\. #1 $HOME", ("a b", "", "[a-z]\\.", "#1", "$HOME")),
    ],
)
def test_arguments_are_read_as_people_type_them(typed, words):
    assert read_arguments(typed) == words


@pytest.mark.parametrize("typed", ["'a", "a\0", "1" * (MOST_ARGUMENTS + 1)])
def test_arguments_that_cannot_be_read_are_refused(typed):
    with pytest.raises(InputError, match="generator's arguments"):
        read_arguments(typed)
