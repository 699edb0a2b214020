"""Linters, type checkers, tests and benchmarks."""

import os

from .shell import PYTHON, ROOT, SITE, announce, need, run


def lint() -> None:
    """ruff and Biome on all code, and import-linter on the package's layers."""
    announce("Linting")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    lint_imports = ("--config", ROOT / "pyproject.toml", "--no-cache")
    run(PYTHON.with_name("lint-imports"), *lint_imports, cwd=ROOT / "py")
    run(need("npm", "npm"), "run", "--silent", "lint", cwd=SITE)


def check_types() -> None:
    """mypy and tsc, on the source."""
    announce("Checking types")
    run(PYTHON, "-m", "mypy")
    run(need("npm", "npm"), "run", "--silent", "types", cwd=SITE)


def test(full: bool) -> None:
    """The unit tests, and the browser tests on what is in dist/, on every core."""
    announce("Testing")
    run(PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *["--full"] * full)


def benchmark() -> None:
    """Print the tables of docs/performance.md."""
    announce("Measuring")
    os.environ["PYTHONPATH"] = os.pathsep.join(str(ROOT / folder) for folder in ("py", "tests"))
    run(PYTHON, "-m", "bench")
