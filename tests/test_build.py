import hashlib
import os
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from tooling.inside_pyodide import UNSENT
from tooling.shell import DIST, ROOT
from tooling.steps import RUNTIME

INSTALLED = (".venv", ".cache/compiler", ".cache/zig", "site/node_modules")


def checkout(folder):
    """A copy of the project, with new dates, that borrows the installed tools."""
    ignored = shutil.ignore_patterns(".git", ".venv", ".cache", "dist", "node_modules", "__py*")
    shutil.copytree(ROOT, folder, ignore=ignored, copy_function=shutil.copy)
    (folder / ".cache").mkdir()
    for name in INSTALLED:
        (folder / name).symlink_to(ROOT / name)
    return folder


def digests(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {f.relative_to(folder): hashlib.sha256(f.read_bytes()).hexdigest() for f in files}


@pytest.mark.full
def test_two_builds_are_the_same_to_the_byte_and_serve_serves_one(tmp_path):
    first, second = checkout(tmp_path / "first"), checkout(tmp_path / "另 一个")
    # What is slow to make was made once for these tests. The second build makes it again.
    (first / ".cache" / "kept").symlink_to(ROOT / ".cache" / "kept")
    subprocess.run([sys.executable, first / "build.py"], check=True)
    command = [sys.executable, second / "build.py", "serve", "--port", "0"]
    elsewhere = os.environ | {"TZ": "Asia/Shanghai"}
    with subprocess.Popen(command, env=elsewhere, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found for line in server.stdout if (found := re.search(r"http\S+", line)))
            page = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url[0]).read()
        finally:
            server.terminate()
    assert page == (first / "dist" / "site" / "index.html").read_bytes()
    assert digests(first / "dist") == digests(second / "dist")
    assert len(digests(first / "dist")) > 10


def test_the_page_runs_the_package_that_pip_installs_as_bytecode():
    def modules(archive, suffix):
        ours = (n for n in zipfile.ZipFile(archive).namelist() if n.startswith("gridcount/"))
        return {name.removesuffix(suffix) for name in ours if name.endswith(suffix)}

    wheel, library = next(RUNTIME.glob("*.whl")), RUNTIME / "library.zip"
    installed = modules(next(DIST.glob("*.whl")), ".py")
    first, later = modules(wheel, ".pyc"), modules(library, ".pyc")
    assert "gridcount/bridge" in first and "gridcount/jobs/judge" in later and not first & later
    assert first | later == {name for name in installed if not UNSENT.search(f"{name}.py")}
    assert not modules(wheel, ".py") | modules(library, ".py")


def test_a_missing_node_is_named(tmp_path):
    command = [sys.executable, ROOT / "build.py"]
    done = subprocess.run(command, env={"PATH": tmp_path}, capture_output=True, text=True)
    assert done.returncode == 1 and "Install Node.js 20 or newer" in done.stderr
