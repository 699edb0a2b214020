import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gridcount import InputError, registry
from gridcount.core.integers import MODULUS
from gridcount.core.reader import MOST_BYTES, decode, read_number
from support.pasted import CASES, NAMED
from support.programs import right


def solve(name, text):
    puzzle = registry.puzzle(name)
    return puzzle.solve(text, puzzle.modulus, {})


def error(name, text):
    with pytest.raises(InputError) as caught:
        solve(name, text)
    return caught.value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_pasted_forms(case):
    if "output" in case:
        assert "\n".join(map(str, solve(case["puzzle"], case["input"]))) == case["output"]
    else:
        assert re.search(NAMED[case["why"]], str(error(case["puzzle"], case["input"])))


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk", "gb18030", "big5"],
)
@pytest.mark.parametrize("text", ["3\r\n1 ? 1", "輸入樣例：\r\n３\r\n１，？，　１\r\n"])
def test_encodings(encoding, text):
    assert decode(text.encode(encoding)) == text
    assert solve("mines", text) == [2]


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        *((comment, "gbk") for comment in ("求解", "快速幂", "方案数取模", "枚举每一行")),
        *((comment, "big5") for comment in ("快速冪", "計算答案", "讀入 許功蓋")),
    ],
)
def test_one_short_comment_in_a_source_file(comment, encoding):
    source = right("fill", "cpp").replace("int main", f"// {comment}\nint main")
    assert comment in source and decode(source.encode(encoding)) == source


def test_an_end_of_file_mark_and_a_late_surprise():
    assert solve("fill", decode(b"4 5\r\n\x1a")) == [2688]
    late = "1 " * 300_000 + "输入结束"
    assert decode(late.encode("gbk")) == decode(late.encode()) == late


def test_a_caller_may_set_the_limit():
    data = b"1\n" * (MOST_BYTES // 2) + "完".encode()
    assert decode(data, 64 * 2**20).endswith("1\n完")
    with pytest.raises(InputError, match="16 MB"):
        decode(data)
    with pytest.raises(InputError, match="of 1 MB"):
        decode(data, 2**20)


@pytest.mark.parametrize(
    "data",
    [
        b"PK\x03\x04\x14\0\0\0\x08\0\0\0\0\0\xff\xd8\0",
        b"\xff\xfe\x00\xd8",
        "Çó½â".encode() + b"\xff\xfe\xfd\xfc",
        "4\xa0×\xa05".encode("cp1252"),
        b"4 5\n" * 100 + b"\0",
    ],
    ids=["zip", "half a character", "mixed", "Windows-1252", "a zero byte"],
)
def test_what_decodes_to_nonsense_is_refused(data):
    with pytest.raises(InputError, match="Save it as plain text in UTF-8"):
        decode(data)


@pytest.mark.parametrize(
    "gap",
    [
        "\r",
        "\n",
        "\x0b",
        "\x85",
        "\u2028",
        "\t",
        "\xa0",
        "\u2009",
        "\u3000",
        "、",
        "；",
        "，",
        "|",
        ";",
    ],
)
def test_separators(gap):
    assert solve("mines", gap.join("3121")) == [1]


@pytest.mark.parametrize(
    "text",
    [
        "Sample Input 1\n2\nSample Output 1\n633\n",
        "输入输出样例\n输入 #1复制\n2\n输出 #1复制\n633",
        "### 样例 #1\n\n#### 样例输入 #1\n\n```text\n2\n```\n\n#### 样例输出 #1\n```\n633\n```",
        "【输入样例 1】\n2\n【输出样例 1】\n633",
        "【样例 1 输入】\n2",
        "**Input:** 2\n**Output:** 633",
        "输入：2",
        "Examples\ninputCopy\n2\noutputCopy\n633",
        "// one query\n2",
        "第 1 组样例\nInput data 1\n2\nOutput data 1\n633\n样例 1 解释\n共 633 种，见图 2。",
        "```input1\n2\n```\n```output1\n633\n```",
        "Example 1:\nInput: n = 2\nOutput: 633\nExplanation: 2 steps.",
        "dance.in\n2\ndance.ans\n633",
        "| N |\n|---:|\n| 2 |",
        "N = 2",
        "\u200b2\u200b\ufeff",
        "'2'",
        "2。",
        "2.0",
        "+2",
        "0002",
    ],
)
def test_what_comes_along_with_a_sample(text):
    assert solve("robots", text) == [633]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1e9+7", 10**9 + 7),
        ("10^9 + 7", 10**9 + 7),
        ("10⁹+7", 10**9 + 7),
        ("10**18", 10**18),
        ("2×10^5", 200_000),
        ("1.5E+3", 1500),
        ("1,000,000,007", 10**9 + 7),
        ("1'000", 1000),
        ("９９３７", 9937),
    ],
)
def test_numerals(text, number):
    assert read_number(text, MODULUS) == number


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("robots", "1 000", "two_readings"),
        ("robots", "1，000", "two_readings"),
        ("robots", "1\u202f500", "two_readings"),
        ("robots", "1.000", "point_or_thousands"),
        ("robots", "1-5", "not_a_number"),
        ("robots", "①", "not_a_number"),
        ("robots", "1e999999999", "out_of_range"),
        ("robots", "9" * 10_000, "out_of_range"),
        ("robots", "1e-3", "not_whole"),
        ("robots", "Input 1\n1\nOutput 1\n9\nInput 2\n2", "two_samples"),
        ("robots", "1\nOutput\n9\n2\nOutput\n633", "two_samples"),
        ("robots", "1\n第二组\n2", "two_samples"),
        ("robots", "```\n1\n```\n```\n9\n```", "two_samples"),
        ("robots", "Input\tOutput\n1\t9", "not_a_number"),
        ("robots", ",n\n0,2\n1,3", "not_a_number"),
        ("robots", "2,00\n3,00", "two_readings"),
        ("fill", "n=2*10^5", "fill.missing"),
        ("fill", "Input 5 5", "fill.too_many"),
        ("robots", "1\n" * 100_001, "robots.too_many_queries"),
        ("fill", "1,000", "two_readings"),
        ("fill", "1,050", "two_readings"),
        ("fill", "2 3 4", "fill.too_many"),
        ("fill", "n=2 n=3", "fill.named_twice"),
        ("mines", "1000001\n1", "out_of_range"),
        ("mines", "3\n" + "1 " * 1_000_001, "mines.far_too_many"),
        ("mines", " " * (MOST_BYTES + 1), "too_large"),
        ("mines", "　" * (MOST_BYTES // 3 + 1), "too_large"),
    ],
    ids=lambda part: part[:20],
)
def test_refusals(name, text, code):
    assert error(name, text).code == code


def test_commas_that_only_one_reading_fits():
    assert solve("fill", "2,100") == solve("fill", "2 100")
    assert solve("fill", "1,000 x 2,000") == solve("fill", "1000 2000")
    assert solve("mines", "1,000\n" + "0," * 1000) == [1]


@pytest.mark.parametrize(
    "text", ["8 2*10^5", "8x2*10^5", "8 × 2×10⁵", "m=2*10**5, n=8", "m\tn\n2*10^5\t8", "8*200000"]
)
def test_a_times_sign_parts_two_numbers_or_joins_one(text):
    assert registry.view("picture", registry.puzzle("fill"))(text)["form"] == ("8", "200000")


def test_the_place_leads_back_to_the_original_text():
    text = "\ufeff输入 #1\r\n3\r\n１\u200b，x！，1"
    place = error("mines", text).place
    assert (place.line, place.column, text[place.start : place.end]) == (3, 3, "x！")


def test_control_characters_are_not_echoed():
    assert "“<U+001B>c”" in str(error("robots", "\x1bc"))


PIECES = [*"0123456789 \n\r,，.?-+e^x×*=:#'_[]`\u200b\x1a⁹", "n=", "m=", "Input", "输出", "000"]


@pytest.mark.parametrize("name", registry.IDS)
def test_any_input_gives_counts_or_a_clear_error(name):
    solved = []

    @example(registry.puzzle(name).example.encode())
    @given(st.text() | st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.binary())
    def attempt(given):
        try:
            solved.append(solve(name, decode(given) if isinstance(given, bytes) else given))
        except InputError as caught:
            assert caught.message("en") != caught.message("zh")

    attempt()
    assert solved and all(counts and min(counts) >= 0 for counts in solved)


STATEMENT = """P0000 [模拟赛] 填格子
题目描述
给一个 n×m 的棋盘，每格填 0 或 1，求方案数。
输入格式
输入共一行
两个正整数 n,m。
输出格式
一个整数，表示答案对 10^9+7 取模的结果。
"""
SAMPLE = "输入输出样例\n输入 #1复制运行\n\n5 5\n输出 #1复制运行\n\n7136\n"
NOTES = """说明/提示
【输入输出样例 1 说明】
共有 7136 种。
【样例 2】
见选手目录下的 game2.in 与 game2.ans。
【数据规模】
测试点编号\tn≤\tm≤
1∼4\t3\t3
5∼10\t2\t1000000
"""
MARKDOWN = (
    "# P0000 填格子\n\n## 题目描述\n\n求方案数。\n\n## 输入格式\n\n```\nn m\n```\n\n"
    "## 输出格式\n\n一个整数。\n\n## 输入输出样例 #1\n\n### 输入 #1\n\n```\n5 5\n```\n\n"
    "### 输出 #1\n\n```\n7136\n```\n\n## 说明/提示\n\n| 测试点 | $n$ |\n|:-:|:-:|\n| 1 | 3 |\n"
)


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE + NOTES,
        STATEMENT + SAMPLE,
        STATEMENT + SAMPLE + NOTES,
        (STATEMENT + SAMPLE + NOTES).replace("\n", "\r\n"),
        "求方案数。\n" + SAMPLE,
        SAMPLE + "测试点编号\tn\n1\t3",
        MARKDOWN,
        "输入 #1\n复制\n运行\n5 5\n输出 #1\n复制\n运行\n7136",
        "运行\n5 5",
        "Count the grids.\nInput\nTwo integers.\nOutput\nThe count.\nExample\nInput\nRun\n5 5",
        "Count them.\nConstraints\n1 <= n <= 8\nSample Input\n5 5\nSample Output\n7136",
    ],
    ids=range(11),
)
def test_one_sample_with_the_page_around_it(text):
    assert solve("fill", text) == [7136]


@pytest.mark.parametrize(
    "before",
    [STATEMENT + SAMPLE, SAMPLE + NOTES, "5 5\n", "输入 #1\n5 5 第一组\n", "5 5\n说明\n很简单\n"],
    ids=range(5),
)
def test_a_true_second_sample_is_still_refused(before):
    caught = error("fill", f"{before}输入\t#2\n3 3\n")
    assert (caught.code, caught.params["token"]) == ("two_samples", "输入 #2")
