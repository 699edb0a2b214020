"""C and C++ on the command line, and how a source and a compiler's messages are read."""

import json
from contextlib import suppress

import pytest

from gridcount.core.errors import InputError
from gridcount.hosts.native import compiler
from gridcount.jobs.check.wording import worded
from gridcount.problem.limits import Limits
from gridcount.problem.model import Code
from gridcount.programs.cpp import dialect
from gridcount.programs.hints import Hint, hint_for
from gridcount.programs.program import Program
from gridcount.programs.results import Built
from gridcount.programs.source import prepared
from support.calls import cli
from support.cpp_programs import ENDLESS_COMPILE, fill, numbered
from support.fair_programs import EACH_CASE
from support.native import results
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


def test_a_compile_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(compiler, "COMPILE_SECONDS", 1)
    assert "was stopped" in results([], Code(ENDLESS_COMPILE)).detail


SLOW_WITH_CHECKS = """#include <cstdio>
#include <vector>
int main() {
#ifdef _GLIBCXX_ASSERTIONS
    for (volatile int i = 0;; i = 1) {}
#endif
    puts("done");
}"""


def test_a_run_that_only_the_checks_make_slow_is_judged_without_them():
    [run] = results([""], Code(SLOW_WITH_CHECKS), milliseconds=500)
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
    assert prepared(table, "cpp")[:3:2] == (table, ())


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


@pytest.mark.parametrize(("named", "tried"), [("c", ["c"]), (None, ["c", "cpp", "cpp", "cpp"])])
def test_what_only_looks_like_c_is_tried_as_cpp_too(named, tried):
    job = Program(
        "solution", prepared("#include <stdio.h>\nint main() {}", named), Limits()
    ).build()
    languages = [next(job)[0].source.language]
    with suppress(StopIteration):
        while True:
            languages.append(job.send([Built()])[0].source.language)
    assert languages == tried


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
