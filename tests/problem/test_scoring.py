"""Scores, against a twin that tries every way in which the open tests could end."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from gridcount.problem import model
from gridcount.problem.blob import Blob
from gridcount.problem.model import Problem, Subtask
from gridcount.problem.scoring import as_number, score_of, subtasks_of

SHARES = [Fraction(0), Fraction(1, 3), Fraction(1)]


def naive_points(subtasks, shares):
    by_name = {subtask.name: subtask for subtask in subtasks}

    def is_won(subtask):
        passed = [shares[test] == 1 for test in subtask.weights]
        return is_unlocked(subtask) and (any if subtask.rule == "max" else all)(passed)

    def is_unlocked(subtask):
        return all(is_won(by_name[name]) for name in subtask.needs)

    def share(subtask):
        counted = [shares[t] for t, weight in subtask.weights.items() for _ in range(int(weight))]
        if subtask.rule == "sum" and counted:
            return sum(counted) / len(counted)
        return (max if subtask.rule == "max" else min)(shares[test] for test in subtask.weights)

    return [each.points * share(each) if is_unlocked(each) else 0 for each in subtasks]


def some_subtasks(random):
    subtasks = []
    for name in "1234"[: random.randint(1, 4)]:
        tests = random.sample("abcde", random.randint(1, 3))
        weights = {test: Fraction(random.randrange(4)) for test in tests}
        needs = tuple(each.name for each in subtasks if random.random() < 0.4)
        rule = random.choice(["sum", "min", "max"])
        subtasks.append(Subtask(name, Fraction(random.randrange(50)), rule, weights, needs))
    random.shuffle(subtasks)
    return subtasks


def test_a_score_is_that_of_a_naive_twin():
    random = Random(1)
    for _ in range(500):
        subtasks = some_subtasks(random)
        still_open = random.sample("abcde", random.randrange(3))
        shares = {t: random.choices(SHARES, [1, 1, 4])[0] for t in "abcde" if t not in still_open}
        endings = [
            naive_points(subtasks, shares | dict(zip(still_open, ending, strict=True)))
            for ending in product(SHARES, repeat=len(still_open))
        ]
        score = score_of(subtasks, shares)
        assert score.subtasks == [(min(each), max(each)) for each in zip(*endings, strict=True)]
        assert score.won == (min(map(sum, endings)), max(map(sum, endings)))
        assert score.total == sum(subtask.points for subtask in subtasks)


def test_with_no_subtasks_the_tests_share_100_points():
    problem = Problem(tests=[model.Test(name, Blob.of(""), None) for name in "abc"])
    score = score_of(subtasks_of(problem), {"a": Fraction(1), "b": Fraction(0)})
    assert (score.won, score.total) == ((Fraction(100, 3), Fraction(200, 3)), 100)


def test_a_long_chain_of_needs():
    weights = {"a": Fraction(1)}
    chain = [Subtask(str(k), Fraction(1), "min", weights, (str(k + 1),)) for k in range(999)]
    last = Subtask("999", Fraction(1), "min", {"b": Fraction(1)})
    assert score_of([*chain, last], {"a": Fraction(1)}).won == (0, 1000)


@pytest.mark.parametrize(
    ("points", "shown"), [("100", "100"), ("99.999", "99.99"), ("200/3", "66.66"), ("1/2", "0.5")]
)
def test_only_full_marks_look_full(points, shown):
    assert str(as_number(Fraction(points))) == shown
