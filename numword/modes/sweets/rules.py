"""Sweets: long lines leave striped sweets and colour bombs, and cascades multiply the points."""

from itertools import compress, count

from numword.engines.match3.board import Board, Swap
from numword.engines.match3.engine import Clearing, Rules
from numword.engines.match3.pieces import (
    COLOUR_BOMB,
    COLUMN_STRIPES,
    EMPTY,
    HOLE,
    KIND,
    MARK,
    ROW_STRIPES,
    has_kind,
)

# Points by the length of a line. A longer line counts as one of five.
_LINE_POINTS = {3: 30, 4: 60, 5: 100}
_BLASTED_POINTS = 10
_MAX_MULTIPLIER = 5
_STRIPES = (ROW_STRIPES, COLUMN_STRIPES)
_SPECIAL = bytes(piece == COLOUR_BOMB or piece & MARK in _STRIPES for piece in range(256))


def _clear(board: Board, swap: Swap | None, wave: int) -> Clearing | None:
    lines = board.lines()
    combined = _combination(board, swap) if swap else set()
    if not lines and not combined:
        return None
    lined: set[int] = set()
    points = 0
    for line in lines:
        lined.update(line)
        points += _LINE_POINTS[min(len(line), 5)]
    # Two stripes swapped make a cross in place of their own row and column.
    spent = swap if swap and combined and _both_striped(board, swap) else ()
    cleared = _with_blasts(board, lined | combined, spent)
    points += _BLASTED_POINTS * (len(cleared) - len(lined))
    changes = dict.fromkeys(cleared, EMPTY) | _rewards(board, lines, swap or ())
    return Clearing(points * min(wave, _MAX_MULTIPLIER), 0, changes)


def _both_striped(board: Board, swap: Swap) -> bool:
    return board.cells[swap[0]] & MARK in _STRIPES and board.cells[swap[1]] & MARK in _STRIPES


def _combination(board: Board, swap: Swap) -> set[int]:
    """What the two swapped sweets clear between them, line or no line."""
    cells = board.cells
    first, second = cells[swap[0]], cells[swap[1]]
    if first == second == COLOUR_BOMB:
        return {cell for cell, piece in enumerate(cells) if piece != HOLE}
    if COLOUR_BOMB in (first, second):
        kind = (second if first == COLOUR_BOMB else first) & KIND
        return {*swap, *(cell for cell, piece in enumerate(cells) if piece & KIND == kind)}
    if _both_striped(board, swap):
        cross = (*board.row(swap[1]), *board.column(swap[1]))
        return {cell for cell in cross if has_kind(cells[cell])}
    return set()


def _with_blasts(board: Board, hit: set[int], spent: tuple[int, ...]) -> set[int]:
    """Add what striped sweets clear, and so on in a chain. A blast spares a colour bomb."""
    cleared = set(hit)
    waiting = list(hit)
    while waiting:
        cell = waiting.pop()
        mark = board.cells[cell] & MARK
        if mark in _STRIPES and cell not in spent:
            track = board.row(cell) if mark == ROW_STRIPES else board.column(cell)
            caught = [at for at in track if at not in cleared and has_kind(board.cells[at])]
            cleared.update(caught)
            waiting += caught
    return cleared


def _rewards(board: Board, lines: list[range], swapped: tuple[int, ...]) -> dict[int, int]:
    """The sweet that each long line leaves: where it was swapped, or else near its middle."""
    rewards: dict[int, int] = {}
    for line in lines:
        if len(line) == 3:
            continue
        stripes = ROW_STRIPES if line.step == 1 else COLUMN_STRIPES
        sweet = board.cells[line[0]] & KIND | stripes if len(line) == 4 else COLOUR_BOMB
        for cell in (*swapped, line[len(line) // 2], *line):
            if cell in line and cell not in rewards:
                rewards[cell] = sweet
                break
    return rewards


def _swaps(board: Board) -> list[Swap]:
    swaps = board.lining_swaps()
    special = list(compress(count(), board.cells.translate(_SPECIAL)))
    for cell in special:
        is_bomb = board.cells[cell] == COLOUR_BOMB
        for other in board.neighbours(cell) if is_bomb or special[1:] else ():
            swap = (min(cell, other), max(cell, other))
            combines = is_bomb or _both_striped(board, swap)
            if combines and board.can_swap(swap) and swap not in swaps:
                swaps.append(swap)
    return swaps


SWEET_RULES = Rules(clear=_clear, swaps=_swaps, miss_costs_a_move=False)
