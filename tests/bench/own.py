"""Stress tests of small C++ programs beside a shell loop, and guessing in the page."""

import json
import subprocess
import tempfile
from itertools import count, islice
from math import comb
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from bench.common import table, timed_visit
from support.calls import cli
from support.links import link
from support.stress_problems import PROBLEMS, cpp

ROUNDS = 3
TESTS = 2000
TERMS = 60
GUESSES = 7

READ = "int n; cin >> n; vector<int> a(n); for (int &x : a) cin >> x; int best = a[0];"
BRUTE = cpp(
    READ + "for (int i = 0; i < n; i++) for (int j = i, sum = 0; j < n; j++)"
    "best = max(best, sum += a[j]); cout << best;"
)
RIGHT = cpp(
    READ + "int run = 0; for (int x : a) best = max(best, run = max(run, 0) + x); cout << best;"
)
WRONG = RIGHT.replace("run = max(run, 0) + x", "run = x < 0 ? x : max(run, 0) + x")
GENERATOR = cpp(PROBLEMS["largest sum"].cpp)
LOOP = f"""for i in $(seq {TESTS}); do
./gen $i > in; ./a < in > got; ./brute < in > wanted; diff got wanted || exit 1; done"""
STRESS = ("stress", "a.cpp", "--against", "brute.cpp", "--generator", "gen.cpp", "--json")

# From when all three programs are built until the runs at full size.
SMALL_TESTS = """async () => {
    document.querySelector("[data-testid=run-stress]").click();
    const isTesting = () => text("[data-testid=check-progress]")?.includes("Test ");
    const compiled = await drawn(isTesting);
    return ((await drawn(() => !isTesting())) - compiled) / 1000;
}"""
TO_A_COUNTEREXAMPLE = """async () => {
    const start = performance.now();
    document.querySelector("[data-testid=run-stress]").click();
    const end = await drawn(() => text("[data-verdict=wrong_answer][data-phase=done]") !== null);
    return (end - start) / 1000;
}"""
GUESS = """async (terms) => {
    const field = document.querySelector("[data-testid=judge-input]");
    const [before, start] = [text("[data-testid=recurrence]"), performance.now()];
    field.value = terms;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    const isNew = () => ![null, before].includes(text("[data-testid=recurrence]"));
    return (await drawn(isNew)) - start;
}"""


def seconds_of(action):
    start = perf_counter()
    action()
    return perf_counter() - start


def on_the_command_line(folder, solution, tests, verdict):
    def run():
        done = cli(*STRESS, "--tests", str(tests), cwd=folder, CXX="g++")
        assert json.loads(done.stdout)["verdict"] == verdict

    (folder / "a.cpp").write_text(solution)
    return seconds_of(run)


def natively(folder):
    """Tests a second, the loop's and ours, and our seconds to a counterexample."""
    for name, source in {"a": RIGHT, "brute": BRUTE, "gen": GENERATOR}.items():
        (folder / f"{name}.cpp").write_text(source)
        subprocess.run(["g++", "-O2", "-o", name, f"{name}.cpp"], cwd=folder, check=True)
    loop = seconds_of(lambda: subprocess.run(["bash", "-c", LOOP], cwd=folder, check=True))
    all_but_the_tests = on_the_command_line(folder, RIGHT, 1, "accepted")
    passing = on_the_command_line(folder, RIGHT, TESTS, "accepted") - all_but_the_tests
    failing = on_the_command_line(folder, WRONG, TESTS, "wrong_answer")
    return TESTS / loop, TESTS / passing, failing


def in_the_page(browser, host):
    """Tests a second, and the seconds to a counterexample once the solution is made wrong."""
    programs = {"solution": RIGHT, "brute": BRUTE, "generator": GENERATOR}
    route = link("own/stress", **programs, cases="", tests=str(TESTS))
    with timed_visit(browser, host.url + route) as visitor:
        visitor.wait_until_kept()
        visitor.settle()
        rate = TESTS / visitor.js(SMALL_TESTS)
        assert visitor.verdict() == "accepted"
        visitor.fill("code", WRONG)
        visitor.settle()
        return rate, visitor.js(TO_A_COUNTEREXAMPLE)


def one_round(browser, host):
    with tempfile.TemporaryDirectory() as folder:
        native = natively(Path(folder))
    return *native, *in_the_page(browser, host)


def stressing(browser, host):
    rounds = [one_round(browser, host) for _ in range(ROUNDS)]
    loop, *ours = map(median, zip(*rounds, strict=True))
    rows = [["shell loop with `diff`", f"{loop:.0f}", "1.0", ""]]
    for name, (rate, seconds) in {"command line": ours[:2], "page": ours[2:]}.items():
        rows.append([name, f"{rate:.0f}", f"{rate / loop:.1f}", f"{seconds:.1f}"])
    return table(["tested by", "tests a second", "× loop", "shrunk counterexample, s"], rows)


def sequences():
    """By name: the terms, and whether they have a law. Neighbours must read differently."""
    rng, indexes = Random(1), range(TERMS)
    primes = (n for n in count(2) if all(n % d for d in range(2, n)))
    yield "primes", islice(primes, TERMS), False
    yield "a polynomial of degree 20", (comb(n + 20, 20) for n in indexes), True
    yield "noise of 9 digits", (rng.randrange(10**9) for _ in indexes), False
    yield "a recurrence of order 20", (sum(k**n for k in range(1, 21)) for n in indexes), True
    yield "noise of 2,000 digits", (rng.randrange(10**2000) for _ in indexes), False
    apery = (sum((comb(n, k) * comb(n + k, k)) ** 2 for k in range(n + 1)) for n in indexes)
    yield "Apéry's numbers", apery, True


def guessing(browser, host):
    times = {name: [] for name, _, _ in sequences()}
    with timed_visit(browser, host.url + "#/own/guess") as visitor:
        visitor.fill("judge-input", "1 2 3 4 5 6 7 8")
        visitor.reads("recurrence", "a(n) = n")
        for blanks in range(1, GUESSES + 1):
            for name, terms, has_law in sequences():
                # Another text each time, so that no earlier reply can serve.
                times[name].append(visitor.js(GUESS, (" " * blanks).join(map(str, terms))))
                assert ("No law" not in visitor.get("recurrence")) == has_law, name
    rows = [
        [name, "a law" if has_law else "none", f"{median(times[name]):.0f}"]
        for name, _, has_law in sequences()
    ]
    return table([f"{TERMS} terms of", "finds", "ms"], rows)
