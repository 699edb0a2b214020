import json
import subprocess
import sys
from math import comb, factorial
from random import Random

import pytest

from gridcount import fill, guess
from gridcount.laws.algebra import evaluate
from gridcount.laws.programs import programs
from gridcount.laws.roots import roots_modulo
from gridcount.laws.templating import InputForm
from support.calls import cli, value
from support.sequences import CATALAN, KINDS, MOTZKIN, PRIME

REFUSED = "refused"


def runner(language, text, folder):
    """Gives the number that the program prints for an input, or REFUSED."""
    command = [sys.executable, "-Sc", text]
    if language == "cpp":
        (folder / "a.cpp").write_text(text)
        flags = ("-std=c++14", "-Wall", "-Werror", "-ftrapv", "-D_GLIBCXX_ASSERTIONS")
        subprocess.run(["c++", *flags, "a.cpp"], cwd=folder, check=True)
        command = [folder / "a.out"]

    def run(given):
        done = subprocess.run(command, input=f"{given}\n", capture_output=True, encoding="utf-8")
        if not done.returncode:
            return int(done.stdout)
        assert (done.returncode, done.stdout) == (1, "")
        assert done.stderr.startswith("This program answers only")
        return REFUSED

    return run


def written_laws():
    rng = Random(5)
    for make, mod in zip(KINDS * 2, [None] * 4 + [10_000, 9937, 10**18, PRIME], strict=True):
        yield pytest.param([-3, *make(rng, 40)], mod, id=f"{make.__name__} {mod}")
    yield pytest.param([comb(n, 14) + 10**9 * n for n in range(41)], 10**18, id="a wide divisor")
    yield pytest.param(MOTZKIN[:41], 10**18 - 11, id="a long prime")


@pytest.mark.full
@pytest.mark.parametrize(("terms", "mod"), list(written_laws()))
def test_each_program_is_right_inside_its_range_and_refuses_outside(terms, mod, tmp_path):
    law = guess(terms[:30], first=1)
    written = programs(law, mod)
    assert written.keys() == {"cpp", "python"}
    for language, (text, first, (last, bound)) in written.items():
        run = runner(language, text, tmp_path)
        assert first == 1 and last >= 12
        for n in (1, 2, 8, min(last, 41)):
            assert run(n) == (terms[n - 1] % mod if mod else terms[n - 1])
        if bound == "word":
            assert run(last) == law.term(last)
        if bound == "none":
            assert run(last) == law._replace(sequence=law.sequence._replace(mod=mod)).term(last)
        assert {run(given) for given in (0, -5, last + 1, 10**30, "", "x", "3 3")} == {REFUSED}


def catalan(n):
    return comb(2 * n, n) // (n + 1)


@pytest.mark.full
@pytest.mark.parametrize(
    ("term", "count", "mod", "lasts"),
    [
        (catalan, 12, 10007, {"cpp": 10005, "python": 10005}),
        (catalan, 12, 7, {"cpp": 5, "python": 5}),
        (factorial, 12, None, {"cpp": 20}),
        (lambda n: 6**9 // 2**n, 8, None, {"cpp": 9, "python": 9}),
        (lambda n: factorial(30 - n), 20, None, {"python": 30}),
    ],
    ids=["Catalan", "a small prime", "a word", "a fraction", "a left side of 0"],
)
def test_a_range_ends_at_the_last_right_answer(term, count, mod, lasts, tmp_path):
    written = programs(guess(map(term, range(count))), mod)
    for language, last in lasts.items():
        run = runner(language, written[language].text, tmp_path)
        assert written[language].reach.last == last
        assert [run(last), run(last + 1)] == [term(last) % mod if mod else term(last), REFUSED]


@pytest.mark.full
@pytest.mark.parametrize(
    ("line", "right", "others"),
    [
        ({"across": True, "line": 3}, (4, 30), ["5 5", "30"]),
        ({"across": False, "line": 3}, (30, 4), ["30 5", "30 4 1"]),
        ({"line": -1}, (20, 20), ["20 21"]),
    ],
)
def test_the_program_for_one_line_answers_no_other(line, right, others, tmp_path):
    table = value("fill", "explore.table", rows="1..14", columns="1..14", mod="1e9+7", **line)
    found, variable = table["series"]["guess"], table["series"]["variable"]
    for language, text in found["programs"].items():
        run = runner(language, text, tmp_path)
        assert run("{}  {}".format(*right)) == fill.count(*right, PRIME)
        assert {run(given) for given in others} == {REFUSED}
        assert f"({variable} >= " in text.split("\n")[0]
        assert f"for {variable} from 1 to 10^18" in found["serves"][language]["words"]["en"]


@pytest.mark.full
def test_a_template_of_one_case_gives_a_program_that_refuses_several(tmp_path):
    cells = [[str(n * n)] for n in range(1, 11)]
    stored = {"rows": "1..10", "columns": "", "template": "1\n{n}\n", "cells": cells}
    found = value(None, "jobs.tables.table", text=json.dumps(stored))["series"]["guess"]
    for language, text in found["programs"].items():
        run = runner(language, text, tmp_path)
        assert [run("1\n12"), run("2\n12\n13")] == [144, REFUSED]


def test_a_visitors_template_stays_text_in_a_program(tmp_path):
    odd = "\"\\'??/ $n */ 甲.("
    for language, program in programs(guess(CATALAN), PRIME, InputForm("n", [odd, odd])).items():
        run = runner(language, program.text, tmp_path)
        assert [run(f"{odd}5{odd}"), run(5)] == [42, REFUSED]


@pytest.mark.parametrize("prime", [2, 3, 5, 13, 101])
def test_roots_modulo_a_prime_are_those_found_by_trial(prime):
    rng = Random(prime)
    for _ in range(200):
        polynomial = [*(rng.randint(-200, 200) for _ in range(rng.randint(0, 4))), 7]
        by_trial = {x for x in range(prime) if evaluate(polynomial, x) % prime == 0}
        assert roots_modulo(polynomial, prime) == by_trial


def test_the_command_states_the_range():
    done = cli("guess", "--program", "python", "--mod", "10007", stdin=str(CATALAN[:20]))
    assert "for n from 0 to 10005" in done.stderr
