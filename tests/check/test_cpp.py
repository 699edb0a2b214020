"""C and C++ on the command line, and how a source and a compiler's messages are read."""

import json

import pytest

from gridcount.check.browser.plan import plan_for
from gridcount.check.cpp import dialect
from gridcount.check.hints import Hint, hint_for
from gridcount.check.native import compiler
from gridcount.check.native.limits import Limits
from gridcount.check.native.source_file import CompiledFile
from gridcount.check.source import prepared
from gridcount.check.wording import worded
from gridcount.core.errors import InputError
from support.calls import cli
from support.cpp_programs import ENDLESS_COMPILE, fill, numbered
from support.fair_programs import EACH_CASE
from support.programs import right


@pytest.mark.parametrize("case", EACH_CASE)
def test_the_verdict_the_counterexample_and_the_cause(tmp_path, case):
    file = tmp_path / f"a.{case.suffix}"
    file.write_bytes(case.data)
    standard = ["--std", case.standard] * bool(case.standard)
    report = json.loads(cli("check", case.puzzle, file, "--json", *standard).stdout)
    assert (report["verdict"], report["input"]) == (case.verdict, case.smallest)
    assert case.line in (None, report["line"])
    remarks = " ".join(remark["en"] for remark in worded(report)["remarks"])
    assert case.says in remarks and case.never_says not in remarks
    assert case.score in (None, report["score"])


def built(folder, source, seconds=3):
    runner = CompiledFile(prepared(source), folder, Limits(seconds, 256), folder)
    return runner, runner.build()


def test_a_compile_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "COMPILE_SECONDS", 1)
    assert "was stopped" in built(tmp_path, ENDLESS_COMPILE)[1].detail


SLOW_WITH_CHECKS = """#include <cstdio>
#include <vector>
int main() {
#ifdef _GLIBCXX_ASSERTIONS
    for (volatile int i = 0;; i = 1) {}
#endif
    puts("done");
}"""


def test_a_run_that_only_the_checks_make_slow_is_judged_without_them(tmp_path):
    run = built(tmp_path, SLOW_WITH_CHECKS, 0.5)[0].run("")
    assert (run.fault, run.output) == ("", "done\n")


@pytest.mark.parametrize(
    ("source", "language"),
    [
        ("", "cpp"),
        (right("fill", "cpp"), "cpp"),
        (numbered(fill()), "cpp"),
        ("#include<stdio.h>\nint main() { bool b; }", "cpp"),
        ("#include<stdio.h>\nint main() { /* cin */ }", "c"),
        (right("fill", "py"), "python"),
        ("# include the first row\nprint('int main()')", "python"),
    ],
)
def test_the_language_is_recognised(source, language):
    assert prepared(source).language == language


def test_a_blogs_numbers_are_dropped_and_nothing_else_is():
    for language in ("py", "cpp"):
        clean = prepared(right("fill", language))
        copied = prepared(numbered(clean.text).replace("  ", "\xa0\xa0"))
        assert (copied.text, copied.notes) == (clean.text, ("line_numbers",))
    table = "int a[] = {\n1,\n2,\n3,\n};"
    assert prepared(table, "cpp")[::2] == (table, ())


def test_a_source_that_minds_the_system_gets_no_note_on_windows():
    guarded = '#ifdef _WIN32\n#define LL "%I64d"\n#else\n#define LL "%lld"\n#endif'
    assert [prepared(text, "cpp").notes for text in (guarded, '"%I64d"', "// %I64d")] == [
        (),
        ("windows",),
        (),
    ]


@pytest.mark.parametrize(
    ("chosen", "tried"),
    [("", ("gnu++14", "gnu++17", "gnu++20")), ("17", ("gnu++17",)), ("C++11", ("c++11",))],
)
def test_standards(chosen, tried):
    assert dialect.standards("cpp", chosen) == tried


def test_a_standard_that_is_not_one_is_refused():
    with pytest.raises(InputError, match="c\\+\\+98"):
        dialect.standards("cpp", "c++15")


def test_the_page_tries_what_only_looks_like_c_as_cpp_too():
    source = prepared("#include <stdio.h>\nint main() {}")
    tried = [[a["language"] for a in plan_for(source, "", g, 1)["attempts"]] for g in (False, True)]
    assert tried == [["c"], ["c", "cpp", "cpp", "cpp"]]


@pytest.mark.parametrize(
    ("source", "line", "word", "hint"),
    [("int n\n  cin >> n;", 2, "cin", Hint("semicolon")), ("long lnog n;", 1, "n", None)],
)
def test_a_stray_word_suggests_a_semicolon_only_at_the_start_of_a_line(source, line, word, hint):
    detail = f"solution.cpp:{line}:3: error: expected initializer before ‘{word}’"
    assert hint_for(detail, line, prepared(source, "cpp")) == hint


@pytest.mark.parametrize(
    ("source", "word"),
    [
        ('int n, m; scanf("%d%d", &n, m);', "m"),
        ('long long n = 0; scanf("%lld", n); n = 2 * n;', "n"),
        ('int n; scanf("%d", &n); // scanf("%d", n);', None),
        ('char s[9]; int n, s; scanf("%d%s", &n, s);', None),
        ('void f(int *n) { scanf("%d", n); } int n;', None),
        ('void f(int* n) { scanf("%d", n); } int n;', None),
        ('int a[9], i; scanf("%d", a + i);', None),
    ],
)
def test_a_number_read_with_no_ampersand(source, word):
    assert hint_for("", 0, prepared(source, "cpp")) == (word and Hint("ampersand", word))
