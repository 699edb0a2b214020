"""Where things are, and how a step runs a command."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "site"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# With the date, its zone and the hash seed fixed, two builds of one commit are byte-identical.
_ENVIRONMENT = {
    "SOURCE_DATE_EPOCH": "1700000000",
    "TZ": "UTC",
    "PYTHONHASHSEED": "0",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
}


def announce(step: str) -> None:
    """Show progress."""
    print(f"==> {step}", flush=True)


def need(program: str, what: str) -> str:
    """The path of a program that the machine must already have."""
    return shutil.which(program) or sys.exit(f"{program} was not found on PATH. Install {what}.")


def attempt(*command: str | Path, cwd: Path = ROOT, timeout: float | None = None) -> bool:
    """Run a command, and say whether it succeeded."""
    try:
        done = subprocess.run(command, cwd=cwd, env=os.environ | _ENVIRONMENT, timeout=timeout)
    except subprocess.TimeoutExpired:
        return False
    return done.returncode == 0


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command, and stop everything if it fails."""
    if not attempt(*command, cwd=cwd):
        sys.exit(f"This failed: {' '.join(map(str, command))}")
