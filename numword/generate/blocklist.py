"""Keeps blocked words off a board while it is lettered, one face at a time.

A tile counts as showing both of its faces, which covers every state that flips can reach. Sets of
cells are bit masks: this is where a build spends most of its time.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from numword.generate.layout import neighbours

_Places = dict[str, list[tuple[str, str, str]]]
"""By the letter beside a given one: a blocked word, and its letters on each side, outwards."""


class Letters:
    """Where each letter stands on a board."""

    def __init__(self, size: int, blocked: tuple[str, ...]) -> None:
        self._around = _around(size)
        self._places = _places(blocked)
        self._cells: dict[str, int] = defaultdict(int)

    def add(self, cell: int, letter: str) -> None:
        """Note a letter on either face of a cell."""
        self._cells[letter] |= 1 << cell

    def traces(self, cell: int, letter: str) -> Iterator[tuple[str, int]]:
        """The blocked words that this letter would complete, each with the cells of its chain."""
        around, cells = self._around[cell], self._cells
        for beside, places in self._places.get(letter, {}).items():
            if around & cells[beside]:
                for word, one_way, other_way in places:
                    if len(one_way) > 1 and not cells[one_way[1]]:
                        continue
                    if other_way and not around & cells[other_way[0]]:
                        continue
                    for half in self._chains(cell, one_way, 1 << cell):
                        for whole in self._chains(cell, other_way, half):
                            yield word, whole

    def _chains(self, cell: int, letters: str, used: int) -> list[int]:
        """The cells of each chain that goes on from `cell` with these letters."""
        chains = [(cell, used)]
        for letter in letters:
            longer = []
            for end, taken in chains:
                steps = self._around[end] & self._cells[letter] & ~taken
                while steps:
                    step = steps.bit_length() - 1
                    steps ^= 1 << step
                    longer.append((step, taken | 1 << step))
            if not longer:
                return []
            chains = longer
        return [taken for _, taken in chains]


@cache
def _around(size: int) -> list[int]:
    return [sum(1 << other for other in cells) for cells in neighbours(size)]


@cache
def _places(blocked: tuple[str, ...]) -> dict[str, _Places]:
    """For each letter, every place at which it stands in a blocked word."""
    places: dict[str, _Places] = {}
    for word in blocked:
        for index, letter in enumerate(word):
            longer, shorter = sorted((word[:index][::-1], word[index + 1 :]), key=len, reverse=True)
            places.setdefault(letter, {}).setdefault(longer[0], []).append((word, longer, shorter))
    return places
