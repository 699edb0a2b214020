"""A statement gives its name, its samples and its limits, or says what it could not."""

import json

import pytest

from gridcount.core.errors import InputError
from gridcount.problem.formats.statement import read_statement
from gridcount.problem.limits import MOST_CASES, MOST_STATEMENT
from gridcount.problem.views import statement
from support import statements
from support.calls import cli
from support.statements import ATCODER, CODEFORCES, LUOGU, SAMPLES

COPIES = {
    "LUOGU": ("P9001 果园的收成", None, None, ""),
    "OLD_LUOGU": ("果园的收成", None, None, ""),
    "LUOGU_PAGE": ("P9001 果园的收成", 1500, 125, "fruit"),
    "CODEFORCES": ("B. Orchard", 2000, 512, ""),
    "CODEFORCES_APART": ("B. Orchard", 2000, 512, ""),
    "ATCODER": ("B - Orchard", 2000, 1024, ""),
    "ATCODER_IN_JAPANESE": ("B - Orchard", 2000, 1024, ""),
    "ATCODER_AS_MARKDOWN": ("B - Orchard", 2000, 1024, ""),
}
SAVINGS = {
    "clean": lambda text: text,
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "trailing blanks": lambda text: text.replace("\n", "  \n"),
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "full-width": lambda text: text.replace(": ", "：").replace(" #", " ＃"),
}
OTHER = CODEFORCES.replace("B. Orchard", "C. Pond").replace("1 2 3\n", "4 5 6\n").replace("-7", "9")


def said(read):
    return " ".join(note["en"] for note in read.notes)


def under_atcoders_heading(output):
    return read_statement(f"Sample Input 1\nCopy\n1\nSample Output 1\nCopy\n{output}\n")


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("copy", COPIES)
def test_each_judges_copy_is_read_however_it_is_saved(copy, saving):
    read = read_statement(SAVINGS[saving](getattr(statements, copy)))
    assert read.samples == SAMPLES
    assert (read.name, read.milliseconds, read.megabytes, read.files) == COPIES[copy]


def test_a_page_in_two_languages_has_each_sample_once():
    assert read_statement(statements.ATCODER_IN_JAPANESE + ATCODER).samples == SAMPLES


@pytest.mark.parametrize(
    ("output", "explanation"),
    [
        ("Yes\nNo\nYes", "The second tree is bare."),
        ("2\n1 3", "If\nN=3, both are picked."),
        ("6", "1+2+3=6 apples are picked."),
        ("6", "2×3=6"),
        ("2", "i=1,3 の木を選びます。"),
        ("#.\n.#", "\nb and c are bare."),
        ("3\nab\nba", "高橋君は 3 個選びます。"),
    ],
)
def test_an_explanation_is_left_out_and_that_is_said(output, explanation):
    read = under_atcoders_heading(f"{output}\n{explanation}")
    assert read.samples == [{"input": "1", "output": output}]
    assert "sample 1 was taken for an explanation" in said(read)


@pytest.mark.parametrize(
    "output",
    [
        "6\n3\n trees are picked in all.",
        "6\n3\ntrees are picked in all.",
        "6\n3\n本の木があります。",
        "6\n2\n×\n3\n です。",
        "6\nA \n1\n\u200b\n =6 is the only one.",
        "6\n1+2+3=6.",
        "2\nPick tree 1 by hand\nPick tree 3 by hand",
        "6\n1,\n2 and 3 are all picked.",
        "6\n\n1+2+3\n\nThat is the sum.",
        "The answer is 6.\nThe answer is 7.",
        "6\nNo way\nThe second has no answer.",
    ],
)
def test_an_output_whose_end_is_in_doubt_is_not_guessed(output):
    read = under_atcoders_heading(output)
    assert read.samples == [{"input": "1", "output": ""}]
    assert "not clear where the output ends" in said(read)


@pytest.mark.parametrize(
    "data",
    [
        "Case 1:\nThe answer is 6.\n\nCase 2:\nNo answer",
        "  *\n ***\n---\n# # #",
        "input\noutput\ncopy\nrun\nnote\ntest",
        "你好，世界！\n１２３",
    ],
)
@pytest.mark.parametrize("copy", [LUOGU, statements.LUOGU_PAGE, CODEFORCES], ids=range(3))
def test_between_headings_any_text_is_data(copy, data):
    text = copy.replace("3\n1 2 3\n", f"{data}\n").replace("\n6\n", f"\n{data}\n")
    assert read_statement(text).samples == [{"input": data, "output": data}, SAMPLES[1]]


def test_the_foot_of_a_page_is_no_part_of_the_last_output():
    text = CODEFORCES.partition("Note")[0] + "\nThis site is kept by its makers\n"
    assert read_statement(text).samples == SAMPLES


@pytest.mark.parametrize(
    "text",
    [
        CODEFORCES.rpartition("OutputCopy")[0],
        LUOGU.rpartition("### 输出 #2")[0],
        LUOGU.partition("-2\n")[0] + "-",
        LUOGU.replace("2\n5 -7", "见附件中的 fruit2.in"),
        LUOGU.replace("2\n5 -7\n", ""),
    ],
    ids=range(5),
)
def test_a_sample_that_is_not_all_there_is_left_out_with_its_line(text):
    read = read_statement(text)
    assert read.samples == SAMPLES[:1]
    assert "is left out" in said(read)


@pytest.mark.parametrize(
    ("line", "milliseconds", "megabytes", "note"),
    [
        ("时间限制：500 ms，空间限制：1 GB", 500, 1024, ""),
        ("- **Time limit:** 0.5 s / Memory limit: 65536 KB", 500, 64, ""),
        ("时间限制\n1.00s ~ 3.00s", 3000, None, "largest"),
        ("内存限制 4.00MB", None, None, "outside"),
        ("Each runner has a time limit 5 seconds long.", None, None, ""),
    ],
)
def test_limits(line, milliseconds, megabytes, note):
    read = read_statement(line)
    assert (read.milliseconds, read.megabytes, read.name) == (milliseconds, megabytes, "")
    assert note in said(read) and bool(note) == bool(read.notes)


def test_what_makes_a_sample_mislead_is_pointed_out():
    assert not read_statement(CODEFORCES).notes
    assert "checker" in said(read_statement(LUOGU + "本题有 Special Judge。"))
    assert "tolerance" in said(read_statement(ATCODER + "A relative error of 1e-6 is allowed."))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (CODEFORCES + OTHER, "statement.two_problems"),
        (LUOGU + OTHER, "statement.two_problems"),
        (LUOGU + LUOGU.replace("1 2 3", "4 5 6"), "statement.two_problems"),
        ("InputCopy\n1\nOutputCopy\n1\n" * (MOST_CASES + 1), "own.many_cases"),
        ("x" * (MOST_STATEMENT + 1), "statement.too_long"),
    ],
    ids=range(5),
)
def test_refusals(text, code):
    with pytest.raises(InputError) as refused:
        read_statement(text)
    assert refused.value.code == code


def pasted(fields, text):
    reading = statement(text, fields, fields.get("statement", ""))
    return fields | reading["changes"] | {"statement": text}


def test_a_second_statement_takes_the_place_of_all_that_the_first_gave():
    first = pasted({}, statements.LUOGU_PAGE)
    assert json.loads(first["cases"]) == SAMPLES and first["fileName"] == "fruit"
    assert pasted(first, OTHER) == pasted({}, OTHER) | {"fileName": ""}
    assert statement(OTHER, first, first["statement"])["is_another"]
    assert statement(CODEFORCES.replace("B. ", "C. "), {}, CODEFORCES)["is_another"]
    assert not statement(LUOGU, first, first["statement"])["is_another"]
    assert not pasted(first, first["statement"] + OTHER)["cases"]


def test_what_the_visitor_typed_or_deleted_stays_so():
    mine = {"input": "1\n9", "output": "9"}
    typed = {"name": "mine", "timeLimit": "500", "cases": json.dumps([mine, SAMPLES[1]])}
    fields = pasted(typed, CODEFORCES)
    assert (fields["name"], fields["timeLimit"], fields["memoryLimit"]) == ("mine", "500", "512")
    assert json.loads(fields["cases"]) == [*SAMPLES, mine]
    assert statement(CODEFORCES, fields, CODEFORCES)["other_cases"] == 1
    fields |= {"cases": json.dumps([mine]), "memoryLimit": ""}
    assert not statement(CODEFORCES + "A note.", fields, CODEFORCES)["changes"]


def test_the_command_line_judges_by_a_statement(tmp_path):
    source, text = tmp_path / "a.py", tmp_path / "题面.txt"
    source.write_text("input()\nprint(abs(sum(map(int, input().split()))))")
    text.write_bytes(statements.LUOGU_PAGE.replace("\u200b", "").encode("gbk"))
    judged = json.loads(cli("judge", source, text, "--json").stdout)
    assert [row["verdict"] for row in judged["tests"]] == ["accepted", "wrong_answer"]
    assert "1500 ms" in json.dumps(judged["remarks"])
    # Among other files, it is known by its samples.
    (tmp_path / "notes.md").write_text("to do")
    assert cli("judge", source, tmp_path).returncode == 1
    refused = cli("judge", source, tmp_path / "notes.md")
    assert refused.returncode == 2 and "pair of headings" in refused.stderr
