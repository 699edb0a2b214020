"""Finding, or installing, the browsers and compiler that the tests drive."""

import os
import shutil
import sys
from pathlib import Path

from .shell import CACHE, PYTHON, announce, attempt

DOWNLOADS = CACHE / "browsers"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def chromium_on_path() -> str | None:
    """An installed Chromium or Chrome. Without one, the tests use Playwright's download."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def headless_chromium_on_path() -> str | None:
    """Chromium without its windows and tabs, whose pages cost half as much to open."""
    return shutil.which("chromium-headless-shell")


def install(all_browsers: bool) -> None:
    """Make sure of Chromium and a C++ compiler; if asked, of the other browsers and compilers."""
    os.environ["PLAYWRIGHT_BROWSERS_PATH"] = str(DOWNLOADS)
    if not chromium_on_path() and not _download("chromium"):
        _from_debian("Chromium", "chromium")
    if chromium_on_path() and not headless_chromium_on_path() and _can_use_apt():
        # Only for speed, and not every system has it.
        _apt("chromium-headless-shell")
    if not shutil.which("g++") and not shutil.which("clang++"):
        _from_debian("A C++ compiler", "g++")
    if all_browsers:
        _other_compilers()
        if not shutil.which("firefox-esr") and not _download("firefox"):
            _from_debian("Firefox", "firefox-esr")
        if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")) and not _download(
            "webkit"
        ):
            _from_debian("WebKit", "webkit2gtk-driver", "xvfb")


def _other_compilers() -> None:
    """Stand-ins for the compilers of Windows and macOS, and a language that needs a command."""
    if not shutil.which("x86_64-w64-mingw32-g++"):
        _from_debian("MinGW", "g++-mingw-w64-x86-64-win32")
    if not (shutil.which("clang++") and any(Path("/usr/include/c++").glob("v1/vector"))):
        _from_debian("Clang with libc++", "clang", "libc++-dev", "libc++abi-dev")
    if not shutil.which("javac"):
        _from_debian("Java", "default-jdk-headless")


def _download(browser: str) -> bool:
    announce(f"Looking for Playwright's {browser}")
    libraries = ["--with-deps"] if _can_use_apt() else []
    command = (PYTHON, "-m", "playwright", "install", browser)
    return attempt(*command, timeout=600) and attempt(*command, *libraries)


def _can_use_apt() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0 and bool(shutil.which("apt-get"))


def _from_debian(what: str, *packages: str) -> None:
    if not (_can_use_apt() and _apt(*packages)):
        sys.exit(f"{what} is missing and could not be installed. On Debian: {' '.join(packages)}.")


def _apt(*packages: str) -> bool:
    announce(f"Installing Debian's {' '.join(packages)}")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    install = ("apt-get", "install", "-y", "-qq", *packages)
    return attempt("apt-get", "update", "-qq") and attempt(*install)
