"""Lays witnesses on an empty board so that no two share a cell."""

from collections.abc import Iterator, Sequence
from functools import cache

from numword.generate.plan import Layout
from numword.pack import Path
from numword.rng import Rng

_WALKS = 8
"""Walks tried for one witness before the whole layout is given up."""


@cache
def neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the up to eight cells around it."""
    return tuple(
        tuple(
            r * size + c
            for r in range(max(row - 1, 0), min(row + 2, size))
            for c in range(max(column - 1, 0), min(column + 2, size))
            if (r, c) != (row, column)
        )
        for row in range(size)
        for column in range(size)
    )


def layouts(size: int, lengths: Sequence[int], bend: int, rng: Rng, tries: int) -> Iterator[Layout]:
    """Random layouts: one for each try that does not box itself in."""
    longest_first = sorted(range(len(lengths)), key=lambda index: -lengths[index])
    for _ in range(tries):
        free = list(range(size * size))
        paths: dict[int, Path] = {}
        for index in longest_first:
            walks = (_walk(size, lengths[index], free, bend, rng) for _ in range(_WALKS))
            if not (path := next(filter(None, walks), None)):
                break
            paths[index] = path
            free = [cell for cell in free if cell not in path]
        else:
            yield tuple(paths[index] for index in range(len(lengths)))


def _walk(size: int, length: int, free: list[int], bend: int, rng: Rng) -> Path | None:
    around = neighbours(size)
    path = [rng.choice(free)]
    open_cells = set(free)
    while len(path) < length:
        open_cells.remove(path[-1])
        steps = [cell for cell in around[path[-1]] if cell in open_cells]
        if not steps:
            return None
        ahead = 2 * path[-1] - path[-2] if len(path) > 1 else None
        turns = [cell for cell in steps if cell != ahead]
        if ahead in steps and not rng.chance(bend):
            turns = []
        path.append(rng.choice(turns or [cell for cell in steps if cell == ahead]))
    return tuple(path)
