"""Gem Swap: lines win points and seconds, ice takes two hits, and poison costs both."""

from numword.engines.match3.board import Board, Swap
from numword.engines.match3.engine import Clearing, Rules
from numword.engines.match3.pieces import CRACKED, EMPTY, ICED, KIND, MARK, POISON

# Points and seconds by the length of a line. A longer line counts as one of five.
_LINE_WINS = {3: (10, 1), 4: (20, 2), 5: (50, 5)}
_POISON_POINTS = 20
_POISON_SECONDS = 3


def _clear(board: Board, _swap: Swap | None, _wave: int) -> Clearing | None:
    points = seconds = 0
    changes: dict[int, int] = {}
    for line in board.lines():
        line_points, line_seconds = _LINE_WINS[min(len(line), 5)]
        points += line_points
        seconds += line_seconds
        for cell in line:
            changes[cell] = EMPTY
    for cell in changes:
        piece = board.cells[cell]
        mark = piece & MARK
        if mark == ICED:
            changes[cell] = piece & KIND | CRACKED
        elif mark == CRACKED:
            changes[cell] = piece & KIND
        elif mark == POISON:
            points -= _POISON_POINTS
            seconds -= _POISON_SECONDS
    return Clearing(points, seconds, changes) if changes else None


GEM_RULES = Rules(clear=_clear, swaps=Board.lining_swaps, miss_costs_a_move=True)
