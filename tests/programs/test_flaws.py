"""What is wrong with a source that compiles, as GCC and Clang tell it and as its tokens do."""

from pathlib import Path

import pytest

from gridcount.hosts.native.building import build
from gridcount.hosts.native.precompiled import precompile
from gridcount.problem.model import ONLINE
from gridcount.programs.asks import Build
from gridcount.programs.cpp.diagnostics import compile_error
from gridcount.programs.cpp.flaws import flaws_in
from gridcount.programs.hints import Hint, hint_for
from gridcount.programs.results import Flaw
from gridcount.programs.source import prepared
from support.native import EACH_COMPILER

# A line is to be named exactly if its comment says so.
WARNED = r"""#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;
enum Colour { RED };
int a[100], top;
int counted(int n) { int ans; while (n--) if (a[n]) ans++; return ans; } // unset ans
int largest(int n) {
    int best;
    for (int i = 0; i < n; i++) best = max(best, a[i]); // unset best
    return best;
}
int last(int n) { int found; for (int i = 0; i < n; i++) if (a[i]) found = i; return found; }
int chosen(int n) { int r; if (n == 1) r = a[3]; else if (n == 2) r = a[4]; return r; }
int runs(int n) {
    int before, count = 0;
    for (int i = 0; i < n; i++) { if (i && a[i] != before) count++; before = a[i]; }
    return count;
}
int lowest(int n) { int x; sscanf("1", "%d", &x); x = min(x, n); top = max(top, x); return x; }
int highest(int n) {
    int x, y; static struct { int y; } p;
    for (int i = 0; i < n; i++) x = i ? max(x, a[i]) : a[i], p.y = max(p.y, i);
    for (int i = 0; i < n; i++) x = max(x, i);
    return x;
}
int never_called() { top = top++; return top; }
int main() {
    static long long wide; static long middling; static int i, j; static unsigned u;
    static double real; static char text[9]; static short small;
    scanf("%d", &wide); // format
    scanf("%lld %d %s %hd", &middling, &u, &text, &small);
    printf("%lld %llu %ld %u %d %f", middling, sizeof i, wide, i, RED, 1.0f);
    printf("%lld", i); // format
    printf("%d", real); // format
    printf("%d", i, j);
    int infinite = 1e18; // constant
    long long product = 1000000 * 1000000; // constant
    int modulus = 1e9 + 7, half = 2.5, least = 0x80000000; char byte = 200; u = -1;
    memset(a, 0x3f3f3f3f3f3f3f3f, sizeof a);
    wide = 1 << 40; // constant
    a[++top] = a[top - 1] + 1; // order
    i ^= j ^= i ^= j;
    i = ++i % 7;
    (i += j) %= 7;
    return counted(i) + largest(i) + last(i) + chosen(i) + runs(j) + lowest(j) + highest(j)
        + infinite + product;
}"""


def marked(text):
    lines = enumerate((line.partition("// ")[2].split() for line in text.split("\n")), 1)
    return tuple(Flaw(words[0], number, *words[1:]) for number, words in lines if words)


def built(text, folder, kind="checked", headers=Path("none")):
    ask = Build(prepared(text, "cpp"), kind, "gnu++14", False, ONLINE.defines, 256, False)
    return build(ask, folder, headers)[1]


@pytest.mark.parametrize("kind", ["checked", "plain"])
@pytest.mark.parametrize("compiler", EACH_COMPILER)
def test_just_the_harmful_warnings_are_flaws(compiler, kind, tmp_path, monkeypatch):
    monkeypatch.setenv("CXX", compiler)
    assert built(WARNED, tmp_path, kind).flaws == marked(WARNED)


@pytest.mark.full
def test_flaws_are_named_with_the_precompiled_header(tmp_path):
    precompile("bits/stdc++.h", tmp_path / "headers", ONLINE)
    assert any((tmp_path / "headers").rglob("*.gch"))
    text = WARNED.replace("<algorithm>", "<bits/stdc++.h>")
    assert built(text, tmp_path, headers=tmp_path / "headers").flaws == marked(WARNED)


@pytest.mark.parametrize(
    ("message", "flaws"),
    [
        (
            "solution.cpp:2:9: 警告：格式 ‘%d’ 需要类型 ‘int*’，但实参 2 的类型为"
            " ‘long long int*’ [-Wformat=]",
            [Flaw("format", 2)],
        ),
        (
            "solution.cpp:2:5:{2:5-2:8}{2:9-2:10}: warning: variable 'x' is uninitialized when used"
            " here [-Wuninitialized]",
            [Flaw("unset", 2, "x")],
        ),
        (
            r"C:\My Files\solution.cpp:2:1: warning: integer overflow [-Woverflow]" + "\r\n",
            [Flaw("constant", 2)],
        ),
        ("testlib.h:2:1: warning: integer overflow [-Woverflow]", []),
        ("solution.cpp:2:1: warning: unused variable 'x' [-Wunused-variable]", []),
    ],
)
def test_warnings_in_other_forms(message, flaws):
    assert flaws_in(message, prepared("int main() {\nreturn 0; }"), "gnu++14") == tuple(flaws)


TEMPLATE = """#define gc getchar
#define rd read()
#define mp(a, b) make_pair(a, b)
#define rep(i, a, b) for (int i = a, end = b; i < end; i++)
typedef map<string, int> Names;
inline int read() { int x = 0; for (char c; (c = gc()) > 32;) x = x * 10 + c - 48; return x; }
template <class T> T in() { T x; std::cin >> x; return x; }
int vertex() { return read() - 1; }
int dfs(int u) { return u ? max(dfs(u - 1), dfs(u / 2)) : 0; }
struct Edge { int u, v; Edge(int u, int v) : u(u), v(v) {} int get() const { return read(); } };
int get(int u) { return u; }
void unused() { add(read(), read()); }
map<int, vector<pair<int, int>>> first, id; Names names; vector<int> v;
int main() {
"""
LINE = TEMPLATE.count("\n") + 1


def is_unordered(statement, standard="gnu++14", language="cpp"):
    flaws = flaws_in("", prepared(f"{TEMPLATE}{statement}\n}}", language), standard)
    assert flaws in ((), (Flaw("order", LINE),))
    return bool(flaws)


@pytest.mark.parametrize(
    "statement",
    [
        "add(read(), read());",
        "add(1, vertex(), f(2, vertex()));",
        "add(rd, rd);",
        "v.push_back(mp(rd, rd));",
        "edges.emplace_back(in<int>(), in<long long>());",
        "Edge edge(read(), read());",
        "auto p = pair<int, int>(read(), read());",
        'auto next = [&]() { int x; scanf("%d", &x); return x; }; add(next(), next());',
        "max(read() + 1, read());",
        "f(getchar(), cin.get());",
    ],
)
def test_two_arguments_that_read(statement):
    assert is_unordered(statement) and is_unordered(statement, "gnu++20")


@pytest.mark.parametrize(
    ("call", "is_flawed"),
    [
        ("f(top(), top())", True),
        ("f(front(), 1 + front())", True),
        ("f(top(), front())", False),
        ("max(top(), top())", False),
        ("f(node(1), node(2))", False),
    ],
)
def test_two_arguments_that_take_from_one_store(call, is_flawed):
    text = f"""int top() {{ return a[--size]; }} int node(int k) {{ a[size] = k; return size++; }}
    int front() {{ int x = q.front(); q.pop(); return x; }}
    int main() {{ {call}; }}"""
    assert flaws_in("", prepared(text), "gnu++17") == (Flaw("order", 3),) * is_flawed


@pytest.mark.parametrize(
    "statement",
    [
        "a[rd] = rd;",
        "t[1].a[read()] = 2 * (read() + 1);",
        "id[k] = id.size();",
        "if (!names.count(s)) names[s] = names.size() - 1;",
    ],
)
def test_two_sides_of_an_assignment_are_ordered_since_cpp17(statement):
    assert is_unordered(statement) and is_unordered(statement, "gnu17", "c")
    assert not is_unordered(statement, "gnu++17")


@pytest.mark.parametrize(
    "statement",
    [
        "max(dfs(a), dfs(b)); add(dfs(a), dfs(b));",
        "x = read() + read(); f(read() * read(), 1);",
        "std::max(read(), read()); __gcd(rd, rd);",
        "Edge e{read(), read()}; v.push_back({read(), read()}); f(pair<int, int>{rd, rd});",
        "cout << read() << read();",
        "int a = read(), b = read(); for (int i = rd, j = rd; i < j; i++) {}",
        "a = read(), b = read(); x = (read(), read()); while (n = rd, m = rd) {} return (rd, rd);",
        "f(read() && read()); if (x > (read(), read())) {}",
        "rep(i, read(), read()) add(i, read());",
        "add(get(1), get(2));",
        "v[read()] = 1, x = read(); a[i] = read(); a[rd]++; if (rd) a[1] = rd; if (rd) x = rd;",
        "v[0] = v.size(); id[k] = v.size(); n = id.size(); id[k] = 1, n = id.size();",
        "v[read()].push_back(read());",
        "run([&] { read(); }, [&] { read(); });",
        'puts("add(read(), read())"); // add(read(), read());',
        "\n#ifdef LOCAL\nadd(rd, rd);\n#endif\n#if 0\nadd(rd, rd);\n#else\n#endif",
        "add(read(), ((( ]",
    ],
)
def test_what_has_one_result_in_any_order(statement):
    assert not is_unordered(statement)


def test_macros_that_never_end_do():
    doubling = "".join(f"#define m{k + 1} m{k} m{k}\n" for k in range(60))
    text = f"#define m0 m60\n{doubling}int main() {{ m60;\nf(getchar(), getchar()); }}"
    assert flaws_in("", prepared(text), "gnu++14") == (Flaw("order", 63),)


@pytest.mark.parametrize("compiler", EACH_COMPILER)
def test_warnings_do_not_push_an_error_out_of_sight(compiler, tmp_path, monkeypatch):
    monkeypatch.setenv("CXX", compiler)
    noise = 'printf("error: %d", 1.5);\n' * 40
    error = built(f"#include <cstdio>\nint main() {{\n{noise}return nope; }}", tmp_path).error
    assert error.line == 43 and "nope" in error.detail
    assert "warning" not in error.detail and "printf" not in error.detail


def test_a_linkers_error_is_kept_after_its_warning():
    said = "a.cpp:(.text+0x1): warning: `gets' is dangerous\na.cpp:(.text+0x9): undefined reference"
    assert compile_error(said).detail == said


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        ('cin >> n;\nscanf("%d", &n);', Hint("mixed_input", "scanf", 5)),
        ("getline(cin, s); n = read();", Hint("mixed_input", "getchar", 2)),
        ('cout << n;\nputs("");', Hint("mixed_output", "puts", 5)),
        ("cout << n << '\\n';\nfclose(stdout);", Hint("unflushed", "fclose", 5)),
        ("cout << n << endl;\nfclose(stdout);", None),
        ("cout << n; cout.flush();\nfclose(stdout); fclose(stdin);", None),
        ("cin >> n; cout << n;", None),
        ('cin >> n; printf("%d", n);', None),
        ('cin.tie(0); cout.tie(0); n = read(); printf("%d", n);', None),
        ('cout << n; fprintf(stderr, "%d", n); cin >> n; fscanf(file, "%d", &n);', None),
    ],
)
def test_streams_that_are_mixed_once_they_are_not_synchronised(body, hint):
    def hint_under(flag):
        top = "#define IOS ios::sync_with_stdio(FLAG)\nint read() { return getchar(); }\n"
        text = f"{top}int main() {{ IOS;\n{body} }}".replace("FLAG", flag)
        return hint_for("", 0, prepared(text, "cpp"))

    assert (hint_under("false"), hint_under("true")) == (hint, None)
