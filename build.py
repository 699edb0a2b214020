#!/usr/bin/env python3
"""Build, serve, test or benchmark gridcount. Each installs what it needs inside the checkout."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("gridcount needs Python 3.11 or newer.")
sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tooling import browsers, checks, install, server, steps


def build(url: str) -> None:
    install.build_tools()
    steps.build_wheel()
    steps.write_page_types()
    steps.compile_for_pyodide()
    steps.bundle_site(url)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", nargs="?", choices=("serve", "test", "bench"))
    parser.add_argument("--url", default="", help="where the site is hosted, for shared links")
    parser.add_argument("--port", type=int, help="for serve (default: 8000, or any free one)")
    parser.add_argument(
        "--full",
        "--all-browsers",
        action="store_true",
        help="also run the slow tests, and test Firefox, WebKit and installing with pip",
    )
    arguments = parser.parse_args()

    build(arguments.url)
    if arguments.task == "serve":
        server.serve(arguments.port)
    elif arguments.task:
        install.test_tools()
        browsers.install(arguments.full)
        if arguments.task == "bench":
            checks.benchmark()
        else:
            checks.lint()
            checks.check_types()
            checks.test(arguments.full)


if __name__ == "__main__":
    main()
