import json
import subprocess
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcount import InputError
from gridcount.cli import main
from gridcount.explore.export import FORMATS, export
from gridcount.explore.terms import read_sequence
from gridcount.explore.values import Values
from support.calls import cli, value


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1 -2 500 1400", None),
        ("\ufeff１，−2、500；1400。\r\n", None),
        ("1,-2,500,1400,...", None),
        ("A000108: 1, -2, 500, 1400, …", None),
        ("long long f[20] = {1LL, -2, 5e2, 1400};", None),
        ("terms = ['1', '-2', '500', '1400']", None),
        ("前四项：1 -2 500 1400", None),
        ("a(3) = 1, a(4) = -2, a(5) = 500, a(6) = 1400", 3),
        ("f[3]=1\nf[4]=-2\nf[5]=500\nf[6]=1400", 3),
        ("n=3: 1\nn=4: -2\nn=5: 500\nn=6: 1400", 3),
        ("n,count\r\n3,1\r\n4,-2\r\n5,500\r\n6,1400\r\n", 3),
        ("| N | count (2x3) |\n|---:|---:|\n| 3 | 1 |\n| 4 | -2 |\n| 5 | 500 |\n| 6 | 1400 |", 3),
        ("3.0,1\n4.0,-2\n5.0,500\n6.0,1400", 3),
        ("count,n\n1,3\n-2,4\n500,5\n1400,6", 3),
        ("n,count\n3,1\n4,-2\n5,500\n6,1400\n7,\n8,\n", 3),
        ("# a b-file\n3 1\n4 -2\n5 500\n6 1400\n", 3),
        ("# A000108, n = 3..6\n# 4 terms\n3 1\n4 -2\n#\n5 500\n6 1400\n# end", 3),
        ('n,count\n3,1\n4,-2\n5,500\n6,"1,400"', 3),
        ('"3","1"\n"4","-2"\n"5","500"\n"6","1,400"', 3),
        ('1,-2,500,"1,400"', None),
        ('count\n1\n-2\n500\n"1,400"', None),
        ("3\t1\n4\t-2\n5\t500\n6\t1,400", 3),
        ("3 1\n4 -2\n5 500\n6 1,400", 3),
        ("n;answer\n3;1\n4;-2\n5;500\n6;1 400", 3),
        ("Exported on 2026-01-05\n\nn,count,\n3,1,\n4,-2,\n,,\n5,500,\n6,1400,", 3),
        (",n,count\n0,3,1\n1,4,-2\n2,5,500\n3,6,1400", 3),
        ("n m ans\n2 3 1\n2 4 -2\n2 5 500\n2 6 1400", 3),
        ("3 4 5 6\n1 -2 500 1400", 3),
        ("n,3,4,5,6\nans,1,-2,500,1400", 3),
        ("ans,1,-2,500,1400\nn,3,4,5,6", 3),
        ("n: 3 4 5 6\nans: 1 -2 500 1400", 3),
        ("n\\m\t3\t4\t5\t6\n9\t1\t-2\t500\t1400", 3),
        ("| n | 3 | 4 | 5 | 6 |\n|---|---|---|---|---|\n| a(n) | 1 | -2 | 500 | 1,400 |", 3),
        ("| count |\n|---|\n| 1 |\n| -2 |\n| 500 |\n| 1400 |", None),
        ("n=3 ans=1\nn=4 ans=-2\nn=5 ans=500\nn=6 ans=1400", 3),
        ("n = 3, f(n) = 1; n = 4, f(n) = -2; n = 5, f(n) = 500; n = 6, f(n) = 1400", 3),
        ("ans=1 n=3\nans=-2 n=4\nans=500 n=5\nans=1400 n=6", 3),
        ("n=2 m=3 ans=1\nn=2 m=4 ans=-2\nn=2 m=5 ans=500\nn=2 m=6 ans=1400", 3),
        ("n=3 1\nn=4 -2\nn=5 500\nn=6 1400", 3),
        ("Case #3: 1\nCase #4: -2\nCase #5: 500\nCase #6: 1400", 3),
        ("第3项：1\n第4项：-2\n第5项：500\n第6项：1400", 3),
        ("Terms: a3=1, a4=-2, a5=500, a6=1400", 3),
        ("a3=1\na4=-2\na5=500\na6=1400", 3),
        ("dp[3][0]=1\ndp[4][0]=-2\ndp[5][0]=500\ndp[6][0]=1400", 3),
        ("a₃=1, a₄=-2, a₅=500, a₆=1400", 3),
        ("array([1, -2, 500, 1400])", None),
        ("n,count\n3E+00,1E+00\n4E+00,-2E+00\n5E+00,5.00E+02\n6E+00,1.400E+03", 3),
        ("3 -> 1\n4 -> -2\n5 -> 500\n6 -> 1400", 3),
        ("ans: 1\nans: -2\nans: 500\nans: 1400", None),
        ('f = {"3": 1, "4": -2, "5": 500, "6": 1400}', 3),
        ("[(3, 1), (4, -2), (5, 500), (6, 1400)]", 3),
        ("3 1, 4 -2, 5 500, 6 1400", 3),
        ("vector<int> f{1, -2, /* odd */ 500, 1'400};", None),
        ("int f[] = {\n  1, -2,\n  500, 1400,\n};", None),
        ("1, -2,\n500, 1400", None),
        ("1 -2 500\n1400", None),
        ("Output:\n1\n\n-2\n\n500\n\n1400", None),
    ],
)
def test_terms_in_any_usual_spelling(text, first):
    sequence = read_sequence(text, first="77").sequence
    assert sequence == ([1, -2, 500, 1400], 77 if first is None else first, None)


@pytest.mark.parametrize(
    ("text", "code", "token"),
    [
        ("1, 12, 144, 1,728", "two_readings", "1,728"),
        ("1,10,100,1,000", "two_readings", "1,000"),
        ("1\n500\n1,500\n", "two_readings", "1,500"),
        ("1, 2, , 8", "laws.missing", "2, , 8"),
        ("1 2 ... 8", "laws.not_a_term", "..."),
        ("1 2.5", "laws.not_a_term", "2.5"),
        ("1 1.23457E+15", "laws.rounded", "1.23457E+15"),
        ("1 1\n2 4\n4 16\n5 25", "laws.index_gap", "4"),
        ("1,1\n2,\n3,9\n4,16\n5,25", "laws.missing", "2"),
        ("1,1\n2,4\n3,9\n,16", "laws.half_a_row", "16"),
        ("a(1)=5 a(2)=1 7", "laws.one_each", "2)=1 7"),
        ("ans=1,000\nans=2,000", "laws.one_each", "1,000"),
        ("98: 7\n99: 1,100", "laws.one_each", "1,100"),
        ("a(1)=1,000 a(2)=5", "laws.one_each", "1,000"),
        ("2 4\n4 16\n6 36", "laws.index_gap", "4"),
        ("2,1\n4,2\n6,3", "laws.index_gap", "4"),
        ("1 5\n10 50\n100 500", "laws.index_gap", "10"),
        ("n,count\n2,4\n4,16", "laws.index_gap", "4"),
        ("2 4 6\n7 16 36", "laws.index_gap", "4"),
        ("n=2 ans=4\nn=4 ans=16", "laws.index_gap", "4"),
        ("[(2, 4), (4, 16), (6, 36)]", "laws.index_gap", "4"),
        ("1 1 1\n2 4 8\n3 9 27", "laws.two_way", "1 1 1"),
        ("1,1,1,\n2,4,8,\n3,9,27,", "laws.two_way", "1,1,1"),
        ("2 4 8\n4 12 36\n8 36 112", "laws.two_way", "2 4 8"),
        ("n,brute,fast\n1,1,1\n2,4,4", "laws.two_way", "1,1,1"),
        ("n=1 m=1 ans=2\nn=1 m=2 ans=4\nn=2 m=1 ans=4", "laws.two_way", "1 m=1 ans=2"),
        ("1\n1 1\n1 2 1", "laws.uneven", "1 1"),
        ("n,count\n8,430\n9,4,862", "laws.uneven", "9,4,862"),
        ("1 2 3 4\n1 4 9", "laws.uneven", "1 4 9"),
        ("1 2 3\n4 5 6", "laws.indexes_or_terms", "1 2 3"),
        ("1,000\n2,000\n3,000", "two_readings", "1,000"),
        ("1\n2\n\n8\n16", "laws.missing", "2\n\n8"),
        ("1\t2\t\t8", "laws.missing", "2\t\t8"),
        ("1\n2\n#N/A\n8", "laws.missing", "#N/A"),
        ("1\n2\n#NUM!\n8", "laws.not_a_term", "#NUM!"),
        ("[1, None, 4]", "laws.missing", "None"),
        ("[1] 1 2 5", "laws.bracketed", "1"),
        ("5\n#2\n9", "laws.not_a_term", "#2"),
        ("a(1)=5万 a(2)=6万", "laws.not_a_term", "5万"),
        ("n,count\n,5\n4,14\n5,42", "laws.half_a_row", "5"),
        ("1 2 4? 8", "laws.doubtful", "4?"),
        ("n,count\n1,2?\n2,", "laws.none_left", "2?"),
        ("1 1e+06", "laws.rounded", "1e+06"),
        ("1.0 51090942171709440000.0", "laws.rounded", "51090942171709440000.0"),
        ("429 1.430", "point_or_thousands", "1.430"),
        ("a(1)=1/2 a(2)=1/3", "laws.not_a_term", "1/2"),
        ("1 " * 500 + "7", "laws.too_many", "7"),
        ("9" * 2001, "laws.long_term", "9" * 2001),
    ],
    ids=lambda part: part[:16],
)
def test_terms_that_cannot_be_read_are_pointed_at(text, code, token):
    with pytest.raises(InputError) as caught:
        read_sequence(text)
    place = caught.value.place
    assert (caught.value.code, text[place.start : place.end]) == (code, token)


def table(cells, first, shape, mod=None, doubtful=()):
    """A table whose one line of `cells` starts at index `first`."""
    places, other = range(first, first + len(cells)), range(7, 8)
    if shape == "row":
        marks = frozenset((0, at) for at in doubtful)
        return Values("program", "", "n", "m", other, places, mod, [cells], marks)
    name, marks = "m" if shape == "column" else None, frozenset((at, 0) for at in doubtful)
    return Values("robots", "2x3", "N", name, places, other, mod, [[c] for c in cells], marks)


@pytest.mark.parametrize("shape", ["row", "column", "plain"])
@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_export_of_one_line_reads_back(language, form, shape):
    rng, seen = Random(form + shape), Counter()
    for _ in range(300):
        top, mod = rng.choice([2, 999, 10**6, 10**30]), rng.choice([None, None, 10**9 + 7])
        terms = [rng.randint(-top, top) for _ in range(rng.randint(1, 6))]
        terms = [term % mod for term in terms] if mod else terms
        before, after = rng.choice([0, 0, 1, 2]), rng.choice([0, 0, 1, 3])
        if shape == "row" and before + len(terms) + after == 1:
            continue
        spare = [rng.choice([None, 5]) for _ in range(before + after)]
        cells = [*spare[:before], *terms, *spare[before:]]
        ends = [*range(before), *range(len(cells) - after, len(cells))]
        first = rng.choice([0, 1, 3, 100, 10**17])
        values = table(cells, first, shape, mod, [at for at in ends if cells[at]])
        text = export(values, form, language)
        sequence, remarks = read_sequence(text.replace("\n", rng.choice(["\n", "\r\n"])), "77")
        stated = mod if form in ("cpp", "python") else None
        assert sequence == (terms, first + before, stated), text
        assert len(remarks) == bool(before) + bool(after)
        seen[len(remarks)] += 1
    assert len(seen) == 3


@pytest.mark.parametrize("form", FORMATS)
def test_what_the_table_command_prints(form, capsys):
    def read(*arguments):
        main(["table", *arguments, "--format", form])
        return read_sequence(capsys.readouterr().out).sequence[:2]

    assert read("fill", "--rows", "2", "--columns", "3..5") == ([36, 108, 324], 3)
    assert read("fill", "--rows", "2..4", "--columns", "3") == ([36, 112, 336], 2)
    assert read("robots", "--rows", "1..2") == ([9, 633], 1)
    assert read("mines", "--rows", "4..9", "--columns", "1")[1] == 4
    for rows, columns in [("1..2", "1..2"), ("1..2", "1..9"), ("1..9", "1..2"), ("2..6", "1..5")]:
        with pytest.raises(InputError, match="several rows and several columns"):
            read("fill", "--rows", rows, "--columns", columns)


@pytest.mark.parametrize("shape", ["row", "column", "plain"])
@pytest.mark.parametrize("form", FORMATS)
def test_a_bad_cell_in_the_middle_of_an_export_is_refused(form, shape):
    for values, code in [
        (table([1, None, 3], 1, shape), "laws.missing"),
        (table([1, 2, 3], 1, shape, doubtful=[1]), "laws.doubtful"),
        (table([1, None], 1, shape, doubtful=[0]), "laws.none_left"),
    ]:
        with pytest.raises(InputError) as caught:
            read_sequence(export(values, form))
        assert caught.value.code == code and caught.value.place


@pytest.mark.parametrize("large", [123, 10**30])
def test_an_export_holds_a_value_in_doubt_and_says_so(large, tmp_path):
    values = table([-1, large, None], 1, "row", doubtful=[1])
    assert f",{large}?," in export(values, "csv")
    assert f"| {large}? |" in export(values, "markdown")
    namespace = {}
    exec(export(values, "python"), namespace)
    assert namespace["table"] == [[-1, large, None]]
    main = "#include <iostream>\nint main() { std::cout << table[0][1]; }"
    (tmp_path / "a.cpp").write_text(export(values, "cpp") + main)
    subprocess.run(["c++", "-Werror", "a.cpp"], cwd=tmp_path, check=True)
    assert subprocess.check_output([tmp_path / "a.out"], text=True) == str(large)


def test_an_arrays_comments_are_in_the_visitors_language(capsys):
    text = export(table([15, 27, None], 1, "plain", mod=100, doubtful=[1]), "cpp", "zh")
    assert text.startswith("// robots 2x3: table[N - 1]，模 100；-1 表示没算出来\n")
    assert "27,  // 存疑\n" in text
    main(["--lang", "zh", "table", "robots", "--mod", "100", "--format", "python"])
    assert "，模 100\n" in capsys.readouterr().out
    assert (
        "，模 100\n" in value("robots", "explore.table", mod="100", language="zh")["exports"]["cpp"]
    )


def test_a_given_modulus_must_divide_the_stated_one():
    text = export(table([15, 27], 1, "plain", mod=100), "python")
    assert read_sequence(text, mod="10").sequence == ([5, 7], 1, 10)
    with pytest.raises(InputError, match="“modulo 100”, so its terms are not known modulo 7"):
        read_sequence(text, mod="7")


def test_the_visitor_is_told_what_was_left_out():
    text = export(table([2, 4, 8, 16, 32, 64, 128, 0, None], 1, "plain", doubtful=[7]), "csv")
    said = "in doubt or not computed: 2. The guess uses those up to n = 7."
    found = value(None, "explore.guess", text=text)
    assert (found["terms"], found["next"][0]) == (7, "256") and said in found["remarks"][0]["en"]
    assert said in cli("guess", stdin=text).stdout
    assert said in cli("guess", "--program", "cpp", stdin=text).stderr
    assert json.loads(cli("guess", "--json", stdin=text).stdout)["remarks"] == found["remarks"]


PIECES = [*"0123 \n\n\t,,;|=:?#\"'[](){}-.\\", "n", "m=", "ans", "None", "000", "//", "...", "\r\n"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_gives_terms_or_an_error_with_a_place(text):
    try:
        assert read_sequence(text).sequence.terms
    except InputError as caught:
        assert caught.place or caught.code == "laws.empty"
        assert caught.message("en") != caught.message("zh")
