"""From a pasted statement to a counterexample, and where a visit begins."""

import json

import pytest

from support.links import link
from support.problems import choose, mine, records, rows, run, switch
from support.statements import ATCODER, CODEFORCES, LUOGU, LUOGU_PAGE, SAMPLES
from support.visitor import in_view

ADDS = "input()\nprint(sum(map(int, input().split())))"
OTHER = ATCODER.replace("B - Orchard", "C - Pond").replace("1 2 3\n", "1 1 4\n").replace("-7", "8")

BEST_RUN = LUOGU.replace("求总收益", "求连续一段（至少一棵）的最大收益").replace("\n-2\n", "\n5\n")
# It passes both samples, but overflows, and allows an empty run.
SOLUTION = """#include <cstdio>
int main() {
    int n, a, here = 0, best = 0;
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &a);
        here = (here > 0 ? here : 0) + a;
        if (here > best) best = here;
    }
    printf("%d\\n", best);
}"""
BRUTE = """n, a = int(input()), list(map(int, input().split()))
print(max(sum(a[i : j + 1]) for i in range(n) for j in range(i, n)))"""
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


def paste_program(visitor, text):
    visitor.get(".cm-editor")
    visitor.fill("code", text)


@pytest.mark.full
@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_from_a_statement_to_an_overflows_line_and_a_smallest_input(new_visitor, host, screen):
    visitor = new_visitor(locale="zh-CN", **screen)
    visitor.open(host.url)
    visitor.click("to-own")
    visitor.fill("statement", BEST_RUN)
    visitor.reads("statement-read", "2 组样例 P9001 果园的收成 没找到时间限制")
    paste_program(visitor, SOLUTION)
    visitor.click("step-1")
    assert visitor.verdict() == "accepted"
    in_view(visitor, "verdict")
    in_view(visitor, "next-step")

    visitor.click("next-step")
    visitor.sees("shape-fit", "输入格式与 2 组样例相符。")
    in_view(visitor, "role-generator")
    assert run(visitor, "run-stress") == "hazard"
    visitor.reads("remarks", "第 7 行发生了有符号整数溢出")
    visitor.reads("remarks", "答案没有检验")
    visitor.reads(".cm-line.at-fault", "here = (here > 0")
    visitor.get("growth")
    count, *values = visitor.download("download-large").split()
    assert int(count) == len(values) > 5000

    visitor.click("next-step")
    visitor.sees("role-brute", "true", "aria-pressed")
    in_view(visitor, "role-brute")
    paste_program(visitor, BRUTE)
    assert run(visitor, "run-stress") == "wrong_answer"
    assert visitor.get("counterexample") == "1\n-1\n"
    visitor.reads("body main", "最小反例")


def cases_by_name(visitor):
    stored = (record["fields"] for record in records(visitor))
    return {each["name"]: json.loads(each["cases"] or "[]") for each in stored}


def test_a_statement_fills_what_is_empty_and_a_second_is_another_problem(at):
    visitor = at("#/own/judge")
    visitor.click("new-problem")
    visitor.sees("step-1", "true", "aria-disabled")
    visitor.fill("problem-name", "mine")
    paste_program(visitor, ADDS)
    visitor.fill("statement", LUOGU_PAGE)
    visitor.reads("statement-read", "2 samples P9001 果园的收成 (yours is kept: mine) Time 1500 ms")
    visitor.click("step-1")
    assert visitor.verdict() == "accepted" and len(rows(visitor)) == 2
    visitor.sees("file-name", "fruit", "value")

    visitor.fill("statement", "")
    visitor.fill("statement", OTHER)
    visitor.sees("problem-name", "C - Pond", "value")
    visitor.reads("statement-notes", "taken for an explanation")
    visitor.sees("file-name", "", "value")
    assert not visitor.count("verdict") and run(visitor) == "wrong_answer"
    stored = cases_by_name(visitor)
    assert [each["input"] for each in stored["C - Pond"]] == ["3\n1 1 4", "2\n5 8"]
    assert stored["mine"] == SAMPLES
    switch(visitor, "mine")
    visitor.sees("statement", LUOGU_PAGE, "value")


def test_a_statement_pasted_over_an_example_takes_nothing_of_it(at):
    visitor = at("#/own/stress")
    visitor.fill("statement", CODEFORCES)
    visitor.sees("problem-name", "B. Orchard", "value")
    [fields] = (r["fields"] for r in records(visitor) if r["fields"]["name"] == "B. Orchard")
    assert json.loads(fields["cases"]) == SAMPLES
    assert not any(fields[role] for role in ("solution", "brute", "generator"))


def test_a_statement_may_be_dropped_as_the_tests(at):
    visitor = at(link("own/judge", name="", cases=""))
    visitor.choose_file("tests-files", "题面.md", CODEFORCES.encode())
    visitor.reads("tests-used", ": 2.")
    visitor.sees("memory-limit", "512", "value")


def test_a_visit_begins_where_the_last_ended_and_a_paste_outlasts_it(without_python, host):
    visitor = without_python
    visitor.click("to-own")
    visitor.fill("statement", CODEFORCES)
    visitor.open(host.url + link("robots/solve", input="2 3"))
    visitor.get("guest")
    host.fault = None
    visitor.open("about:blank")
    visitor.open(host.url)
    visitor.sees("tab-start", "page", "aria-current")
    visitor.sees("problem-name", "B. Orchard", "value")
    assert len(mine(visitor)) == 1


@pytest.mark.full
def test_the_opening_example_is_cpp_and_a_link_keeps_the_first_releases(visitor, host):
    visitor.open(host.url)
    visitor.get("answer")
    visitor.click("puzzle-own")
    visitor.reads("[data-testid=code-language] option", "C++")
    visitor.get("compiler-note")
    visitor.settle()
    assert visitor.page.url.endswith("#/own/stress")
    assert sum(size for _, size in host.sent) < 15 * 10**6
    visitor.open(host.url + link("own/stress", name="theirs"))
    visitor.reads(".cm-content", "n, k, *broken = map")
    choose(visitor, "new")
    visitor.sees("tab-start", "page", "aria-current")
