"""What can only be told from all of a graph's edges."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter


def reached(first: int, edges: Iterable[tuple[int, int]]) -> int:
    """How many nodes these edges lead to from the first, with itself."""
    onward: dict[int, list[int]] = {}
    for u, v in edges:
        onward.setdefault(u, []).append(v)
    seen, waiting = {first}, [first]
    while waiting:
        new = set(onward.get(waiting.pop(), ())) - seen
        seen |= new
        waiting += new
    return len(seen)


def has_cycle(edges: Iterable[tuple[int, int]]) -> bool:
    """Each edge leads from its first node to its second."""
    order: TopologicalSorter[int] = TopologicalSorter()
    for u, v in edges:
        order.add(v, u)
    try:
        order.prepare()
    except CycleError:
        return True
    return False
