"""Writes site/src/api/: the arguments and the reply of every view, as TypeScript.

A shape is declared once, in Python. So a key that is renamed on one side fails a type check.
"""

import inspect
import json
import shutil
from collections import defaultdict
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from gridcount import registry
from gridcount.core.attachments import Attachment
from gridcount.core.puzzle import View
from gridcount.core.steps import Step
from gridcount.programs.asks import Work
from gridcount.site_data import SiteData

from .shell import SITE

FOLDER = SITE / "src" / "api"

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_PLAIN |= {bytes: "Uint8Array<ArrayBuffer>", Attachment: "Blob"}
_SETTINGS = "settings?: Record<string, string>"


class Declarations:
    """The named types met so far, by the package of gridcount that declares them."""

    def __init__(self) -> None:
        self.packages: dict[str, dict[str, str]] = defaultdict(dict)
        self._classes: dict[str, type] = {}

    def type_of(self, kind: Any) -> str:
        """The TypeScript for what `json.dumps` makes of a value of this type."""
        origin, parts = get_origin(kind), get_args(kind)
        if kind in _PLAIN or kind is Any:
            return _PLAIN.get(kind, "unknown")
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, parts))
        if origin is list:
            return f"Array<{self.type_of(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if origin is dict:
            return f"Record<string, {self.type_of(parts[1])}>"
        if is_typeddict(kind) or hasattr(kind, "_fields"):
            return self._declare(kind)
        raise TypeError(f"{kind!r} cannot be sent to the page")

    def signature(self, view: View) -> str:
        """A view's arguments and reply. That of a job is how far it has got."""
        hints = get_type_hints(view)
        reply = hints["return"]
        reply = get_args(reply)[0] if get_origin(reply) is Work else reply
        args = [
            _SETTINGS
            if name == "settings"
            else f"{name}{'?' * (each.default is not each.empty)}: "
            + ("PuzzleId" if name == "puzzle" else self.type_of(hints[name]))
            for name, each in inspect.signature(view).parameters.items()
        ]
        return f"{{ args: {{ {'; '.join(args)} }}; reply: {self.type_of(reply)} }}"

    def _declare(self, kind: Any) -> str:
        package = kind.__module__.split(".")[1]
        reference = f'import("./{package}").{kind.__name__}'
        if self._classes.setdefault(reference, kind) is not kind:
            raise TypeError(f"{package} has two types called {kind.__name__}")
        fields = {name: self.type_of(hint) for name, hint in get_type_hints(kind).items()}
        if is_typeddict(kind):
            optional = vars(kind)["__optional_keys__"]
            lines = (f"  {name}{'?' * (name in optional)}: {ts};\n" for name, ts in fields.items())
            body = f"{{\n{''.join(lines)}}}"
        else:
            body = f"[{', '.join(f'{name}: {ts}' for name, ts in fields.items())}]"
        self.packages[package][kind.__name__] = body
        return reference


def every_view() -> dict[str, View]:
    """By the name that the page uses: "solve" for a shared one, "mines/hint" for a puzzle's."""
    views = {name: registry.view(name, None) for name in registry.SHARED_VIEWS}
    for puzzle in map(registry.puzzle, registry.IDS):
        views |= {f"{puzzle.id}/{name}": view for name, view in puzzle.views.items()}
    return views


def main() -> None:
    declared = Declarations()
    # The page names these too, though no view returns them as they are.
    for kind in (SiteData, Step):
        declared.type_of(kind)
    views = "".join(f'  "{n}": {declared.signature(v)};\n' for n, v in every_view().items())
    ids = " | ".join(map(json.dumps, registry.IDS))
    signatures = {name: declared.signature(registry.view(name, None)) for name in registry.JOBS}
    jobs = "".join(f'  "{name}": {signature};\n' for name, signature in signatures.items())
    declared.packages["views"] = {
        "PuzzleId": ids,
        "Views": f"{{\n{views}}}",
        "Jobs": f"{{\n{jobs}}}",
    }
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for package, types in declared.packages.items():
        lines = [f"export type {name} = {body};\n" for name, body in types.items()]
        heading = "// Generated from the Python types by py/tooling/page_types.py.\n"
        (FOLDER / f"{package}.ts").write_text("\n".join([heading, *lines]), encoding="utf-8")


if __name__ == "__main__":
    main()
