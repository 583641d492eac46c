"""Keeps blocked words off a board while it is lettered, one face at a time.

A tile counts as showing both of its faces, which covers every state that flips can reach. Sets of
cells are bit masks: this is where a build spends most of its time.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from numword.generate.layout import cells_in, neighbour_masks

_EVERYWHERE = -1
_NO_LETTER = ""


_Place = tuple[str, str, str, str, str]
"""A letter's place in a blocked word, whose two sides are spelt outwards from it: the second letter
of the long side, the first and second of the short side, and both sides whole."""


class Letters:
    """Where each letter stands on a board."""

    def __init__(self, size: int, blocked: tuple[str, ...]) -> None:
        self._around = neighbour_masks(size)
        self._places = _places(blocked)
        self._cells = defaultdict(int, {_NO_LETTER: _EVERYWHERE})
        self._beside = self._cells.copy()
        """For each letter, the cells that touch it."""

    def add(self, cell: int, letter: str) -> None:
        """Note a letter on either face of a cell."""
        self._cells[letter] |= 1 << cell
        self._beside[letter] |= self._around[cell]

    def erase(self, cells: int, letters: str) -> None:
        """Take letters off some cells. What is left in `_beside` only costs a vain search."""
        for letter in letters:
            self._cells[letter] &= ~cells

    def traces(self, words: Iterable[str]) -> Iterator[tuple[str, int]]:
        """Each chain that spells one of these words, as the word and its cells."""
        cells, beside = self._cells, self._beside
        for word in words:
            reach = _EVERYWHERE
            for letter in word:
                if not reach & cells[letter]:
                    break
                reach = beside[letter]
            else:  # each letter touches the next somewhere, so a search is worth its cost
                for cell in cells_in(cells[word[0]]):
                    for taken in self._chains(cell, word[1:], 1 << cell):
                        yield word, taken

    def would_spell(self, cell: int, letter: str) -> bool:
        """Whether this letter, on this cell, would complete a blocked word."""
        around, cells, beside = self._around[cell], self._cells, self._beside
        for long_first, places in self._places.get(letter, ()):
            if not (steps := around & cells[long_first]):
                continue
            for long_second, short_first, short_second, long_side, short_side in places:
                # Two steps each way rule out most words, at a fraction of a search's cost.
                if steps & beside[long_second] and (
                    around & cells[short_first] & beside[short_second]
                ):
                    for half in self._chains(cell, long_side, 1 << cell):
                        if not short_side or self._chains(cell, short_side, half):
                            return True
        return False

    def _chains(self, cell: int, letters: str, used: int) -> list[int]:
        """The cells of each chain that goes on from `cell` with these letters."""
        around, cells = self._around, self._cells
        found, rest = [], letters[1:]
        for step in cells_in(around[cell] & cells[letters[0]] & ~used):
            if not rest:
                found.append(used | 1 << step)
            elif around[step] & cells[rest[0]] & ~used:
                found += self._chains(step, rest, used | 1 << step)
        return found


@lru_cache(maxsize=4)
def _places(blocked: tuple[str, ...]) -> dict[str, list[tuple[str, list[_Place]]]]:
    """For each letter, its places in blocked words, by the first letter on their longer side."""
    places: dict[str, dict[str, list[_Place]]] = {}
    for word in blocked:
        for index, letter in enumerate(word):
            short, long = sorted((word[:index][::-1], word[index + 1 :]), key=len)
            place = (long[1:2], short[:1], short[1:2], long, short)
            places.setdefault(letter, {}).setdefault(long[:1], []).append(place)
    return {letter: list(by_first.items()) for letter, by_first in places.items()}
