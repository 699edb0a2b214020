"""How short a counterexample is and how many runs it took, beside a plain loop and Hypothesis."""

import tempfile
from functools import cache
from itertools import combinations, count
from pathlib import Path
from random import Random
from statistics import median

from hypothesis import find, settings
from hypothesis import strategies as st

from bench.common import table
from gridcount.own.supply import Supply, ask_for
from support.in_process import compiled, runners_for, stress
from support.stress_problems import PROBLEMS, cpp, programs_of

SEEDS = range(1, 11)


def lines(*rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def list_of(elements, most, **options):
    return st.lists(elements, min_size=1, max_size=most, **options)


def array(lists):
    return lists.map(lambda items: lines([len(items)], items))


@st.composite
def grid(draw):
    width = draw(st.integers(1, 8))
    rows = draw(list_of(st.text(".#", min_size=width, max_size=width), 8))
    return lines([len(rows), width], *zip(rows))


@st.composite
def tree(draw):
    n = draw(st.integers(2, 30))
    name = draw(st.permutations(range(1, n + 1)))
    return lines([n], *((name[draw(st.integers(0, v - 1))], name[v]) for v in range(1, n)))


@st.composite
def graph(draw):
    n = draw(st.integers(2, 12))
    edges = draw(list_of(st.sampled_from([*combinations(range(1, n + 1), 2)]), 20, unique=True))
    return lines([n, len(edges)], *edges)


@st.composite
def queries(draw):
    items = draw(list_of(st.integers(1, 100), 20))
    place = st.integers(1, len(items))
    asked = draw(list_of(st.tuples(place, place).map(sorted), 10))
    return lines([len(items), len(asked)], items, *asked)


# The generators' inputs, as someone who knows Hypothesis would describe them to it.
STRATEGIES = {
    "largest sum": array(list_of(st.integers(-100, 100), 30)),
    "rising run": array(list_of(st.integers(1, 10**9), 40)),
    "two arrays": list_of(st.tuples(*[st.integers(1, 1000)] * 2), 20).map(
        lambda pairs: lines([len(pairs)], *zip(*pairs, strict=True))
    ),
    "permutation": array(st.integers(1, 25).flatmap(lambda n: st.permutations(range(1, n + 1)))),
    "string": st.text("abc", min_size=1, max_size=60).map(lambda text: f"{text}\n"),
    "grid": grid(),
    "tree": tree(),
    "graph": graph(),
    "queries": queries(),
}


def by_gridcount(runners, seed):
    checker = stress(runners, seed, tests=1000).checker
    return len(checker.counterexample), len(checker.outcomes)


def failing(runners):
    return cache(lambda text: len({runners[p].run(text).output for p in ("solution", "brute")}) > 1)


def by_plain_loop(runners, seed):
    fails, supply = failing(runners), Supply(seed)
    asks = (ask_for(supply.recipe(number, leaning=False)) for number in count())
    texts = (runners["generator"].run(*ask[1:]).output for ask in asks)
    return len(next(filter(fails, texts))), fails.cache_info().currsize


def by_hypothesis(strategy, runners, seed):
    fails, patient = failing(runners), settings(max_examples=10_000, database=None)
    text = find(strategy, fails, settings=patient, random=Random(seed))
    return len(text), fails.cache_info().currsize


def summary(results):
    lengths, runs = zip(*results, strict=True)
    extremes = "–".join(map(str, sorted({min(lengths), max(lengths)})))
    return f"{extremes} ({median(runs):.0f})"


def row(name, folder):
    problem = PROBLEMS[name]
    solution, brute, generator = programs_of(problem)
    python = runners_for(solution, brute, generator)
    native = runners_for(solution, brute, compiled("generator", cpp(problem.cpp), folder))
    columns = [
        [by_gridcount(python, seed) for seed in SEEDS],
        [by_gridcount(native, seed) for seed in SEEDS],
        [by_hypothesis(STRATEGIES[name], python, seed) for seed in SEEDS],
        [by_plain_loop(python, seed) for seed in SEEDS],
    ]
    return [name, str(len(problem.shortest)), *map(summary, columns)]


def measure():
    rows = []
    for name in PROBLEMS:
        with tempfile.TemporaryDirectory() as folder:
            rows.append(row(name, Path(folder)))
    ours = ["gridcount, Python generator", "C++ generator"]
    return table(["problem", "shortest", *ours, "Hypothesis", "plain loop"], rows)
