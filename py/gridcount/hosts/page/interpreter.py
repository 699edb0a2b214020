"""Making Pyodide fit for contest code, and putting it back as it was after each test."""

import atexit
import decimal
import functools
import gc
import importlib
import os
import random
import re
import sys
import threading
from contextlib import suppress
from types import ModuleType

from .unwinding import keep_tracebacks_short

_IMPORT = re.compile(r"\bfrom +([\w.]+) +import|\bimport +([\w., ]+)")


thread_errors: list[Exception] = []
"""Those that have ended a thread. The sandbox takes them."""


class ProcessExit(SystemExit):
    """From os._exit, which ends every thread, where sys.exit ends only its own."""


def _end_process(status: int) -> None:
    raise ProcessExit(status)


def _run_at_once(thread: threading.Thread) -> None:
    try:
        thread.run()
    except ProcessExit:
        raise
    except SystemExit:
        pass
    except Exception as error:
        thread_errors.append(error)


def adapt_to_contest_code() -> None:
    """Stand in for what the browser lacks. Only for a throwaway interpreter."""
    keep_tracebacks_short()
    # The C version of lru_cache overflows the browser's stack a few hundred calls deep.
    vars(sys.modules["_functools"]).pop("_lru_cache_wrapper", None)
    importlib.reload(functools)

    # Contest code starts a thread or raises a limit only to get a deeper stack.
    stand_ins: list[tuple[object, str, object]] = [
        (threading.Thread, "start", _run_at_once),
        (threading.Thread, "join", lambda _thread, timeout=None: None),
        (threading, "stack_size", lambda _size=0: 0),
        (os, "_exit", _end_process),
    ]
    for owner, name, stand_in in stand_ins:
        setattr(owner, name, stand_in)
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        RLIM_INFINITY=-1,
        getrlimit=lambda _which: (-1, -1),
        setrlimit=lambda _which, _limits: None,
    )
    # The program's exit handlers run after each test, and ours must not run with them.
    atexit._clear()


class Snapshot:
    """The modules and settings as they are once the program's imports have been loaded."""

    def __init__(self, source: str) -> None:
        # A module that arrived later would be dropped, and compiled anew, for every test.
        for package, modules in _IMPORT.findall(source):
            for name in (package or modules).split(","):
                with suppress(Exception):
                    importlib.import_module(name.split()[0])
        self._modules = dict(sys.modules)
        self._namespaces = [
            (vars(module), dict(vars(module)))
            for module in self._modules.values()
            if type(module) is ModuleType
        ]
        self._path = list(sys.path)
        self._environment = dict(os.environ)
        self._folder = os.getcwd()  # noqa: PTH109
        self._recursion = sys.getrecursionlimit()
        self._digits = sys.get_int_max_str_digits()
        # From here on a collection looks only at what the program made, which keeps it quick.
        gc.freeze()

    def restore(self) -> None:
        """Undo what a program did to them."""
        for namespace, saved in self._namespaces:
            namespace.update(saved)
            if len(namespace) != len(saved):
                for name in namespace.keys() - saved.keys():
                    del namespace[name]
        for name in sys.modules.keys() - self._modules.keys():
            del sys.modules[name]
        sys.modules.update(self._modules)
        sys.path[:] = self._path
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
        os.chdir(self._folder)
        sys.settrace(None)
        sys.setrecursionlimit(self._recursion)
        sys.set_int_max_str_digits(self._digits)
        gc.enable()
        decimal.setcontext(decimal.Context())
        random.seed()
