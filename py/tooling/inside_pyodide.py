"""Runs inside Pyodide, under Node, because only its own Python writes bytecode that it can load.

In /build it splits the standard library and the wheel in two, what start-up needs and what judging
or opening a file adds, and packs chardet and PyYAML. It turns them all into bytecode, since
compiling is most of a stock start.
"""

import io
import json
import pkgutil
import re
import sys
import zipfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Literal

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
UNSENT = re.compile(
    r"/(cli|native|include)/|/(__main__|cli|site_data|examples)\.py|\.c$"
    r"|/watch/(gcc\.py|tokens\.py|watch\.h)|dist-info/RECORD"
)
"""What only the command line, the build or an installer uses."""
JUDGING = ("classes", "jobs", "hosts", "programs", "problem", "explore", "laws")
"""The packages that only judging, or the study of a table, needs."""


def loaded_files(library: zipfile.ZipFile) -> set[str]:
    """The files of `library` that have been imported."""
    prefix = f"{library.filename}/"
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {path.removeprefix(prefix) for path in paths if path.startswith(prefix)}


def write_zip(
    path: Path, library: zipfile.ZipFile, names: set[str], mode: Literal["w", "a"] = "w"
) -> None:
    """Stored, not deflated: the whole is gzipped later, which comes out smaller."""
    with zipfile.ZipFile(path, mode) as archive:
        for name in sorted(names):
            archive.writestr(zipfile.ZipInfo(name), library.read(name))


def write_detector(path: Path) -> None:
    """What reading a file may take: chardet with its models, and PyYAML."""
    found = (file for name in ("chardet", "yaml") for file in (COMPILER / name).rglob("*"))
    files = (f for f in found if f.suffix in (".py", ".bin") and not UNSENT.search(str(f)))
    with zipfile.ZipFile(path, "w") as archive:
        for file in sorted(files):
            archive.writestr(zipfile.ZipInfo(str(file.relative_to(COMPILER))), file.read_bytes())


def is_for_judging(name: str) -> bool:
    """Sentences are not, since the catalogue is read whole, and only once."""
    return name.split("/")[1] in JUDGING and "/locales/" not in name


def split_wheel(wheel: Path, later: Path) -> None:
    """Leave in it what start-up needs, and add what judging does to the archive `later`."""
    with zipfile.ZipFile(io.BytesIO(wheel.read_bytes())) as whole:
        sent = {name for name in whole.namelist() if not UNSENT.search(name)}
        judging = set(filter(is_for_judging, sent))
        write_zip(wheel, whole, sent - judging)
        write_zip(later, whole, judging, "a")


def import_all(wanted: Callable[[str], bool]) -> None:
    """Every module that the page is sent, in those parts of the package that are `wanted`."""
    for part in pkgutil.iter_modules([str(PACKAGE / "gridcount")]):
        if wanted(part.name) and part.name not in ("cli", "site_data", "__main__"):
            name = import_module(f"gridcount.{part.name}").__name__
            for module in pkgutil.walk_packages(
                [str(PACKAGE / "gridcount" / part.name)], f"{name}."
            ):
                if ".native" not in module.name:
                    import_module(module.name)


def main() -> None:
    wheel = next(WORK.glob("*.whl"))
    library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    zipfile.ZipFile(wheel).extractall(PACKAGE)
    sys.path.append(str(PACKAGE))

    # This script's own imports must not count as needed at start-up.
    for name in sys.modules.keys() - set(json.loads((WORK / "boot.json").read_text())):
        del sys.modules[name]
    import_all(lambda part: part not in JUDGING)
    for name in LATE_IMPORTS:
        import_module(name)
    # Bad input needs its sentence, and reading the sentences imports what no answer does.
    import_module("gridcount.core.messages").catalogue("en")
    examples = import_module("gridcount.examples").solved_examples()
    start_up = loaded_files(library)
    site_data = import_module("gridcount.site_data").site_data(examples)
    (WORK / "data.json").write_text(json.dumps(site_data))
    sys.path.append(str(COMPILER))
    for name in (*(f"encodings.{codec}" for codec in CODECS), "chardet"):
        import_module(name)
    # It imports a little more as it first reads its models.
    import_module("chardet").detect("方案数".encode("gb18030"), include_encodings=["gb18030"])
    for name in (*CONTEST_MODULES, "yaml"):
        import_module(name)
    import_all(lambda part: part in JUDGING)
    added = loaded_files(library) - start_up
    # A package is looked for in one archive only, so it cannot be split between the two.
    start_up |= {name for name in added if f"{name.partition('/')[0]}/__init__.py" in start_up}

    write_zip(WORK / "stdlib.zip", library, start_up)
    write_zip(WORK / "library.zip", library, added - start_up)
    split_wheel(wheel, WORK / "library.zip")
    write_detector(WORK / "detector.zip")
    py_compile = import_module("pyodide_build.cli.py_compile")
    py_compile.main([str(WORK), "--silent", "--compression-level", "0"], standalone_mode=False)


if __name__ == "__main__":
    main()
