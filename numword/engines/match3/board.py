"""A board's geometry: its lines, the swaps that would make one, and the way its pieces fall.

Lines and swaps are found for the whole board at once. The board is read as one integer with a
byte for each cell and a bit in that byte for each kind, so shifting it by a cell and ANDing
compares every piece with its neighbour.
"""

from collections.abc import Iterator
from functools import cache

from numword.engines.match3.pieces import HOLE, KIND, has_kind, is_loose

Swap = tuple[int, int]

_KIND_BIT = bytes(1 << (piece & KIND) if has_kind(piece) else 0 for piece in range(256))
_LOOSE = bytes(0xFF if is_loose(piece) else 0 for piece in range(256))


class Board:
    """A square of cells, numbered row by row. Holes in it make the other shapes."""

    __slots__ = ("cells", "size")

    def __init__(self, size: int, cells: bytearray) -> None:
        self.size = size
        self.cells = cells

    def row(self, cell: int) -> range:
        """The cells of the row that `cell` is in."""
        first = cell - cell % self.size
        return range(first, first + self.size)

    def column(self, cell: int) -> range:
        """The cells of the column that `cell` is in."""
        return range(cell % self.size, len(self.cells), self.size)

    def neighbours(self, cell: int) -> list[int]:
        """The cells that share a side with `cell`."""
        across = [other for other in (cell - 1, cell + 1) if other in self.row(cell)]
        down = [
            other for other in (cell - self.size, cell + self.size) if other in self.column(cell)
        ]
        return across + down

    def can_swap(self, swap: Swap) -> bool:
        """Whether the cells are side by side and both hold a piece that can be moved."""
        first, second = swap
        return (
            0 <= first < len(self.cells)
            and second in self.neighbours(first)
            and is_loose(self.cells[first])
            and is_loose(self.cells[second])
        )

    def exchange(self, swap: Swap) -> None:
        """Exchange two pieces, whether or not that is a legal move."""
        first, second = swap
        self.cells[first], self.cells[second] = self.cells[second], self.cells[first]

    def lines(self) -> list[range]:
        """Every run of three or more of a kind: those in rows, then those in columns."""
        size = self.size
        kinds = int.from_bytes(self.cells.translate(_KIND_BIT), "little")
        across = kinds & kinds >> 8 & kinds >> 16 & _columns(size, 0, size - 2)
        down = kinds & kinds >> 8 * size & kinds >> 16 * size
        return (_runs(across, 1) if across else []) + (_runs(down, size) if down else [])

    def lining_swaps(self) -> list[Swap]:
        """Every swap that makes a line, on a board that has none. The lower cell comes first."""
        size, row = self.size, 8 * self.size
        kinds = int.from_bytes(self.cells.translate(_KIND_BIT), "little")
        loose = int.from_bytes(self.cells.translate(_LOOSE), "little")
        has_left, has_right = _columns(size, 1, size), _columns(size, 0, size - 1)

        # Each of these holds, in a cell's byte, the kind of its neighbour on that side.
        left, right = kinds << 8 & has_left, kinds >> 8 & has_right
        above, below = kinds << row, kinds >> row
        # And these, the kind that would complete a line there.
        two_left, two_right = left & left << 8 & has_left, right & right >> 8 & has_right
        two_above, two_below = above & above << row, below & below >> row
        in_row = two_left | two_right | left & right
        in_column = two_above | two_below | above & below

        across = right & (two_left | in_column) | (left & (two_right | in_column)) >> 8
        down = below & (two_above | in_row) | (above & (two_below | in_row)) >> row
        return [(cell, cell + 1) for cell in _cells(across & loose & loose >> 8)] + [
            (cell, cell + size) for cell in _cells(down & loose & loose >> row)
        ]

    def lanes(self, angle: int) -> list[list[int]]:
        """The tracks that pieces fall along, each from its lowest cell up, without the holes.

        `angle` is how far the board is turned clockwise, in degrees. Pieces fall along the
        grid direction nearest the screen's down: down, right, up or left.
        """
        quarter = (angle + 45) // 90 % 4
        size = self.size
        tracks = [self.row(at * size) if quarter % 2 else self.column(at) for at in range(size)]
        order = -1 if quarter < 2 else 1
        return [[cell for cell in track[::order] if self.cells[cell] != HOLE] for track in tracks]


@cache
def _columns(size: int, start: int, stop: int) -> int:
    """A mask of the columns from `start` up to `stop`: it keeps a shift from changing rows."""
    row = bytes(0xFF if start <= column < stop else 0 for column in range(size))
    return int.from_bytes(row * size, "little")


def _cells(mask: int) -> Iterator[int]:
    """The cells whose bytes are not zero, in order."""
    while mask:
        cell = (mask & -mask).bit_length() - 1 >> 3
        yield cell
        mask &= -256 << 8 * cell


def _runs(triples: int, step: int) -> list[range]:
    """Join overlapping triples, each marked at its first cell, into whole lines."""
    runs = []
    while triples:
        bit = triples & -triples
        first = bit.bit_length() - 1 >> 3
        length = 2
        while triples & bit:
            triples ^= bit
            bit <<= 8 * step
            length += 1
        runs.append(range(first, first + length * step, step))
    return runs
