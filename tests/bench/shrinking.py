"""How short a counterexample is and how many runs it took, beside a plain loop and Hypothesis."""

from functools import cache
from itertools import combinations, count
from random import Random
from statistics import median

from hypothesis import find, settings
from hypothesis import strategies as st

from bench.common import table
from gridcount.jobs.stress.supply import Supply
from gridcount.problem.model import Code
from support.in_process import least_failing, result_of, stress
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


def by_gridcount(programs, seed):
    work = stress(programs, seed, tests=1000)
    return len(least_failing(work)), len(work.check.judgements)


def failing(programs):
    return cache(lambda text: len({result_of(each, text).output for each in programs[:2]}) > 1)


def by_plain_loop(programs, seed):
    fails, supply = failing(programs), Supply(None, seed)
    recipes = (supply.recipe(number, leaning=False) for number in count())
    texts = (result_of(programs[2], each.as_input(), "generator").output for each in recipes)
    return len(next(filter(fails, texts))), fails.cache_info().currsize


def by_hypothesis(strategy, programs, seed):
    fails, patient = failing(programs), settings(max_examples=10_000, database=None)
    text = find(strategy, fails, settings=patient, random=Random(seed))
    return len(text), fails.cache_info().currsize


def summary(results):
    lengths, runs = zip(*results, strict=True)
    extremes = "–".join(map(str, sorted({min(lengths), max(lengths)})))
    return f"{extremes} ({median(runs):.0f})"


def row(name):
    problem = PROBLEMS[name]
    solution, brute, generator = programs_of(problem)
    python = [solution, brute, generator]
    native = [solution, brute, Code(cpp(problem.cpp))]
    columns = [
        [by_gridcount(python, seed) for seed in SEEDS],
        [by_gridcount(native, seed) for seed in SEEDS],
        [by_hypothesis(STRATEGIES[name], python, seed) for seed in SEEDS],
        [by_plain_loop(python, seed) for seed in SEEDS],
    ]
    return [name, str(len(problem.shortest)), *map(summary, columns)]


def measure():
    rows = [row(name) for name in PROBLEMS]
    ours = ["gridcount, Python generator", "C++ generator"]
    return table(["problem", "shortest", *ours, "Hypothesis", "plain loop"], rows)
