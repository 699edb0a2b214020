"""A shape -> an ordinary generator in Python, with only the helpers that it calls."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from keyword import iskeyword
from pathlib import Path

from ...core.messages import translate
from .expressions import Expression, as_python, combined
from .model import (
    Array,
    Choice,
    Edges,
    Line,
    Number,
    Parents,
    Repeat,
    Shape,
    Text,
    items_in,
    parts_in,
)
from .sizes import MOST_ITEMS, Sizes, require_room

STYLES = 6
"""At any size but the tiny one, this many seeds in a row give every style of input."""
_USED_IN_MAIN = ("main", "print", "range", "min", "max", "sorted", "map", "str", "random")
_FEW_FOR_A_SIDE = 5
_INDENT = "    "


def generator_for(shape: Shape, language: str = "en") -> str:
    """Its arguments are a seed, and a size: none, "max", or a percentage such as "25%"."""
    require_room(shape, 0)
    sizes = Sizes(shape)
    writer = _Writer(sizes)
    main = "\n".join(["def main():", *_indented(writer.block(shape))])
    head, helpers = _library()
    wanted = set(writer.called)
    for name in reversed(helpers):
        if name in wanted:
            wanted.update(re.findall(r"(?<![\w.])(\w+)\(", helpers[name]))
    used = [text for name, text in helpers.items() if name in wanted]
    library = "\n\n\n".join([head + _guard(sizes), *used])
    commented = re.sub(
        r"\$(\w+)", lambda key: translate(f"shape.comment.{key[1]}", language), library
    )
    return "\n\n\n".join([commented, main, "main()\n"])


@cache
def _library() -> tuple[str, dict[str, str]]:
    """What every generator starts with, and the helpers by name. Each calls only earlier ones.

    A `$name` stands for a comment in the catalogue.
    """
    text = Path(__file__).with_name("helpers.py.txt").read_text("ascii")
    head, *helpers = text.rstrip().split("\n\n\n")
    return head, {re.findall(r"\w+", helper)[1]: helper for helper in helpers}


def _guard(sizes: Sizes) -> str:
    most = sizes.most_percent()
    refusal = f'sys.exit("Past {most}%, an input may have over {MOST_ITEMS:,} numbers or letters.")'
    return f"\nif part > {most} / 100:\n{_INDENT}{refusal}" if most < 100 else ""


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (_INDENT + line for line in lines)


def _printing(items: Sequence[str]) -> str:
    """One string is printed twice as quickly as several."""
    if len(items) == 1 and items[0].startswith("*"):
        return f'print(" ".join(map(str, {items[0][1:]})))'
    if len(items) > 1 and all(map(str.isidentifier, items)):
        return 'print(f"{' + "} {".join(items) + '}")'
    return f"print({', '.join(items)})"


class _Writer:
    def __init__(self, sizes: Sizes) -> None:
        self._sizes = sizes
        self.called: set[str] = set()
        self._names: dict[object, str] = {}
        named = (item for item in items_in(sizes.shape) if not isinstance(item, str))
        self._theirs = {i.name.spelling if isinstance(i, Number) else i.name for i in named}
        repeats = (part for part in parts_in(sizes.shape) if isinstance(part, Repeat))
        self._theirs.update(repeat.counter.spelling for repeat in repeats if repeat.counter)

    def block(self, shape: Shape) -> Iterator[str]:
        for part in shape:
            if isinstance(part, Line):
                yield from self._line(part)
            elif isinstance(part, Repeat):
                yield from self._repeat(part)
            elif isinstance(part, Choice):
                kind = self._name(part.origin, "kind", is_ours=True)
                yield f"{kind} = random.randrange({len(part.body)})"
                for number, each in enumerate(part.body):
                    yield f"{'elif' if number else 'if'} {kind} == {number}:"
                    yield from _indented(self.block([each]))

    def _repeat(self, repeat: Repeat) -> Iterator[str]:
        before, after = [], []
        for each in repeat.sums:
            budget = self._name(each.origin, "budget", is_ours=True)
            least = self._sizes.bounds.low(each.room)
            yield f"{budget} = {self._call('Budget', each.limit, repeat.turns, least)}"
            before.append(f"{self._name(each.room, 'room', is_ours=True)} = {budget}.room()")
            after.append(f"{budget}.spend({self._python(each.term)})")
        if repeat.counter:
            end = self._python(combined("+", repeat.turns, 1))
            yield f"for {self._python(repeat.counter)} in range(1, {end}):"
        else:
            yield f"for _ in range({self._python(repeat.turns)}):"
        yield from _indented([*before, *self.block(repeat.body), *after])

    def _line(self, line: Line) -> Iterator[str]:
        draws, printed = [], []
        for at, item in enumerate(line.items):
            if isinstance(item, str):
                printed.append(repr(item))
            elif isinstance(item, Number):
                draws.append(f"{self._python(item.name)} = {self._number(item)}")
                printed += [self._python(item.name)] if item.is_shown else []
            else:
                name = self._name((line.origin, at), item.name or "row", is_ours=not item.name)
                draws.append(f"{name} = {self._sequence(item)}")
                printed.append(f"*{name}" if isinstance(item, Array | Parents) else name)
        if not line.graph:
            yield from (*draws, _printing(printed))
            return
        ends = [self._name(end, end, is_ours=True) for end in "uv"]
        loop = f"for {', '.join(ends)} in {self._graph(line.graph)}"
        if line.items:
            yield from (f"{loop}:", *_indented([*draws, _printing(ends + printed)]))
        else:
            u, v = ends
            yield f'print("".join([f"{{{u}}} {{{v}}}\\n" {loop}]), end="")'

    def _number(self, number: Number) -> str:
        name, sizes = number.name, self._sizes
        low, high = sizes.bounds.low(name), sizes.bounds.high(name)
        if name in sizes.cases:
            return self._call("cases", low, high, fewest=sizes.cases[name])
        if name not in sizes.counts:
            return self._call("start" if name in sizes.starts else "number", low, high)
        full: Expression | str = 0 if high == name.high else name.high
        if name in sizes.factors:
            full = self._call("side", sizes.factors[name])
        few = _FEW_FOR_A_SIDE if name in sizes.sides else 0
        return self._call("count", low, high, full=full, few=few)

    def _sequence(self, item: Array | Parents | Text) -> str:
        if isinstance(item, Parents):
            return self._call("parents", item.nodes, *([] if item.first else ["first=0"]))
        if isinstance(item, Text):
            return self._call("string", item.length, repr(item.alphabet))
        helper = "distinct" if item.is_distinct else "numbers"
        values = self._call(helper, item.length, item.low, item.high)
        return f"sorted({values})" if item.is_sorted else values

    def _graph(self, graph: Edges) -> str:
        first = [] if graph.first else ["first=0"]
        if graph.is_tree:
            rooted = ["rooted=True"] if "rooted" in graph.options else []
            return self._call("tree", graph.nodes, *first, *rooted)
        options = (f"{option}=True" for option in graph.options)
        return self._call("graph", graph.nodes, graph.edges, *first, *options)

    def _call(self, helper: str, *arguments: Expression | str, **optional: Expression | str) -> str:
        """An `optional` argument of 0 is left out."""
        self.called.add(helper)
        named = [f"{key}={self._python(value)}" for key, value in optional.items() if value]
        return f"{helper}({', '.join([*map(self._python, arguments), *named])})"

    def _python(self, expression: Expression | str) -> str:
        if isinstance(expression, str):
            return expression
        return as_python(expression, lambda name: self._name(name, name.spelling))

    def _name(self, key: object, wanted: str, is_ours: bool = False) -> str:
        """The visitor's names are kept, unless Python or a helper has them. Ours give way."""
        if key not in self._names:
            name = f"length_of_{wanted[1:-1]}" if wanted[0] == "|" else wanted
            reserved = {*_USED_IN_MAIN, *_library()[1]}
            if is_ours or name != wanted or name in reserved or iskeyword(name):
                taken = {*reserved, *self._theirs, *self._names.values()}
                while name in taken or iskeyword(name):
                    name += "_"
            self._names[key] = name
        return self._names[key]
