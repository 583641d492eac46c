"""Scores a game of the match-3 modes' own modelled player."""

from numword.config.player import PlayerSettings
from numword.difficulty.score import Outcome
from numword.match3.chance import SEED_LIMIT, Chance
from numword.match3.engine import SECONDS_A_SWAP, Rules
from numword.match3.player import play
from numword.match3.stage import Match3Stage
from numword.rng import Rng


def play_match3(stage: Match3Stage, _costs: PlayerSettings, rng: Rng, *, rules: Rules) -> Outcome:
    """One modelled game. Its pace is the one at which a stage is proven, not a setting."""
    game = play(rules, stage, Chance(rng.below(SEED_LIMIT)))
    return Outcome(won=game.won, seconds=SECONDS_A_SWAP * len(game.swaps), left=game.percent_left)
