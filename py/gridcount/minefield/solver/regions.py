"""Undecided cells -> groups and regions."""

from typing import NamedTuple

from .deduction import Deduction


class Group(NamedTuple):
    """Cells that touch the same clues. Only how many of them are mines matters."""

    cells: list[int]
    clues: tuple[int, ...]


class Region(NamedTuple):
    """Linked groups, and by clue the mines needed and the number of cells touched."""

    groups: list[Group]
    needs: dict[int, int]
    sizes: dict[int, int]


def split(deduction: Deduction) -> list[Region]:
    """The regions, smallest first, so that a small impossible one is met before a hard one."""
    cells_by_clues: dict[tuple[int, ...], list[int]] = {}
    for cell, clues in deduction.clues_at.items():
        cells_by_clues.setdefault(tuple(clues), []).append(cell)
    groups_at: dict[int, list[Group]] = {}
    for touched, cells in cells_by_clues.items():
        group = Group(cells, touched)
        for clue in touched:
            groups_at.setdefault(clue, []).append(group)

    regions = []
    reached: set[int] = set()
    for start in groups_at:
        if start in reached:
            continue
        reached.add(start)
        queue = [start]
        groups = {}
        for clue in queue:
            for group in groups_at[clue]:
                if group.clues not in groups:
                    groups[group.clues] = group
                    queue += [other for other in group.clues if other not in reached]
                    reached.update(group.clues)
        needs = {clue: deduction.needs[clue] for clue in queue}
        sizes = {clue: len(deduction.cells[clue]) for clue in queue}
        regions.append(Region(list(groups.values()), needs, sizes))
    return sorted(regions, key=lambda region: len(region.groups))
