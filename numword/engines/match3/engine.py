"""One game in play: a swap, its cascade, the reshuffle and the turn that follow it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from numword.engines.match3.board import Board, Swap
from numword.engines.match3.chance import Chance
from numword.engines.match3.pieces import EMPTY, HOLE, ICED, KIND, POISON, has_kind
from numword.engines.match3.stage import HOLE_SIGN, Match3Stage

SECONDS_A_SWAP = 3

_TURN_STREAM = 0x7475726E
_TURNS = (-120, -100, -70, -50, -30, 30, 50, 70, 100, 120)
_SHUFFLES_BEFORE_A_NEW_DEAL = 20


class Clearing(NamedTuple):
    """What one wave of a cascade wins, and what each cell that it touches holds afterwards."""

    points: int
    seconds: int
    changes: dict[int, int]


@dataclass(frozen=True, eq=False)
class Rules:
    """All that tells one match-3 game from another."""

    # (board, the swap just made or None, wave from 1) -> None if the board is at rest.
    clear: Callable[[Board, Swap | None, int], Clearing | None]
    # The swaps that clear something, on a board at rest.
    swaps: Callable[[Board], list[Swap]]
    miss_costs_a_move: bool

    def preview(self, board: Board, swap: Swap) -> Clearing | None:
        """The first wave that a swap would clear. It draws nothing and changes nothing."""
        board.exchange(swap)
        clearing = self.clear(board, swap, 1)
        board.exchange(swap)
        return clearing


@lru_cache(maxsize=2048)
def swaps_on(rules: Rules, size: int, cells: bytes) -> list[Swap]:
    """The games of a stage get the same pieces, so many of them come to the same boards."""
    return rules.swaps(Board(size, bytearray(cells)))


def starting_board(stage: Match3Stage) -> Board:
    """The board as the stage opens."""
    cells = bytearray(HOLE if sign == HOLE_SIGN else int(sign) for sign in "".join(stage.board))
    for cell in stage.ice:
        cells[cell] |= ICED
    for cell in stage.poison:
        cells[cell] |= POISON
    return Board(stage.size, cells)


class Match3Game:
    """A stage played by swaps alone, at `SECONDS_A_SWAP`. Powers exist only in the browser."""

    def __init__(self, rules: Rules, stage: Match3Stage) -> None:
        self.rules = rules
        self.stage = stage
        self.board = starting_board(stage)
        self.score = 0
        self.held_at_goal = False
        """Whether poison would have taken the score back below a goal that it had reached."""
        self.moves_used = 0
        self.seconds_won = 0
        self.angle = 0
        self._pieces = Chance(stage.seed)
        self._turns = Chance(stage.seed ^ _TURN_STREAM)
        self._lanes = self.board.lanes(0)

    @property
    def won(self) -> bool:
        """Whether the goal is reached."""
        return self.score >= self.stage.goal

    @property
    def out_of_moves(self) -> bool:
        """Whether the stage limits the moves and none is left."""
        return self.stage.moves is not None and self.moves_used >= self.stage.moves

    @property
    def seconds_left(self) -> int | None:
        """What the clock shows, if there is one."""
        if self.stage.seconds is None:
            return None
        return self.stage.seconds + self.seconds_won - SECONDS_A_SWAP * self.moves_used

    @property
    def out_of_time(self) -> bool:
        """Whether the clock would run out before another swap is made."""
        left = self.seconds_left
        return left is not None and left <= SECONDS_A_SWAP

    def preview(self, swap: Swap) -> Clearing | None:
        """What a swap would clear first, on the board as it is now."""
        return self.rules.preview(self.board, swap)

    def play(self, swap: Swap) -> bool:
        """Make a swap that `Board.can_swap` allows. False if it cleared nothing and went back."""
        clearing = self.preview(swap)
        if clearing:
            self.board.exchange(swap)
            self._cascade(clearing)
        if clearing or self.rules.miss_costs_a_move:
            self.moves_used += 1
            if not (self.won or self.out_of_moves):
                self._prepare_next_swap()
        return clearing is not None

    def turn_to(self, angle: int) -> None:
        """Turn the board, in degrees clockwise. Later pieces fall the new way down."""
        self.angle = angle
        self._lanes = self.board.lanes(angle)

    def _cascade(self, clearing: Clearing | None) -> None:
        wave = 1
        while clearing:
            self._add_points(clearing.points)
            self.seconds_won += clearing.seconds
            for cell, piece in clearing.changes.items():
                self.board.cells[cell] = piece
            self._fall(clearing.changes)
            wave += 1
            clearing = self.rules.clear(self.board, None, wave)

    def _add_points(self, points: int) -> None:
        """Touching the goal wins: no later wave of the cascade takes the score below it."""
        score = self.score + points
        if self.won and score < self.stage.goal:
            self.held_at_goal = True
        self.score = max(score, self.stage.goal if self.won else 0)

    def _fall(self, changes: dict[int, int]) -> None:
        cells, touched = self.board.cells, changes.keys()
        for lane in filterfalse(touched.isdisjoint, self._lanes):
            landed = 0
            for cell in lane:
                if cells[cell] != EMPTY:
                    cells[lane[landed]] = cells[cell]
                    landed += 1
            for cell in lane[landed:]:
                cells[cell] = self._new_piece()

    def _new_piece(self) -> int:
        kind = self._pieces.below(self.stage.kinds)
        percent = self.stage.poison_percent
        return kind | POISON if percent and self._pieces.below(100) < percent else kind

    def _prepare_next_swap(self) -> None:
        if not swaps_on(self.rules, self.board.size, bytes(self.board.cells)):
            reshuffle(self.board, self.rules, self.stage.kinds, self._pieces)
        if self.stage.turns:
            self.turn_to(self.angle + _TURNS[self._turns.below(len(_TURNS))])


def reshuffle(board: Board, rules: Rules, kinds: int, chance: Chance) -> None:
    """Mix the pieces until the board has no line and at least one move."""
    cells = board.cells
    places = [cell for cell, piece in enumerate(cells) if piece != HOLE]
    shuffles = 0
    while True:
        if shuffles < _SHUFFLES_BEFORE_A_NEW_DEAL:
            for last in range(len(places) - 1, 0, -1):
                board.exchange((places[last], places[chance.below(last + 1)]))
        else:
            # No order of these pieces may have a move: they could all be iced.
            for cell in places:
                cells[cell] = chance.below(kinds)
        shuffles += 1
        for cell in places:
            while _ends_a_line(board, cell):
                cells[cell] = cells[cell] & ~KIND | ((cells[cell] & KIND) + 1) % kinds
        if rules.swaps(board):
            return


def _ends_a_line(board: Board, cell: int) -> bool:
    """Whether the two pieces left of `cell`, or the two above it, are of its kind."""
    cells, size = board.cells, board.size
    kind = cells[cell] & KIND
    across = cell % size >= 2 and cells[cell - 1] & KIND == kind == cells[cell - 2] & KIND
    down = cell >= 2 * size and cells[cell - size] & KIND == kind == cells[cell - 2 * size] & KIND
    return (across or down) and has_kind(cells[cell])
