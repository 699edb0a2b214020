"""Which compile errors are final at once, and those that are explained."""

import pytest

from gridcount.hosts.native import host
from gridcount.problem.model import Code
from gridcount.programs.cpp.finality import is_beyond_mending
from gridcount.programs.hints import Hint, hint_for
from gridcount.programs.results import CompileError
from gridcount.programs.source import prepared
from support.marks import in_full
from support.native import EACH_COMPILER, judge_of

HEAD = "#include <algorithm>\n#include <numeric>\nusing namespace std;\n"


@pytest.fixture(params=EACH_COMPILER)
def building(request, monkeypatch):
    """Builds a source. Gives its program, and the standards that were tried."""
    monkeypatch.setenv("CXX", request.param)
    real, tried = host.build, []
    monkeypatch.setattr(
        host, "build", lambda ask, *to: tried.append(ask.standard) or real(ask, *to)
    )

    def build(text, language="cpp"):
        with judge_of(Code(text, language)) as (judge, native):
            native.carry_out(judge.build())
        return judge.solution, tried

    return build


@pytest.mark.parametrize(
    "code",
    [
        "int main() { int n = 1\n return n; }",
        "int main() { return answer; }",
        "int main() { int n; long long n; }",
        "int main() { return max(1, 2LL); }",
        in_full("int f() { return 1; } int f() { return 2; } int main() {}"),
        in_full("int main() { if (1) { return 0; }"),
        in_full("int main() { return 0； }"),
        in_full("int main() { int n = 0; return n[1]; }"),
        in_full("#include <nowhere.h>\nint main() {}"),
    ],
)
def test_an_error_that_no_standard_mends_is_final(building, code):
    program, tried = building(HEAD + code)
    assert program.error.line >= 4 and tried == ["gnu++14"]


@pytest.mark.full
@pytest.mark.parametrize(
    ("code", "standard"),
    [
        ("int main() { return gcd(4, 6) + clamp(1, 2, 3); }", "gnu++17"),
        ("int main() { int a[2]{}; return *for_each_n(a, 1, [](int) {}); }", "gnu++17"),
        ("template <class T> concept Any = true;\nint main() {}", "gnu++20"),
        ("int main() { return midpoint(2, 4); }", "gnu++20"),
        ("int main() { pair p(1, 2); return p.first; }", "gnu++17"),
        ("#include <optional>\noptional<int> n;\nint main() {}", "gnu++17"),
        ("#include <string_view>\nint main() { string_view s; }", "gnu++17"),
        ("#include <compare>\nint main() { return (1 <=> 2) < 0; }", "gnu++20"),
        ("template <class T> int f(T) requires true { return 0; } int main() {}", "gnu++20"),
        ("consteval int f() { return 0; } int main() { return f(); }", "gnu++20"),
        ("int main() { int a[2]{}; ranges::sort(a); }", "gnu++20"),
        ("#if __cplusplus > 201402\nint n;\n#endif\nint main() { return n; }", "gnu++17"),
        ("#include <chrono>\nusing namespace chrono;\nint main() { days(1); }", "gnu++20"),
    ],
)
def test_newer_code_is_never_refused(building, code, standard):
    program, _ = building(HEAD + code)
    assert (program.error, program.standard) == (None, standard)


def test_a_template_that_is_found_by_its_argument_is_not_refused(building):
    declared = "namespace n { struct S {}; template <int> int f(S) { return 0; } }"
    assert not building(declared + "int main() { return f<1>(n::S()); }")[0].error


def test_an_error_in_unknown_words_is_not_final():
    error = CompileError("solution.cpp:1:1: 错误：‘gcd’在此作用域中尚未声明", 1)
    assert not is_beyond_mending(error, "int n = gcd(1, 2);")


def hint_of(program):
    return hint_for(program.error.detail, program.error.line, program.source)


def test_a_macro_before_the_includes_is_named(building):
    program, tried = building(f"\n#define int long long\n{HEAD}signed main() {{}}")
    assert hint_of(program) == Hint("early_macro", "int", 2) and len(tried) == 1


@pytest.mark.full
@pytest.mark.parametrize("code", ["long int n;", "struct S {} s[2]; void f() { sort(s, s + 2); }"])
def test_a_macro_is_not_blamed_for_the_sources_own_error(building, code):
    program, _ = building(f"{HEAD}#define int long long\n#include <numeric>\n{code}")
    assert hint_of(program) is None


def test_the_pages_error_about_the_macro_gets_the_same_hint():
    detail = "/usr/include/stdio.h:9:1: error: macro 'int' breaks this header"
    source = prepared("#define int long long\n#include <cstdio>")
    assert hint_for(detail, 0, source) == Hint("early_macro", "int", 1)


@pytest.mark.full
@pytest.mark.parametrize(
    ("declared", "language", "megabytes"),
    [
        ("int f[30005][30005], n; int main() {", "cpp", 3434),
        ("int n; int main() { static volatile int f[30005][30005];", "cpp", 3434),
        ("int n; int main() { static volatile int f[30005][30005];", "c", 3434),
        ("int n, g[15000][20000], f[20000][20000]; int main() { g[n][n] = 1;", "cpp", 1525),
    ],
)
def test_an_array_that_can_never_fit_is_named(building, declared, language, megabytes):
    text = f'#include <stdio.h>\n\n{declared}\nscanf("%d", &n); return f[n][n]++; }}'
    program, tried = building(text, language)
    assert hint_of(program) == Hint("too_large", "f", 3, megabytes) and len(tried) == 1
    assert program.error.detail.startswith(f"solution.{language}:3:{declared.index('f[') + 1}: ")


def test_a_huge_array_that_is_optimised_away_is_no_error(building):
    assert not building("static int f[30005][30005]; int main() {}")[0].error
