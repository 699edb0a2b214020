"""The linters and type checkers hold the layers and the page's types: each is seen to fail."""

import shutil
import subprocess

import pytest

from tooling.shell import PYTHON, ROOT, SITE

BIN = SITE / "node_modules" / ".bin"


@pytest.fixture
def copy(tmp_path):
    ignored = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("py", "site"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=ignored)
    (tmp_path / "site" / "node_modules").symlink_to(SITE / "node_modules")
    return tmp_path


def complaints(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode, done
    return " ".join((done.stdout + done.stderr).split())


def prepend(file, line):
    file.write_text(f"{line}\n{file.read_text(encoding='utf-8')}", encoding="utf-8")


def test_an_upward_or_sideways_import_fails_in_python(copy):
    imports = {
        "fill.grid": "gridcount.mines.counting",
        "core.steps": "gridcount.registry",
        "jobs.checker": "gridcount.hosts.native.process",
        "robots.board": "js",
    }
    for module, imported in imports.items():
        prepend(copy / "py" / "gridcount" / f"{module.replace('.', '/')}.py", f"import {imported}")
    options = ("--config", ROOT / "pyproject.toml", "--no-cache")
    said = complaints(PYTHON.with_name("lint-imports"), *options, cwd=copy / "py")
    assert [pair for pair in imports.items() if "{} -> {}".format(*pair) not in said] == []


def test_an_upward_or_sideways_import_fails_in_the_page(copy):
    imports = {
        "runtime/query.ts": "../state/link",
        "state/link.ts": "../ui/helpers",
        "ui/helpers.ts": "../tabs/words",
        "tabs/check/session.ts": "../../puzzles",
        "puzzles/index.ts": "../app/words",
        "puzzles/fill/words.ts": "../mines/words",
        "puzzles/mines/words.ts": "../../app/words",
    }
    for file, imported in imports.items():
        prepend(copy / "site" / "src" / file, f'import type {{ Any }} from "{imported}";')
    said = complaints(BIN / "biome", "lint", "--only=noRestrictedImports", cwd=copy / "site")
    assert [file for file in imports if f"src/{file}:1:" not in said] == []


def test_a_key_renamed_in_python_fails_the_pages_type_check(copy):
    views = copy / "py" / "gridcount" / "robots" / "views.py"
    views.write_text(views.read_text(encoding="utf-8").replace("ways", "routes"), encoding="utf-8")
    subprocess.run([PYTHON, "-m", "tooling.page_types"], cwd=copy / "py", check=True)
    assert "Property 'ways' does not exist" in complaints(BIN / "tsc", cwd=copy / "site")
