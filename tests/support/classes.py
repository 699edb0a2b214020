"""A class that sat `fill`, with every kind of failure, in each way that a folder is laid out."""

import io
import zipfile
from typing import NamedTuple

from support.programs import WRONG, right

RIGHT = right("fill", "cpp")
OPENS = 'freopen("game.in", "r", stdin); freopen("game.out", "w", stdout);'


def with_files(source):
    return "#include <bits/stdc++.h>\n" + source.replace("int n, m;", f"int n, m; {OPENS}")


def mistaken(name, language="cpp"):
    return next(wrong for wrong in WRONG if wrong.name == f"fill.{name}").source(language)


def at_eight(statement):
    """Right but for 8 x 8, which is one of the contest's tests."""
    return with_files(
        RIGHT.replace("    if (n > m)", f"if (n * m == 64 && n == m) {{ {statement} }}\nif (n > m)")
    )


class Student(NamedTuple):
    source: str | None
    verdict: str
    score: int
    input: str | None = None
    suffix: str = ".cpp"


HOG = (
    "for (;;) { volatile char *p = new char[1 << 20];"
    "for (int i = 0; i < 1 << 20; i += 4096) p[i] = 1; }"
)
CLASS = {
    "张三": Student(f"// 填数游戏：先打表，再找规律\n{with_files(RIGHT)}", "accepted", 100),
    "李四": Student(with_files(mistaken("tripling")), "wrong_answer", 75, "4 5\n"),
    "王五": Student(with_files(mistaken("tripling")), "wrong_answer", 75, "4 5\n"),
    "=1+1": Student(with_files(RIGHT).replace(OPENS, f"// {OPENS}"), "accepted", 100),
    "typo": Student(with_files(RIGHT).replace("int n, m;", "int n, m\n"), "compile_error", 0),
    "absent": Student(None, "no_entry", 0),
    "<i>tags": Student(
        at_eight('std::cout << "<img src=x>\\x1b[2J";'), "wrong_answer", 95, "8 8\n"
    ),
    "crash": Student(at_eight("*(volatile int *)0 = 1;"), "runtime_error", 95, "8 8\n"),
    "flood": Student(at_eight('for (;;) puts("flood flood flood");'), "output_limit", 95, "8 8\n"),
    "hang": Student(at_eight("for (volatile int i = 0;; i = 1) {}"), "time_limit", 95, "8 8\n"),
    "hog": Student(at_eight(HOG), "memory_limit", 95, "8 8\n"),
    "snake": Student(mistaken("tall", "py"), "wrong_answer", 90, "2 1\n", ".py"),
}

LAYOUTS = {"task folders": "{}/game/game{}", "own folders": "{}/game{}", "loose": "{}{}"}


def handed_in(layout, names=CLASS):
    """Bytes by path, saved as on Windows, among what else lies in such a folder."""
    files = {"名单.txt": "张三".encode("gbk"), "__MACOSX/张三/._game.cpp": b"\0\5\26\7"}
    for name in names:
        source, *_, suffix = CLASS[name]
        if source:
            files[LAYOUTS[layout].format(name, suffix)] = source.replace("\n", "\r\n").encode("gbk")
        files[LAYOUTS[layout].format(name, ".exe")] = b"MZ\0\0"
        if layout != "loose":
            files[LAYOUTS[layout].format(name, ".cpp").replace("game", "road")] = b"int main() {}"
    return files


def written(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def zipped(files, encoding="gbk"):
    """As Explorer makes one on a Chinese Windows: the names are in GBK, and nothing says so."""

    class Unmarked(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files.items():
            archive.writestr(Unmarked(path), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
