"""A shape's errors, and its fit against a sample."""

import json
import random

import pytest

from gridcount.core.errors import InputError
from gridcount.problem.shapes import first_misfit, generator_for, is_shape, read_shape
from gridcount.problem.shapes.views import review
from support.known_problems import KNOWN
from support.shapes import EVERY_FORM
from support.stress_problems import PROBLEMS, cpp, programs_of


def code(text):
    return generator_for(read_shape(text))


@pytest.mark.parametrize(
    "respelled",
    [
        "\ufeff" + EVERY_FORM.replace("\n", " \r\n"),
        EVERY_FORM.replace("    ", "\t"),
        EVERY_FORM.replace("    ", "\u3000\u3000").replace(", ", "，").replace(":", "："),
        EVERY_FORM.replace(" ", "\xa0").replace("-1e9", "−1e9"),
        EVERY_FORM.replace("2e5", "2×10^5").replace("1e9", "10⁹"),
        EVERY_FORM.replace("2e5", "200_000").replace("1..n", "1 .. n").replace(":", ""),
        "// 多组数据\n\n" + EVERY_FORM.replace("tree n", "tree n  // 一棵树\n"),
        "".join(f"  {line}\n" for line in EVERY_FORM.splitlines()),
    ],
)
def test_a_shape_means_the_same_however_it_was_typed(respelled):
    assert is_shape(respelled, None) and code(respelled) == code(EVERY_FORM)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2^31-1", 2**31 - 1),
        ("1e9+7", 10**9 + 7),
        ("-2^3+20", 12),
        ("2^3^2", 512),
        ("1.5e3", 1500),
        ("2n", 14),
        ("n*(n-1)/2", 21),
        ("20 - n - 1", 12),
        ("min(n, 10, 5)*max(1,2)", 10),
    ],
)
def test_arithmetic(formula, value):
    shape = read_shape(f"n 1..9\nx {formula}..{formula}")
    assert not first_misfit(shape, f"7\n{value}") and first_misfit(shape, f"7\n{value + 1}")


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("m 1..?", "unfilled"),
        ("m 1-10", "no_range"),
        ("m 1.10", "not_whole"),
        ("m 0.0..1.0", "not_whole"),
        ("m 1..100,000", "thousands"),
        ("m 1..k", "unknown_name"),
        ("m 1..9 k 1..9", "unexpected"),
        ("m 1..n -1", "unexpected"),
        ("m 1..(n", "no_bracket"),
        ("m 1..9^9^9", "huge_number"),
        ("m 1..9/(n-1)", "not_positive"),
        ("m 10..n", "impossible"),
        ("n 1..9", "name_taken"),
        ("a[1..n] 1..9", "no_length"),
        ("a[n] 1..9 sort", "bad_option"),
        ("a[n+9] 1..9 distinct", "impossible"),
        ("s strng n a-z", "no_item"),
        ("s string n", "no_alphabet"),
        ("s string n a..z", "bad_alphabet"),
        ("s string n z-a", "bad_alphabet"),
        ("s string n L,R", "comma_in_alphabet"),
        ("graph n 99", "impossible"),
        ("graph n n acyclic", "bad_graph"),
        ("  m 1..9", "indent"),
        ("repeat n:", "no_body"),
        ("repeat 1..n:\n  m 1..9", "unexpected"),
        ("sum n <= 5", "bad_sum"),
        ("(n-5)*(n-5) >= 4", "tangled"),
        ("m 1.." + "(" * 500, "long_line"),
    ],
)
def test_an_error_names_its_cause_and_line(line, error):
    text = f"n 1..9\n\n{line}\n"
    with pytest.raises(InputError) as raised:
        code(text)
    assert (raised.value.code, raised.value.place.line) == (f"shape.{error}", 3)
    assert raised.value.message("zh").startswith("第 3 行") and is_shape(text, None)


def test_a_mangled_shape_gets_code_that_compiles_or_an_error_in_words():
    chance, outcomes = random.Random(1), set()
    shapes = [EVERY_FORM, *(known.shape for known in KNOWN.values() if known.shape)]
    for _ in range(1500):
        text = chance.choice(shapes)
        at = chance.randrange(len(text))
        slip = chance.choice(["", *' \n,:.-*/^(["|<0n\0é', "sum ", " as "])
        try:
            compile(code(text[:at] + slip + text[at + chance.randrange(3) :]), "", "exec")
            outcomes.add("code")
        except InputError as error:
            outcomes.add(error.message("zh") and error.code)
    assert "code" in outcomes and len(outcomes) > 12


def test_a_program_is_never_taken_for_a_shape():
    programs = [text for each in PROBLEMS.values() for text in (*programs_of(each), cpp(each.cpp))]
    assert not any(is_shape(text, None) for text in [*programs, "", "# n 1..9\nprint(3)"])
    assert not is_shape("n 1..9", "python")


@pytest.mark.parametrize(
    ("shape", "sample", "error"),
    [
        ("n 1..9\na[n] 1..n", "3\n1 »4« 9", "range"),
        ("n 1..9", "»07«", "range"),
        ("n 1..9\na[n] 1..9", "3\n1 »2«\n3", "line_ends"),
        ("n 1..9\na[n] 1..9", "1\n1 »2«", "line_goes_on"),
        ("n 1..9\na[n] 1..9", "»1«\n", "ends"),
        ("n 1..9", "1\n\n»2«", "goes_on"),
        ("p permutation 3", "2 1 »2«", "not_distinct"),
        ("a[3] 1..9 sorted", "2 2 »1«", "not_sorted"),
        ("p parents 4", "1 »3« 1", "range"),
        ("grid 2 2 .#", "..\n».*«", "letter"),
        ("s string 1..2 a-z", "»abc«", "length"),
        ("tree 3", "1 2\n3 »3«", "loop"),
        ("graph 3 2", "1 2\n2 »1«", "same_edge"),
        ("tree 4", "1 2\n2 3\n3 »1«", "not_connected"),
        ("tree 3 rooted", "1 2\n3 »2«", "not_rooted"),
        ("graph 3 3 directed acyclic", "1 2\n2 3\n3 »1«", "cycle"),
        ("repeat 3:\n  n 1..9\nsum n <= 9", "5\n»5«\n1", "condition"),
        ("n 1..9, m 1..9\nn < m", "4 »4«", "condition"),
        ('one of:\n  1, x 1..9\n  "Q", y 1..5', "Q »6«", "range"),
        ('"Q"', "»R«", "other_word"),
    ],
)
def test_the_first_token_that_does_not_fit_is_found(shape, sample, error):
    start, end = sample.index("»"), sample.index("«") - 1
    misfit = first_misfit(read_shape(shape), sample.replace("»", "").replace("«", ""))
    assert (misfit.start, misfit.end, misfit.error.code) == (start, end, f"shape.misfit.{error}")


def test_the_editor_is_told_the_sample_its_line_the_token_and_the_range():
    kept, good, bad = ("99\n", ""), ("1\r\n2\r\n", "5"), ("3\n1\xa0-4 2", "2")
    cases = json.dumps([{"input": given, "output": answer} for given, answer in (kept, good, bad)])
    reviewed = review("n 1..9\na[n] 0..2*n", "", cases)
    assert reviewed["excerpt"] == {"before": "1 ", "marked": "-4", "after": " 2"}
    assert reviewed["error"]["message"]["en"] == (
        "Line 2, column 1: The shape does not fit line 2 of sample #3: "
        "“-4” is not a whole number in 0..6."
    )
    reviewed = review("n 1..1e9\na[n] -9..9", "", cases)
    assert (reviewed["error"], reviewed["samples"]) == (None, 2)
    assert "5,000,000" in reviewed["remark"]["zh"]
