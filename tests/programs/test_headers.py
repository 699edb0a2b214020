"""The page's headers take and refuse what the machine's g++ does."""

import re
import subprocess

import pytest

from tooling.install import ZIG
from tooling.shell import SITE

pytestmark = pytest.mark.full

WRITE_HEADERS = """
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
const [script, lib] = process.argv.slice(1);
for (const [path, data] of Object.entries((await import(script)).headers(lib))) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data);
}
"""
CLANG = """clang --target=wasm64-unknown-unknown -nostdinc -isystem include/c++ -isystem include
    -D_GNU_SOURCE -fwasm-exceptions -ferror-limit=0 -fno-spell-checking"""

GLOBALS = """y0 y1 j1 pow pow10 gamma beta log count sort find search reverse rotate remove unique
    merge fill copy equal left right next prev begin end size data open link index hash rank array
    vector map set queue stack list bitset complex ratio tie ignore apply time tm clock clone
    select random div free max swap move distance ref pair memset strlen gets uint numbers
    filesystem INT_MAX"""
USUAL = "iostream cstdio cstring string vector queue map set algorithm"
EVERYTHING = "bits/stdc++.h"

# Each line of these is taken or refused on its own.
WITH_IOSTREAM = """
printf("%d", abs(rand()) + isdigit(getchar()) + atoi("1") + __lg(5));
string s = to_string(max(1, 2)); pair<uint, int64_t> p; swap(p, p); exit(clock());
int a[2]; fill(a, a + 2, 0); lower_bound(a, a + 2, 1); greater<int>();
int a[2]; sort(a, a + 2);
int a[2]; reverse(a, a + 2);
int a[2]; memset(a, 0, 8);
sqrt(2.0);
vector<int> v;
__gcd(4, 6);
INT64_MAX;
"""
WITH_EVERYTHING = """
__gcd(-4, 6); abs(__int128(1)); using namespace __gnu_cxx;
bitset<9> b; cin >> b; cout << b << b._Find_next(b._Find_first());
int a[2]; random_shuffle(a, a + 2); auto_ptr<int> p; bind1st(less<int>(), 1);
struct F : unary_function<int, int> {};
char s[9]; gets(s);
basic_string<int> s; s += 1; s.find(1);
mt19937 g; uniform_int_distribution<char>('a', 'z')(g);
tuple_cat(array<int, 2>(), make_tuple(1)); int x; tie(x, ignore) = make_pair(1, 2);
struct N { bool operator<(N &) { return 0; } } a[2]; sort(a, a + 2); min_element(a, a + 2);
struct N { bool operator<(N &) { return 0; } } a[2]; nth_element(a, a, a + 2); make_heap(a, a + 2);
struct N { bool operator==(N) { return 0; } } a[2]; unique(a, a + 2);
struct N { bool operator<(N) { return 0; } }; priority_queue<N> q; q.push({});
struct C { bool operator()(int&, int&) { return 0; } }; priority_queue<int, deque<int>, C>().pop();
struct C { bool operator()(int, int) { return 0; } }; set<int, C> s; s.insert(1); s.erase(1);
struct C { bool operator()(int, int) { return 0; } }; map<int, int, C> m; m[1]; m.find(1);
regex r("a"); complex<double> c(M_PIl); valarray<int> v; forward_list<int> l;
"""


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """Compiles a source, and gives the messages of the page's compiler and of g++."""
    folder = tmp_path_factory.mktemp("headers")
    script = (SITE / "scripts" / "headers.mjs").as_uri()
    node = ["node", "--input-type=module", "-e", WRITE_HEADERS, script, ZIG / "lib"]
    subprocess.run(node, cwd=folder, check=True)

    def compiled(source, year=14):
        (folder / "a.cpp").write_text(source)
        flags = [f"-std=gnu++{year}", "-w", "-c", "a.cpp"]
        return [
            subprocess.run([*command, *flags], cwd=folder, capture_output=True, text=True).stderr
            for command in ([ZIG / "zig", *CLANG.split()], ["g++"])
        ]

    return compiled


def included(headers):
    return "".join(f"#include <{header}>\n" for header in headers.split())


def refused(errors, headers, year, lines):
    """Those of `lines` that the page's compiler refuses, and those that g++ does."""
    source = f'{included(headers)}using namespace std;\n#line 1 "line"\n' + "\n".join(lines)
    blamed = re.compile(r"^line:(\d+):\d+: +(?:error|required from|note: in instantiation)", re.M)
    return [{lines[int(n) - 1] for n in blamed.findall(text)} for text in errors(source, year)]


@pytest.mark.parametrize(
    ("headers", "year"),
    [
        *[(headers, year) for headers in ("iostream", USUAL, EVERYTHING) for year in (14, 17, 20)],
        ("cstdio cstring cmath algorithm", 14),
        ("cstdio cstring cmath algorithm", 17),
        ("cstdio vector unordered_map", 14),
        ("iostream iomanip sstream fstream set", 14),
    ],
)
def test_the_same_globals_clash(errors, headers, year):
    lines = [f"int {name}; int *to_{name} = &{name};" for name in GLOBALS.split()]
    ours, theirs = refused(errors, headers, year, lines)
    assert ours == theirs != set()


@pytest.mark.parametrize("year", [14, 17])
@pytest.mark.parametrize(
    ("headers", "bodies"),
    [("iostream", WITH_IOSTREAM), (EVERYTHING, WITH_EVERYTHING)],
    ids=["iostream", "everything"],
)
def test_the_same_statements_compile(errors, headers, bodies, year):
    lines = [f"void f{n}() {{ {body} }}" for n, body in enumerate(bodies.splitlines())]
    ours, theirs = refused(errors, headers, year, lines)
    assert ours == theirs != set()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "cstdio"),
        ("", EVERYTHING),
        ("cstdio", "map"),
        ("iostream", "algorithm"),
        ("iostream", "cstring"),
        ("iostream", "cstdio string functional climits"),
        (EVERYTHING, f"{EVERYTHING} {USUAL} cassert"),
    ],
)
def test_the_same_headers_can_follow_a_macro_named_int(errors, before, after):
    check = "static_assert(sizeof(int) == 8);"
    ours, theirs = errors(f"{included(before)}#define int long long\n{included(after)}{check}")
    assert "macro 'int'" in ours if theirs else not ours
