"""What Windows and macOS need, as far as it can be tried on Linux."""

import os
import re
import struct
import subprocess
import sys

import pytest

from gridcount.hosts.native import posix
from gridcount.hosts.native.compiler import Compiler, link_flags
from gridcount.hosts.native.endings import ending
from gridcount.programs.source import prepared
from support.calls import cli
from support.cpp_programs import CASES, with_everything
from support.visitor import eventually


@pytest.mark.full
def test_a_windows_program_has_its_stack_and_needs_no_library_of_the_compilers(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("CXX", "x86_64-w64-mingw32-g++")
    source = tmp_path / "solution.cpp"
    source.write_text(prepared(CASES["much at once"].source).text)
    compiler = Compiler(source, "cpp", tmp_path, 256)
    program = compiler.build("a", ["-std=gnu++14", *compiler.checks]).read_bytes()
    [header] = struct.unpack_from("<I", program, 0x3C)
    assert struct.unpack_from("<Q", program, header + 24 + 72) == (256 << 20,)
    libraries = {name.lower() for name in re.findall(rb"\0([\w+-]+\.dll)\0", program)}
    assert b"kernel32.dll" in libraries and b"libstdc++-6.dll" not in libraries


@pytest.mark.full
@pytest.mark.parametrize("name", ["much at once", "C++17", "__gcd and __lg", "a rare header"])
def test_clang_with_libcxx_gets_the_header_that_it_lacks(tmp_path, name):
    (tmp_path / "a.cpp").write_text(CASES[name].source)
    done = cli("check", "fill", tmp_path / "a.cpp", CXX="clang++ -stdlib=libc++")
    assert done.stdout.startswith("Accepted")


def test_macos_gets_its_stack_when_linking():
    apple = "Apple clang version 17.0.0\nTarget: arm64-apple-darwin24.1.0"
    assert link_flags(apple, 256) == ["-Wl,-stack_size,0x10000000"]
    assert link_flags(apple, 4096) == ["-Wl,-stack_size,0x20000000"]
    assert "stack" not in "".join(link_flags("Target: x86_64-linux-gnu", 256))


def test_dev_cpps_compiler_is_found_under_a_path_with_spaces(tmp_path):
    folder = tmp_path / "Program Files (x86)" / "Dev-Cpp" / "MinGW64" / "bin"
    folder.mkdir(parents=True)
    (folder / "g++").write_text(f'#!/bin/sh\nPATH="{os.environ["PATH"]}" exec c++ "$@"\n')
    (folder / "g++").chmod(0o755)
    (tmp_path / "a.cpp").write_text(with_everything().replace("<bits/stdc++.h>", "<cstdio>"))
    environment = {"PATH": str(tmp_path), "CXX": "", "ProgramFiles(x86)": str(folder.parents[2])}
    assert cli("check", "fill", tmp_path / "a.cpp", **environment).returncode == 0


def test_crashes_are_named():
    assert ending(0xC00000FD) == "0xC00000FD: stack overflow"
    assert ending(-11).startswith("SIGSEGV") and ending(3) == "exit status 3"


def test_without_proc_a_running_programs_time_and_memory_come_from_ps():
    loop = "held = b'x' * 2**26\nwhile True: pass"
    process = subprocess.Popen([sys.executable, "-c", loop], start_new_session=True)
    try:
        used = eventually(lambda: posix.listed_by_ps(process.pid), lambda used: used.seconds)
    finally:
        posix.end_group(process)
    assert 64 <= used.megabytes < 128
