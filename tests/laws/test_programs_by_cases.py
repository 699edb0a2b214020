"""All the laws are compiled as one program, and each language runs them in one process."""

import json
import subprocess
import sys
from math import comb
from random import Random

import pytest

from gridcount import fill
from gridcount.laws.named import DEFINITIONS, functions
from support.calls import value
from support.marks import in_full
from support.sequences import PRIME
from support.tables import KINDS, cells_of, guessed, spelled

REFUSED = "refused"
PYTHON_DRIVER = """
import io, json, sys
for text, inputs in json.load(sys.stdin):
    code = compile(text, "law", "exec")
    for given in inputs:
        sys.stdin = io.StringIO(given)
        try:
            exec(code, {})
        except SystemExit:
            print("refused")
"""
CPP_HEAD = "#include <bits/stdc++.h>\n#define exit(status) throw status\n"
CPP_DRIVER = """
int main() {
    std::ifstream all("inputs");
    for (std::string line; std::getline(all, line);) {
        std::istringstream in(line);
        int law;
        in >> law;
        std::cin.rdbuf(in.rdbuf());
        try { LAWS[law](); } catch (int) { std::cout << "refused\\n"; }
    }
}"""


def outputs(language, runs, folder):
    """`runs` are programs, each with its inputs."""
    if language == "python":
        command, given = [sys.executable, "-X", "utf8", "-Sc", PYTHON_DRIVER], json.dumps(runs)
    else:
        laws = [text.replace("int main()", "void run()") for text, _ in runs]
        spaces = "".join(f"namespace law{k} {{\n{text}}}\n" for k, text in enumerate(laws))
        listed = f"void (*LAWS[])() = {{{', '.join(f'law{k}::run' for k in range(len(runs)))}}};"
        heads = sorted({line for line in spaces.splitlines() if line.startswith("#include")})
        head = CPP_HEAD.replace(
            "#include <bits/stdc++.h>", "\n".join([*heads, "#include <fstream>"])
        )
        (folder / "a.cpp").write_text(head + spaces + listed + CPP_DRIVER, encoding="utf-8")
        lines = (f"{k} {given}\n" for k, (_, inputs) in enumerate(runs) for given in inputs)
        (folder / "inputs").write_text("".join(lines), encoding="utf-8")
        subprocess.run(["c++", "-std=c++14", "-Wall", "-Werror", "a.cpp"], cwd=folder, check=True)
        command, given = [folder / "a.out"], ""
    done = subprocess.run(command, input=given, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-500:]
    return done.stdout.split()


def table_runs(mods):
    """Each law's reply, its right answers by input, and its modulus."""
    rng = Random(7)
    laws = [*(make(rng) for make in KINDS), fill.count, lambda n, m: comb(n + m, n) * n // (n + m)]
    for mod in mods:
        for law in laws:
            found = guessed(cells_of(law, 12, 12), mod, language="zh" if mod else "en")
            answers = {f"{n} {m}": v for (n, m), v in cells_of(law, 14, 14).items()}
            yield found, answers | dict.fromkeys(["0 5", "5", "5 5 5", f"{10**19} 1"], REFUSED), mod
    found = guessed(cells_of(fill.count, 8, 9), program_mod="10000")
    yield found, {f"{10**18} 8": 10879488 * pow(3, 10**18 - 9, 10**4), "9 9": REFUSED}, 10**4
    found = guessed(cells_of(lambda n, m: comb(n + m, n), 6, 6), PRIME)
    yield found, {"3000 2000": comb(5000, 2000), f"{10**17} 3": comb(10**17 + 3, 3)}, PRIME


def sequence_runs(names, mods):
    laws = [lambda n, name=name: 3 * functions(None)[name](n + 1) - 1 for name in names]
    for k, law in enumerate([*laws, lambda n: n ** (n - 2) if n > 1 else 1]):
        mod = mods[k % len(mods)]
        text = str([law(n) for n in range(25)])
        found = value(None, "explore.guess", text=text, program_mod=str(mod or ""))
        yield found, {str(n): law(n) for n in range(30)} | {"-1": REFUSED, "1 2": REFUSED}, mod
    found = value(None, "explore.guess", text="Bob Bob " + "Alice Alice Bob " * 9)
    yield found, {"0": "Bob", "2": "Alice", str(10**18): "Bob"}, None


@pytest.mark.parametrize(
    ("names", "mods"),
    [(["partitions", "omega"], [None]), in_full([*DEFINITIONS], [PRIME, None])],
    ids=["some", "all"],
)
def test_each_program_reproduces_its_table_and_refuses_what_it_cannot_answer(names, mods, tmp_path):
    runs = [*table_runs(mods), *sequence_runs(names, mods)]
    for language in ("python", "cpp"):
        programs = [(found["programs"][language], [*answers]) for found, answers, _ in runs]
        printed = iter(outputs(language, programs, tmp_path))
        for found, answers, mod in runs:
            for given, answer in answers.items():
                is_long = not mod and isinstance(answer, int) and abs(answer) >= 2**63
                expected = REFUSED if is_long and language == "cpp" else spelled(answer, mod)
                assert next(printed) == expected, (language, given, found["law"]["formula"])


def test_a_table_program_takes_the_input_that_the_table_was_made_from(tmp_path):
    cells = [[str(n * m * m) for m in range(1, 7)] for n in range(1, 7)]
    template = '1\n{m} 甲"\\ {n} {m}\n'
    stored = {"rows": "1..6", "columns": "1..6", "template": template, "cells": cells}
    found = value(None, "jobs.tables.law", text=json.dumps(stored))
    inputs = ['1 10 甲"\\ 7 10', '1 10 甲"\\ 7 11', "7 10"]
    for language, text in found["programs"].items():
        assert outputs(language, [(text, inputs)], tmp_path) == ["700", REFUSED, REFUSED]


@pytest.mark.parametrize(
    "text",
    ["1 1 2 3 5 8 13 21", "1 4 9 16 25 36", "1 1 2 5 14 42 132 429", "1 1 2 5 15 52 203 877 4140"],
)
@pytest.mark.parametrize("mod", ["", "1e9+7"])
def test_comments_and_refusals_are_in_the_visitors_language(text, mod):
    english, chinese = (
        value(None, "explore.guess", text=text, program_mod=mod, language=language)["programs"]
        for language in ("en", "zh")
    )
    for language, sign in {"cpp": "// ", "python": "# "}.items():
        assert english[language].isascii() and "本程序只接受" in chinese[language]
        comments = [line.partition(sign)[2] for line in chinese[language].splitlines()]
        worded = [each for each in comments if each and not each.strip().startswith("a(")]
        assert not any(each.isascii() for each in worded)
    compile(chinese["python"], "law", "exec")
