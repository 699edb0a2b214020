"""From source to dist/."""

import shutil
import sys
from urllib.parse import urlsplit

from .install import COMPILER, ZIG
from .shell import CACHE, DIST, PYTHON, ROOT, SITE, announce, run

RUNTIME = CACHE / "runtime"


def build_wheel() -> None:
    """The package as pip installs it."""
    announce("Building the wheel")
    for stale in DIST.glob("*.whl"):
        stale.unlink()
    run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", DIST)


def write_page_types() -> None:
    """site/src/api/, for the type check and for editors."""
    announce("Writing the page's types")
    run(PYTHON, "-m", "tooling.page_types", cwd=ROOT / "py")


def compile_for_pyodide() -> None:
    """That wheel and the start-up modules as bytecode, and the examples solved by them."""
    announce("Byte-compiling with pyodide-build")
    shutil.rmtree(RUNTIME, ignore_errors=True)
    RUNTIME.mkdir(parents=True)
    shutil.copy(next(DIST.glob("*.whl")), RUNTIME)
    run("node", SITE / "scripts" / "compile.mjs", RUNTIME, COMPILER)


def bundle_site(url: str) -> None:
    """dist/site/, and the offline files with and without the C++ compiler."""
    address = urlsplit(url)
    if url and (address.scheme not in ("http", "https") or not address.netloc or "#" in url):
        sys.exit(f"--url must be an http or https address with no fragment, not {url!r}.")
    announce("Bundling the site")
    run("node", SITE / "scripts" / "bundle.mjs", RUNTIME, ZIG, DIST, url)
