"""A modelled player, who takes the swap that looks best and cannot see the pieces to come.

It is a model, and has never been checked against people.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from numword.contract.score import Outcome
from numword.contract.settings import PlayerCosts
from numword.engines.match3.board import Board, Swap
from numword.engines.match3.chance import SEED_LIMIT, Chance
from numword.engines.match3.engine import SECONDS_A_SWAP, Match3Game, Rules, swaps_on
from numword.engines.match3.stage import MAX_MOVES, Match3Stage
from numword.rng import Rng

# A swap that wins at least this share of the best one's points looks as good.
_NEARLY = 0.75


@dataclass(frozen=True)
class Play:
    """How one game went."""

    won: bool
    score: int
    swaps: tuple[Swap, ...]
    # Of the clock, or of the moves where there is no clock: what stars go by.
    percent_left: float


def choose(game: Match3Game, whim: Chance) -> Swap:
    """One of the swaps whose first wave wins the most, or nearly. Cascades are not foreseen."""
    good = _good_swaps(game.rules, game.board.size, bytes(game.board.cells))
    return good[whim.below(len(good))]


@lru_cache(maxsize=2048)
def _good_swaps(rules: Rules, size: int, cells: bytes) -> list[Swap]:
    board = Board(size, bytearray(cells))
    worth = {
        swap: clearing.points
        for swap in swaps_on(rules, size, cells)
        if (clearing := rules.preview(board, swap))
    }
    best = max(worth.values())
    enough = min(best, best * _NEARLY)
    return [swap for swap, points in worth.items() if points >= enough]


def play(rules: Rules, stage: Match3Stage, whim: Chance) -> Play:
    """Play a stage to its end, with no power. `whim` picks among swaps that look alike."""
    game = Match3Game(rules, stage)
    swaps: list[Swap] = []
    while not (game.won or game.out_of_moves or game.out_of_time or len(swaps) == MAX_MOVES):
        swaps.append(choose(game, whim))
        game.play(swaps[-1])
    return Play(game.won, game.score, tuple(swaps), _percent_left(game))


def _percent_left(game: Match3Game) -> float:
    stage = game.stage
    if stage.seconds:
        return 100 * max(0, game.seconds_left or 0) / stage.seconds
    return 100 * (1 - game.moves_used / (stage.moves or MAX_MOVES))


def play_match3(
    stage: Match3Stage, _costs: PlayerCosts, rng: Rng, *, rules: Rules
) -> Iterator[Outcome]:
    """Modelled games. Their pace is the one at which a stage is proven, not a setting."""
    while True:
        game = play(rules, stage, Chance(rng.below(SEED_LIMIT)))
        seconds = SECONDS_A_SWAP * len(game.swaps)
        yield Outcome(won=game.won, seconds=seconds, left=game.percent_left)
