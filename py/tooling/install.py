"""Installing pinned tools inside the checkout, once for each version of their lists."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from .shell import CACHE, PYTHON, SITE, VENV, announce, attempt, need, run

COMPILER = CACHE / "compiler"
ZIG = CACHE / "zig" / "ziglang"
"""The sources of the page's C and C++ libraries, and a compiler for them."""
LEAST_NODE = 20

_PINS = Path(__file__).with_name("requirements.txt")
_COMPILER_PINS = Path(__file__).with_name("requirements-compiler.txt")
_ZIG_PIN = Path(__file__).with_name("requirements-zig.txt")
_PIP = (PYTHON, "-m", "pip", "install", "--quiet")


def build_tools() -> None:
    """What a build needs."""
    node = need("node", f"Node.js {LEAST_NODE} or newer")
    npm = need("npm", "npm, which comes with Node.js")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version[1:].split(".")[0]) < LEAST_NODE:
        sys.exit(f"Node.js {version} is too old. Install Node.js {LEAST_NODE} or newer.")

    _once("the Python build tools", _PINS, VENV / "build.stamp", _make_venv)
    _once("pyodide-build", _COMPILER_PINS, COMPILER / "stamp", _install_compiler)
    _once("the sources of the C++ libraries", _ZIG_PIN, ZIG.parent / "stamp", _install_zig)
    _once(
        "the page's packages",
        SITE / "package-lock.json",
        SITE / "node_modules" / ".stamp",
        lambda: run(npm, "ci", "--ignore-scripts", cwd=SITE),
    )


def test_tools() -> None:
    """What tests and benchmarks need besides."""
    _once("the test tools", _PINS, VENV / "test.stamp", lambda: run(*_PIP, "-r", _PINS))


def _once(what: str, pins: Path, stamp: Path, install: Callable[[], None]) -> None:
    if not stamp.exists() or stamp.read_bytes() != pins.read_bytes():
        announce(f"Installing {what}")
        install()
        shutil.copyfile(pins, stamp)


def _make_venv() -> None:
    if not attempt(sys.executable, "-m", "venv", VENV):
        sys.exit("Python could not make a virtual environment. On Debian, install python3-venv.")
    run(*_PIP, "--constraint", _PINS, "hatchling")


def _install_compiler() -> None:
    shutil.rmtree(COMPILER, ignore_errors=True)
    for_pyodide = ("--python-version", "3.14", "--ignore-requires-python", "--only-binary=:all:")
    pure_python = ("--platform", "any")
    run(*_PIP, "--target", COMPILER, *for_pyodide, *pure_python, "--no-deps", "-r", _COMPILER_PINS)
    # It has no wheel of pure Python, but the page is sent only the part that is.
    run(*_PIP, "--target", COMPILER, "--constraint", _PINS, "PyYAML")


def _install_zig() -> None:
    shutil.rmtree(ZIG.parent, ignore_errors=True)
    run(*_PIP, "--target", ZIG.parent, "--no-compile", "-r", _ZIG_PIN)
