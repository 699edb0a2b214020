"""Every input that a shape makes is one that it describes, and the large ones are the hard ones."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from gridcount.core.errors import InputError
from gridcount.problem.shapes import STYLES, first_misfit, generator_for, read_shape, require_room
from support.known_problems import KNOWN
from support.shapes import EVERY_FORM, made, rows

DESCRIBED = {name: known.shape for name, known in KNOWN.items() if known.shape}
GRAPHS = [
    "",
    "connected",
    "loops multi",
    "multi connected",
    "directed loops",
    "directed connected from 0",
    "directed acyclic connected",
    "rooted directed",
    "rooted directed acyclic multi",
]


def at_full_size(shape, size="max"):
    return [rows(made(shape, seed, size)) for seed in range(11, 11 + STYLES)]


def random_shape(chance):
    """Its ranges often clash, so that most of them must be narrowed."""
    fresh = (f"v{number}" for number in range(999))

    def formula(names):
        a, b = (chance.choice(names) if names else "3" for _ in "ab")
        k = chance.randint(1, 9)
        forms = [a, a, f"{a}-{k}", f"{a}+{b}", f"{k}*{a}", f"{a}/2", f"min({a},{k})", f"{a}*{b}"]
        return chance.choice([*forms, f"{k}-{a}", f"max({a},{b}-1)", str(k)])

    def span(names):
        low = chance.choice(["0", "1", "1", "2", "-3", formula(names)])
        return f"{low}..{chance.choice(['6', '14', formula(names)])}"

    def block(names, depth):
        names = [*names, next(fresh)]
        yield f"{names[-1]} {span(names[:-1])}"
        for _ in range(chance.randint(1, 3)):
            name, n, m = next(fresh), formula(names), formula(names)
            kind = chance.randrange(10 if depth < 2 else 7)
            if kind < 7:
                yield [
                    f"{name} {span(names)}",
                    f"{name}[{n}] {span(names)} {chance.choice(['', 'distinct', 'sorted'])}",
                    f"{name} string {chance.choice([n, span(names)])} a-c",
                    chance.choice([f"{name} permutation {n}", f"{name} parents {n} from 0"]),
                    f"tree {n} {chance.choice(['', 'rooted'])}, {name} {span(names)}",
                    f"graph {n} {m} {chance.choice(GRAPHS)}",
                    f"{n} <= {m}",
                ][kind]
                names += [name] if kind == 0 else []
            elif kind == 7:
                yield from ("one of:", f"  1, {name} {span(names)}", f'  "Q", {name}[2] 0..5')
            else:
                index = chance.choice([[], [], [name]])
                body = list(block(names + index, depth + 1))
                yield " as ".join([f"repeat {n}", *index]) + ":"
                yield from (f"  {line}" for line in body)
                if kind == 8:
                    yield f"sum {body[0].split()[0]} <= {chance.randint(5, 30)}"

    return "\n".join(block([], 0))


def test_random_shapes_make_only_inputs_that_fit_them():
    chance, tried = random.Random(1), 0
    for _ in range(500):
        text = random_shape(chance)
        try:
            shape = read_shape(text)
            generator_for(shape)
        except InputError:
            continue
        tried += 1
        for seed, size in enumerate([*["tiny"] * 6, *["max"] * STYLES, "40%", "1%"]):
            misfit = first_misfit(shape, made(text, seed, size))
            assert not misfit, (text, seed, size, str(misfit.error))
    assert tried > 200


@pytest.mark.parametrize("name", DESCRIBED)
def test_a_known_problem_fits_its_samples_and_all_that_it_makes(name):
    text = DESCRIBED[name]
    shape = read_shape(text)
    require_room(shape)
    inputs = [made(text, seed) for seed in range(30)]
    inputs += (made(text, seed, "0.1%") for seed in range(STYLES))
    assert not any(first_misfit(shape, each) for each in (*KNOWN[name].samples, *inputs))
    assert len(set(inputs)) > 20


def is_connected(n, edges):
    reached = {1}
    for _ in range(n):
        reached |= {node for edge in edges if reached & set(edge) for node in edge}
    return reached == set(range(1, n + 1))


def test_every_fixed_form_passes_a_validator_that_knows_nothing_of_shapes():
    for seed in range(150):
        lines = iter(made(EVERY_FORM, seed, "0.01%" if seed < STYLES else "tiny").splitlines())

        def take(count=1, lines=lines):
            return [[*map(int, next(lines).split())] for _ in range(count)]

        [[t]] = take()
        assert 1 <= t <= 10
        for _ in range(t):
            (n, k), a = take(2)
            assert 1 <= k <= n == len(a) and max(map(abs, a)) <= 10**9
            s, [p] = next(lines), take()
            assert len(s) == n and s.isalpha() and s.islower() and sorted(p) == [*range(1, n + 1)]
            assert is_connected(n, take(n - 1))
            [[m]] = take()
            edges = {(min(edge), max(edge)) for edge in take(m)}
            assert len(edges) == m and all(1 <= u < v <= n for u, v in edges)
            grid = [next(lines) for _ in range(n)]
            assert all(len(row) == k and not row.strip(".#") for row in grid)
            assert all(1 <= left <= right <= n for left, right in take(m))
        assert next(lines, None) is None


def test_tiny_inputs_are_short_and_mostly_small_yet_reach_the_ends():
    inputs = [rows(made("n 3..2e5\na[n] -1e9..1e9", seed)) for seed in range(300)]
    assert {n for [n], _ in inputs} == set(range(3, 11))
    assert sum(max(map(abs, a)) <= 50 for _, a in inputs) > 240
    assert {-(10**9), 0, 10**9} <= {value for _, a in inputs for value in a}
    assert sum(len(a) > 5 and a == sorted(a) for _, a in inputs) > 15


def test_tiny_inputs_miss_none_of_the_smallest_trees_and_graphs():
    def kinds(shape):
        inputs = (rows(made(shape, seed))[1:] for seed in range(600))
        return len({frozenset(map(frozenset, edges)) for edges in inputs})

    assert kinds("n 4..4\ntree n") == 16
    assert kinds("n 4..4, m 0..9\ngraph n m connected") == 38


def test_full_size_has_the_largest_sorted_equal_and_random_values():
    inputs = at_full_size("n 1..300\na[n] -1e9..1e9\nl 1..n, r l..n")
    arrays = [a for _, a, _ in inputs]
    assert [[300], [10**9] * 300, [1, 300]] in inputs and [-(10**9)] * 300 in arrays
    varied = [a for a in arrays if len(set(a)) == 300]
    assert sorted((a == sorted(a), a[::-1] == sorted(a)) for a in varied) == [
        (False, False),
        (False, True),
        (True, False),
    ]


def test_full_size_has_a_path_from_the_root_a_star_and_a_random_tree():
    trees = [edges for _, *edges in at_full_size("n 1..300\ntree n")]
    degrees = {max(Counter(node for edge in edges for node in edge).values()) for edges in trees}
    assert [[*pair] for pair in pairwise(range(1, 301))] in trees
    assert 299 in degrees and degrees & set(range(5, 30))


@pytest.mark.parametrize(("total", "fewest"), [(400, 1), (1200, 3)])
def test_a_sum_is_spent_on_huge_cases_and_on_many_small_ones(total, fewest):
    inputs = at_full_size(f"t 1..100\nrepeat t:\n  n 1..400\n  a[n] 1..9\n  sum n <= {total}")
    assert {each[0][0] for each in inputs} == {fewest, 100}
    assert {sum(n for [n] in each[1::2]) for each in inputs} == {total}


def test_a_sum_outside_two_repeats_is_over_both():
    shape = "t 1..5\nrepeat t:\n  n 1..9\n  repeat n:\n    s string 1..60 x\nsum |s| <= 60"
    letters = [made(shape, seed, size).count("x") for seed in range(30) for size in ("tiny", "max")]
    assert max(letters) == 60


def test_a_bound_on_an_area_gives_square_tall_and_wide_grids():
    inputs = at_full_size("n 1..900, m 1..900\nn*m <= 900\nrepeat n:\n  a[m] 0..1")
    assert {tuple(each[0]) for each in inputs} == {(30, 30), (900, 1), (1, 900)}


def test_a_percentage_scales_each_count_once():
    inputs = at_full_size("n 1..400, m 1..2*n\na[n] 1..9\nb[m] 1..9", "25%")
    assert {tuple(each[0]) for each in inputs} == {(100, 200)}


def test_a_size_past_the_limit_is_refused_before_anything_is_made():
    with pytest.raises(InputError, match="5,000,000"):
        require_room(read_shape(EVERY_FORM))
    with pytest.raises(SystemExit, match="5,000,000"):
        made(EVERY_FORM, 1, "max")
    with pytest.raises(InputError, match="1,000,000,001"):
        generator_for(read_shape("n 1e9..2e9\na[n] 1..9"))


def test_a_repeat_that_may_have_no_turns_can_divide_by_its_counter():
    assert made("n 0..3\nrepeat n as i:\n  x 6/i..6/i", 1, "max") == "3\n6\n3\n2\n"


def test_the_code_keeps_names_and_has_only_the_helpers_that_it_calls():
    code = generator_for(read_shape("N 1..2e5\nheight[N] 1..1e9"))
    assert "    N = count(1, 200_000)\n    print(N)\n    height = numbers(N, 1, " in code
    assert [line[4:].split("(")[0] for line in code.splitlines() if line[:4] == "def "] == [
        "count",
        "number",
        "numbers",
        "main",
    ]


def test_any_names_and_letters_are_safe():
    names = "str map print range random if None count number tree sum min u v"
    names += " room budget kind 个数 count_"
    text = "\n".join(f"{name} 1..3" for name in names.split())
    text += "\nall[str] 1..map\ntree v\ntree u, w 1..v"
    text += "\nrepeat if:\n  tiny 1..count\n  sum tiny <= 5\n  one of:\n"
    text += '    "\');exit(#\\", seed string kind \'\\{}"x\n    2, main[room] 1..count_'
    assert not any(first_misfit(read_shape(text), made(text, seed)) for seed in range(20))


def test_the_code_differs_between_languages_in_its_comments_alone():
    shape = read_shape("n 1..9\na[n] 1..9\ntree n")
    english, chinese = (generator_for(shape, language).split("\n") for language in ("en", "zh"))
    comments = [line for line in chinese if line.lstrip().startswith(("#", '"""'))]
    assert [line for line in chinese if line not in english] == comments != []
    assert not any(map(str.isascii, comments))
