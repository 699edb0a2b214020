"""C and C++ programs, each with what the page and the command line must both make of it."""

from typing import NamedTuple

from support.programs import right


class Case(NamedTuple):
    """`says` is part of the remarks. `doubt` is why the page cannot tell, where it cannot."""

    source: str
    verdict: str = "accepted"
    smallest: str | None = None
    says: str = ""
    line: int | None = None
    doubt: str = ""
    puzzle: str = "fill"
    suffix: str = "cpp"
    encoding: str = "utf-8"
    standard: str = ""
    score: int | None = None
    never_says: str = "\0"

    @property
    def data(self):
        return self.source.encode(self.encoding)


EVERYTHING = "#include <bits/stdc++.h>\nusing namespace std;"
STDIO = "#include <cstdio>\n#include <cstdlib>"
SCANF, PRINTF = 'scanf("%d%d", &n, &m);', r'printf("%lld\n", ways(n, m));'
TOP_LINE, MIDDLE_LINE = 13, 17


def fill(middle="", *, top="", head=STDIO, read=SCANF, write=PRINTF):
    """A right solution, with room for one line before `main` and one between input and output."""
    return f"""{head}
const long long MOD = 1000000007;
long long SQUARE[] = {{0, 2, 12, 112, 912, 7136, 56768, 453504, 3626752}};
long long WIDER[] = {{0, 4, 36, 336, 2688, 21312, 170112, 1360128, 10879488}};
long long ways(int n, int m) {{
    if (n > m) return ways(m, n);
    long long found = n == m ? SQUARE[n] : WIDER[n], factor = n == 1 ? 2 : 3;
    for (int left = m - n - 1; left > 0; left /= 2, factor = factor * factor % MOD)
        if (left % 2) found = found * factor % MOD;
    return found;
}}
{top}
int main() {{
    int n = 0, m = 0;
    {read}
    {middle}
    {write}
}}
"""


def with_everything(middle="", **parts):
    return fill(middle, head=EVERYTHING, **parts)


def numbered(source):
    return "".join(f"{k:2} {line}\n" for k, line in enumerate(source.splitlines(), 1))


GETCHAR = "int get() { int x = 0, c; while ((c = getchar()) > 47) x = x * 10 + c - 48; return x; }"
BUILTINS = "__builtin_popcount(7) + __builtin_clz(1) + __builtin_ctzll(1LL << 40) != 74"
STRUCTURED = "int pair[] = {n, m}; auto [a, b] = pair; n = a, m = std::gcd(b, b);"
SEARCH = """#include <cstdio>
int n, clues[10005], cells[10005], layouts;
void search(int i) {
    if (i > 2 && cells[i - 3] + cells[i - 2] + cells[i - 1] != clues[i - 2]) return;
    if (i > n) { layouts += cells[n - 1] + cells[n] == clues[n]; return; }
    for (int mine = 0; mine < 2; mine++) { cells[i] = mine; search(i + 1); cells[i] = 0; }
}
int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &clues[i]);
    search(1);
    printf("%d\\n", layouts);
}
"""

DIALECT = {
    "much at once": Case(
        numbered(
            with_everything(
                f"register __int128 wide = m; if ((wide << 70) >> 70 != m || {BUILTINS}) n = 0;"
                "if (__gcd(12, 18) + __lg(9) != 9 || clock() < 0) n = 0; data[m] = n; // 淺",
                top="int data[2000000];",
                read='freopen("a.in", "r", stdin); freopen("a.out", "w", stdout); cin >> n >> m;',
                write='__int64 all = ways(data[m], m); printf("%I64d", all); system("pause");',
            )
        ),
        says="The numbers were dropped",
        encoding="gbk",
    ),
    "bits/stdc++.h": Case(
        with_everything(
            "map<int, vector<int>> all; all[n].push_back(m); m = all.begin()->second[0];",
            read="ios::sync_with_stdio(false); cin.tie(0); cin >> n >> m;",
            write="cout << ways(n, m) << endl;",
        ),
        says="Compiled as GNU C++14",
    ),
    "a rare header": Case(with_everything("n = complex<double>(n, 1).real();")),
    "separate headers": Case(right("fill", "cpp")),
    "freopen": Case(
        fill(read=rf'freopen("D:\\题\\in.txt", "r", stdin); freopen("/a/b", "w", stdout); {SCANF}')
    ),
    "fopen": Case(
        fill(
            read='fscanf(fopen("p.in", "r"), "%d%d", &n, &m);',
            write='fprintf(fopen("p.out", "w"), "%lld", ways(n, m));',
        )
    ),
    "ifstream": Case(
        with_everything(
            read='ifstream in("data/input.txt"); in >> n >> m;',
            write='ofstream out("output.txt"); out << ways(n, m);',
        )
    ),
    "fread": Case(
        fill(read='static char all[99]; fread(all, 1, 98, stdin); sscanf(all, "%d%d", &n, &m);')
    ),
    "getchar": Case(fill(top=GETCHAR, read="n = get(); m = get();")),
    "register": Case(fill("register int copy = n; n = copy;"), standard="gnu++17"),
    "pause": Case(fill(write=f'{PRINTF} system("pause");')),
    "clock": Case(with_everything("if (clock() / CLOCKS_PER_SEC > 1) n = 0;")),
    "__int128": Case(fill("__int128 wide = m; m = (wide << 80) / ((__int128)1 << 80);")),
    "__gcd and __lg": Case(with_everything("m = __gcd(2 * m, 3 * m) + __lg(1024) - 10;")),
    "builtins": Case(fill(f"if ({BUILTINS}) n = 0;")),
    "data": Case(with_everything("data = n; n = data;", top="int data;"), says="C++14"),
    "statics": Case(fill("big[m * 50] = n; n = big[m * 50];", top="volatile int big[60000000];")),
    "GBK": Case(fill("// 求解 淺"), encoding="gbk"),
    "%I64d": Case(
        fill(write='__int64 all = ways(n, m); printf("%I64d", all);'), says="a Windows judge"
    ),
    "line numbers": Case(numbered(fill()), says="The numbers were dropped"),
    "C++17": Case(with_everything(STRUCTURED), says="Compiled as GNU C++17"),
    "C": Case(fill("int class = n;", head="#include <stdio.h>\n"), says="as GNU C17", suffix="c"),
    "what only GCC takes": Case(
        with_everything(
            "Row rows[] = {{1}, {0}}; sort(rows, rows + 2); n += uint(abs(rows[0].x));",
            top="struct Row { __int128 x; bool operator<(Row other) { return x < other.x; } };",
            read="cin >> n >> m;",
        ).replace("int main", "#define int long long\n#pragma GCC optimize(2)\nmain")
    ),
    "gets": Case(
        fill(head="#include <stdio.h>", read='char s[99]; gets(s); sscanf(s, "%d%d", &n, &m);'),
        suffix="c",
    ),
    "a deep search": Case(SEARCH, puzzle="mines"),
    "catch": Case(
        with_everything("try { int kept = n; n = 0; throw kept; } catch (int k) { n = k; }")
    ),
    "a narrowed variable": Case(fill("long long wide = m; int one[] = {wide}; m = *one;")),
    "long": Case(fill("long wide = m; m = wide * wide / wide;")),
    "pb_ds": Case(
        fill(
            "__gnu_pbds::gp_hash_table<int, int> all; all[n] = m; m = all[n];",
            head="#include <cstdio>\n#include <ext/pb_ds/assoc_container.hpp>",
        )
    ),
    "a sized array": Case(
        fill("int a[n] = {0}, b[n + 1] = {m}, c = 0; m = a[n - 1] + b[0] + b[n] + c;")
    ),
    "a comparison that is not const": Case(
        fill(
            "std::set<int, Down> all; all.insert(n);",
            top="struct Down { bool operator()(int a, int b) { return a > b; } };",
            head="#include <cstdio>\n#include <set>",
        )
    ),
    "names from headers that were not included": Case(
        fill(
            "count = y1 = pow = open[1] = n; n = count + y1 - pow * (log[0] + 1) + close[0];",
            top="int count, y1, pow, log[2], open[2], close[2];",
            head="#include <iostream>\nusing namespace std;",
        )
    ),
    "a write of its own": Case(
        fill(
            head="#include <stdio.h>\n",
            top="inline void write(long long x) { if (x > 9) write(x / 10); putchar(x%10+48); }",
            write="write(ways(n, m));",
        ),
        suffix="c",
    ),
    "what is gone from C++17": Case(
        with_everything("int one[] = {n}; random_shuffle(one, one + 1); n = gcd(one[0], 0);"),
        says="Compiled as GNU C++17",
    ),
    "a file flushed at each line": Case(
        with_everything(
            'if (n * m == 1) { ofstream log("debug.log");'
            "for (int i = 0; i < 50000; i++) log << i << endl; }"
        )
    ),
    "formats of the wrong width": Case(
        fill(
            'char text[99]; sprintf(text, "%d %d", 1LL * n, 1LL * m); sscanf(text, "%d%d", &n, &m);'
        ),
        says=f"{MIDDLE_LINE}",
    ),
    "statics past the limit, hardly used": Case(
        fill("if (n * m == 1) big[n] = m;", top="volatile char big[600 << 20];")
    ),
    "room past the limit, hardly used": Case(
        with_everything("if (n * m == 1) { volatile char *big = new char[900 << 20]; big[n] = m; }")
    ),
}


def cause(middle, verdict, smallest, says, line=MIDDLE_LINE, **parts):
    return Case(fill(middle, **parts), verdict, smallest, f"At line {line}, {says}", line)


def warning(middle, says, **parts):
    return Case(fill(middle, **parts), says=f"At line {MIDDLE_LINE}, {says}")


CAUSES = {
    "overflow": cause(
        "sink = m * 1000000000; if (m > 2) m = 1;",
        "wrong_answer",
        "1 3\n",
        "a signed integer overflows",
        top="volatile int sink;",
    ),
    "index": cause(
        "if (m < 9) few[m] = 0; if (m > 2) n = m = 1;",
        "wrong_answer",
        "1 3\n",
        "an index is out of range",
        top="volatile char few[3];",
    ),
    "vector": cause(
        "vector<int> few(3); if (m == 3) sink = few[m], m = 1;",
        "wrong_answer",
        "1 3\n",
        "an index is out of range",
        top="volatile int sink;",
        head=EVERYTHING,
    ),
    "return": cause(
        "greet();",
        "runtime_error",
        "1 1\n",
        "a function that should return a value ends without return",
        TOP_LINE,
        top='int greet() { printf("hello"); }',
    ),
    "division": cause(
        "sink = 7 % (m - 2);",
        "runtime_error",
        "1 2\n",
        "there is a division or a remainder by zero",
        top="volatile int sink;",
    ),
    "shift": cause(
        "sink = 1 << m; if (m > 31) m = 1;",
        "wrong_answer",
        "1 32\n",
        "a shift is by",
        top="volatile int sink;",
    ),
    "harmless overflow": warning(
        "sink = m * m;", "a signed integer overflows", top="volatile int sink;"
    ),
    "harmless unset variable": Case(
        fill("int turns; while (turns++ < n) sink = 0, turns = n;", top="volatile int sink;"),
        says="“turns”",
    ),
    "harmless index": warning(
        "if (n < 8) grid[0][n] = 1;", "an index is out of range", top="volatile int grid[9][3];"
    ),
}


def on_first(middle, verdict, top="", **expected):
    """A fault on the least input alone, which leaves nothing to shrink."""
    return Case(fill(f"if (n * m == 1) {{ {middle} }}", top=top), verdict, "1 1\n", **expected)


def misspelt(middle, says, **expected):
    return Case(fill(middle), "compile_error", says=says, line=MIDDLE_LINE, **expected)


VERDICTS = {
    "loop": on_first("for (volatile int i = 0;; i = 1) {}", "time_limit"),
    "flood": on_first('for (;;) puts("flood");', "output_limit"),
    "flood into a file": on_first(
        'FILE *out = fopen("a.out", "w"); for (;;) fputs("flood", out);', "output_limit"
    ),
    "hog": on_first(
        "for (;;) { volatile char *page = new char[1 << 20];"
        "for (int i = 0; i < 1 << 20; i += 4096) page[i] = 1; }",
        "memory_limit",
    ),
    "quick hog": on_first(
        "for (;;) { volatile char *block = new char[1 << 27];"
        "for (int i = 0; i < 1 << 27; i += 4096) block[i] = 1; }",
        "memory_limit",
    ),
    "a loop with no effect": on_first(
        "for (int left = m; left; left |= 1) n += left & 2;", "time_limit"
    ),
    "statics that are cleared": Case(
        with_everything("if (n * m == 1) memset(big, 0, sizeof big);", top="char big[560 << 20];"),
        "memory_limit",
        "1 1\n",
    ),
    "statics that can never fit": Case(
        fill("big[n][m] = 1; n += big[m][0];", top="int big[30005][30005], after[9];"),
        "compile_error",
        says="big",
        line=TOP_LINE,
    ),
    "an index past 32 bits": on_first(
        "volatile char *start = (char *)&n; start[1LL << 32] = 1;", "runtime_error"
    ),
    "an exception": Case(
        with_everything("if (n * m == 1) n = vector<int>().at(0);"), "runtime_error", "1 1\n"
    ),
    "a harmless size_t": Case(fill("size_t one = n * m == 1; m += one;"), "wrong_answer", "1 1\n"),
    "scanf after an unsynced cin": Case(
        with_everything(
            read='ios::sync_with_stdio(false); cin >> n; if (scanf("%d", &m) < 1) m = 2;'
        ),
        "wrong_answer",
        "1 1\n",
        "sync_with_stdio",
    ),
    "closed before a flush": Case(
        with_everything("ios::sync_with_stdio(0);", write="cout << ways(n, m); fclose(stdout);"),
        "wrong_answer",
        "1 1\n",
        "fclose",
    ),
    "int defined before the headers": Case(
        f"#define int long long\n{with_everything()}".replace("int main", "signed main"),
        "compile_error",
        says="#define",
    ),
    "a header that was not included": Case(
        fill("sort(&n, &n + 1);", head="#include <iostream>\nusing namespace std;"),
        "compile_error",
        says="“sort” has not been declared",
        line=MIDDLE_LINE,
    ),
    "status": on_first("return 3;", "runtime_error"),
    "abort": on_first("abort();", "runtime_error"),
    "null": on_first("*none = 1;", "runtime_error", top="int *volatile none;", line=MIDDLE_LINE),
    "semicolon": misspelt("int spare = n n++;", "A semicolon is probably missing"),
    "undeclared": misspelt("total = n;", "“total” has not been declared"),
    "full width": misspelt("n = n；", "input method"),
    "mian": Case(fill().replace("main", "mian"), "compile_error", says="no function called main"),
    "y1": Case(
        with_everything(top="int y1[9];"), "compile_error", says="“y1” already", line=TOP_LINE
    ),
    "windows.h": Case(
        fill(top="#include <windows.h>"), "compile_error", says="Only Windows", line=TOP_LINE
    ),
    "no operator": Case(
        with_everything("Row rows[2]; sort(rows, rows + 2);", top="struct Row {};"),
        "compile_error",
        line=MIDDLE_LINE,
    ),
    "a narrowed constant": misspelt("int far[] = {0, 1e9};", ""),
    "too old a standard": misspelt("auto f = [](auto x) { return x; };", "", standard="gnu++11"),
}

DOUBTS = {
    "runaway recursion": on_first(
        "dive(0);",
        "runtime_error",
        top="volatile int sink; void dive(int k) { if (k >= 0) dive(k + 1); sink = k; }",
        doubt="call stack",
        score=100,
        line=TOP_LINE,
    ),
    "rope": Case(fill(head="#include <cstdio>\n#include <ext/rope>"), doubt="extension of GCC"),
    "a filled table of no fixed size": Case(
        fill("int table[n][2] = {{1, 2}}; n *= table[0][0];"), doubt="extension of GCC"
    ),
    "a name that only libc++ shows": Case(
        fill(
            "plus = n;",
            top="using namespace std; int plus;",
            head="#include <cstdio>\n#include <algorithm>",
        ),
        doubt="another name",
    ),
    "assembly": Case(fill('__asm__("movl %0, %%eax" :: "r"(n) : "eax");'), doubt="assembly"),
    "two reads in one call": Case(
        fill(top=GETCHAR, read="", write='printf("%lld", ways(get(), get()));'), doubt="order"
    ),
    "a variable that is never set": Case(
        fill("int extra; extra++; if (extra == int(0xaaaaaaab)) n = 0;"), doubt="“extra”"
    ),
}

CASES = DIALECT | CAUSES | VERDICTS | DOUBTS

_DOUBLING = "".join(f"#define M{k + 1} M{k} M{k}\n" for k in range(60))
ENDLESS_COMPILE = f"#define M0\n{_DOUBLING}int main() {{ M60 }}\n"
