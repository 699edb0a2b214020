"""Runs inside Pyodide, under Node, because only its own Python writes bytecode that it can load.

In /build it splits the standard library in two, what start-up needs and what Check or opening a
file adds, and packs chardet. It turns those and the wheel into bytecode, since compiling is most
of a stock start.
"""

import io
import json
import pkgutil
import re
import sys
import zipfile
from importlib import import_module
from pathlib import Path

WORK = Path("/build")
PACKAGE = Path("/package")
COMPILER = Path("/compiler")

# Imported only when a run needs them, so that loading the solvers does not show them.
LATE_IMPORTS = ("_pylong", "_colorize_itself", "encodings.ascii", "encodings.latin_1")
CODECS = (
    "utf_8_sig",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "gb18030",
    "big5hkscs",
)

# What a contest solution may import, besides the start-up modules and what these import in turn.
CONTEST_MODULES = """
    array ast base64 bisect calendar cmath copy csv dataclasses datetime difflib fileinput
    graphlib hashlib heapq inspect logging pickle platform pprint queue statistics string struct
    textwrap threading timeit __future__ encodings.cp437 encodings.gbk encodings.gb2312 _pydatetime
    _ast_unparse
""".split()  # noqa: SIM905
NATIVE = re.compile(r"/(cli|native|include)/|/(__main__|earlier|runner|native)\.py|\.c$")
CHECK_MODULES = (
    "check.browser.sandbox",
    "check.views",
    "check.packs.views",
    "own.views",
    "grade.views",
)


def loaded_files(library: zipfile.ZipFile) -> set[str]:
    """The files of `library` that have been imported."""
    prefix = f"{library.filename}/"
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {path.removeprefix(prefix) for path in paths if path.startswith(prefix)}


def write_zip(path: Path, library: zipfile.ZipFile, names: set[str]) -> None:
    """Stored, not deflated: the whole is gzipped later, which comes out smaller."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(names):
            archive.writestr(zipfile.ZipInfo(name), library.read(name))


def write_detector(path: Path) -> None:
    """chardet, with its models."""
    files = (file for file in (COMPILER / "chardet").rglob("*") if file.suffix in (".py", ".bin"))
    with zipfile.ZipFile(path, "w") as archive:
        for file in sorted(files):
            archive.writestr(zipfile.ZipInfo(str(file.relative_to(COMPILER))), file.read_bytes())


def drop_the_command_line(wheel: Path) -> None:
    """The page starts no process, so it is sent nothing of what does."""
    with zipfile.ZipFile(io.BytesIO(wheel.read_bytes())) as whole:
        write_zip(wheel, whole, {name for name in whole.namelist() if not NATIVE.search(name)})


def import_solvers() -> None:
    """Everything that the page can reach without opening Check."""
    for module in pkgutil.walk_packages([str(PACKAGE / "gridcount")], "gridcount."):
        if module.name.split(".")[1] not in ("check", "own", "grade", "cli", "__main__"):
            import_module(module.name)


def main() -> None:
    wheel = next(WORK.glob("*.whl"))
    library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    zipfile.ZipFile(wheel).extractall(PACKAGE)
    sys.path.append(str(PACKAGE))

    # This script's own imports must not count as needed at start-up.
    for name in sys.modules.keys() - set(json.loads((WORK / "boot.json").read_text())):
        del sys.modules[name]
    import_solvers()
    for name in LATE_IMPORTS:
        import_module(name)
    (WORK / "data.json").write_text(json.dumps(import_module("gridcount.site_data").site_data()))
    start_up = loaded_files(library)
    sys.path.append(str(COMPILER))
    for name in (*(f"encodings.{codec}" for codec in CODECS), "chardet"):
        import_module(name)
    # It imports a little more as it first reads its models.
    import_module("chardet").detect("方案数".encode("gb18030"), include_encodings=["gb18030"])
    for name in (*CONTEST_MODULES, *(f"gridcount.{name}" for name in CHECK_MODULES)):
        import_module(name)
    added = loaded_files(library) - start_up
    # A package is looked for in one archive only, so it cannot be split between the two.
    start_up |= {name for name in added if f"{name.partition('/')[0]}/__init__.py" in start_up}

    write_zip(WORK / "stdlib.zip", library, start_up)
    write_zip(WORK / "library.zip", library, added - start_up)
    drop_the_command_line(wheel)
    write_detector(WORK / "detector.zip")
    py_compile = import_module("pyodide_build.cli.py_compile")
    py_compile.main([str(WORK), "--silent", "--compression-level", "0"], standalone_mode=False)


if __name__ == "__main__":
    main()
