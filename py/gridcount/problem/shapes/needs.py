"""What each part of a shape asks of the numbers before it."""

from collections.abc import Iterator

from .expressions import Expression, added, combined, span
from .model import Array, Condition, Edges, Line, Number, Parents, Part, Repeat, Text

_Need = tuple[Expression, Expression]
"""The first is at most the second."""


def needs_of(part: Part) -> Iterator[_Need]:
    """What must hold for the part to have any input, leaving aside the parts within it."""
    if isinstance(part, Condition):
        yield part.lesser, part.greater
    elif isinstance(part, Repeat):
        yield 0, part.turns
    elif isinstance(part, Line):
        yield from _needs_of_graph(part.graph) if part.graph else ()
        for item in part.items:
            if isinstance(item, Number | Array):
                yield item.low, item.high
            if isinstance(item, Array | Text):
                yield 0, item.length
            if isinstance(item, Array) and item.is_distinct:
                yield added(item.length, item.low, -1), item.high
            if isinstance(item, Parents):
                yield 1, item.nodes


def _needs_of_graph(graph: Edges) -> Iterator[_Need]:
    yield 1, graph.nodes
    if graph.is_tree:
        return
    has_tree = "connected" in graph.options or "rooted" in graph.options
    yield combined("-", graph.nodes, 1) if has_tree else 0, graph.edges
    if "multi" not in graph.options:
        yield graph.edges, _most_edges(graph)
    elif "loops" not in graph.options:
        # Any number of edges, unless there is only one node.
        yield graph.edges, combined("*", span(graph.edges)[1], combined("-", graph.nodes, 1))


def _most_edges(graph: Edges) -> Expression:
    """How many it can have, if no pair of nodes is joined twice."""
    nodes = graph.nodes
    is_ordered = "directed" in graph.options and "acyclic" not in graph.options
    pairs = combined("*", nodes, combined("-", nodes, 1))
    loops = nodes if "loops" in graph.options else 0
    return combined("+", combined("//", pairs, 1 if is_ordered else 2), loops)
