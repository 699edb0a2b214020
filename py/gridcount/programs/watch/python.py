"""Watching a program in Python, whose integers are exact until they meet a float."""

import ast
import math
import warnings
from pathlib import Path

from ..python.syntax import compiled
from ..results import CompileError
from ..source import Source

_OPERATORS: dict[type[ast.operator], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
}
_MAY_GIVE_REALS = {*dir(math), "float", "complex", "sum", "reduce", "eval", "truediv", "mean"}
_SOURCES_OF_REALS = {"float", "complex", "pow", "eval", "truediv"}
_MODULES_OF_REALS = {"math", "cmath", "statistics", "decimal"}
# Their integers have a fixed width, and wrap where nothing can see it.
_UNWATCHABLE = {"numpy", "scipy", "numba", "ctypes"}


def needs_watching(source: Source) -> bool:
    """Can it come by any number but an exact one? A source that does not parse cannot."""
    tree = _parsed(source)
    return tree is not None and any(map(_brings_reals, ast.walk(tree)))


def watched(source: Source) -> Source | None:
    """The program with its checks, or None if they would not see all of its arithmetic."""
    tree = _parsed(source)
    if tree is None or any(_imported(node) & _UNWATCHABLE for node in ast.walk(tree)):
        return None
    try:
        text = ast.unparse(ast.fix_missing_locations(_Watcher().visit(tree)))
    except (RecursionError, ValueError):
        return None
    prelude = Path(__file__).with_name("prelude.py.txt").read_text("ascii")
    return source._replace(text=text, prelude=prelude)


def _parsed(source: Source) -> ast.Module | None:
    if isinstance(compiled(source.text), CompileError):
        return None
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source.text)


def _imported(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Import):
        return {each.name.partition(".")[0] for each in node.names}
    return {(node.module or "").partition(".")[0]} if isinstance(node, ast.ImportFrom) else set()


def _name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _brings_reals(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return isinstance(node.value, float | complex)
    if isinstance(node, ast.BinOp | ast.AugAssign):
        # A negative power is a float.
        power = node.right if isinstance(node, ast.BinOp) else node.value
        is_plain = isinstance(power, ast.Constant)
        return isinstance(node.op, ast.Div) or (isinstance(node.op, ast.Pow) and not is_plain)
    modules = _imported(node) & (_MODULES_OF_REALS | _UNWATCHABLE)
    return bool(modules) or _name_of(node) in _SOURCES_OF_REALS


def _call(function: str, *arguments: ast.expr, line: int) -> ast.Call:
    return ast.Call(ast.Name(f"_gridcount_{function}"), [*arguments, ast.Constant(line)], [])


class _Watcher(ast.NodeTransformer):
    """Sends arithmetic through the functions of prelude.py.txt."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        name = _OPERATORS.get(type(node.op))
        # `1e18 + 7` is a way to write infinity, and no result.
        is_constant = isinstance(node.left, ast.Constant) and isinstance(node.right, ast.Constant)
        if not name or (is_constant and name in ("add", "sub")):
            return node
        return _call("operate", ast.Constant(name), node.left, node.right, line=node.lineno)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        is_watched = _name_of(node.func) in _MAY_GIVE_REALS
        return _call("exact", node, line=node.lineno) if is_watched else node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        name, target = _OPERATORS.get(type(node.op)), node.target
        if not name or any(isinstance(part, ast.Slice) for part in ast.walk(target)):
            return [node]
        steps: list[ast.stmt] = []

        def once(part: ast.expr, variable: str) -> ast.Name:
            """The target is written out twice, but its parts must be worked out once."""
            steps.append(ast.Assign([ast.Name(variable)], part))
            return ast.Name(variable)

        if not isinstance(target, ast.Name):
            target.value = once(target.value, "_gridcount_owner")
        if isinstance(target, ast.Subscript):
            target.slice = once(target.slice, "_gridcount_key")
        result = _call("operate", ast.Constant(f"i{name}"), target, node.value, line=node.lineno)
        return [*steps, ast.Assign([target], result)]
