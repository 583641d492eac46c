"""The limits of a match-3 mode: a person should usually win, and less often as they go on."""

from collections.abc import Sequence
from functools import partial

from numword.contract.difficulty import (
    Aim,
    Candidates,
    DifficultyLimits,
    Limit,
    MeasuredTier,
    Miss,
    clear_rate_limit,
)
from numword.contract.score import Outcome, Score

_LEAST_CLEAR_RATE = 0.3
_LEAST_FIRST_RATE = 0.8

_LAST_RATE = 0.55
"""Tuning aims at a win rate that falls evenly from every game to this."""
_SAFE_RATE = 0.5
_SURE_RATE = 0.97
"""A level that is typically won this often is meant to be won: it gets a typical board."""
_NO_THREE_STARS = 0.12
"""A board on which no game earns three stars is as bad as one that is this far off its rate."""


def _aims(stages: Sequence[Candidates]) -> list[Aim]:
    aims: list[Aim] = []
    for index, stage in enumerate(stages):
        rate = 1 - (1 - _LAST_RATE) * index / max(len(stages) - 1, 1)
        if stage.typical(lambda score: score.clear_rate) >= _SURE_RATE:
            rate = 1
        left = stage.typical(lambda score: score.median_left)
        aims.append(Aim(partial(_distance, rate, left), partial(_least_distance, rate)))
    return aims


def _distance(rate: float, left: float, score: Score) -> float:
    off_rate = _off_by(rate, score.clear_rate)
    tie_break = abs(score.median_left - left) / 1_000
    return off_rate + (0 if score.three_star_rate else _NO_THREE_STARS) + tie_break


def _least_distance(rate: float, played: Sequence[Outcome], margin: float) -> float:
    """As if its rate were as near to the aim as the margin allows, and all else were right."""
    won = sum(game.won for game in played) / len(played)
    return _off_by(rate, min(max(rate, won - margin), won + margin))


def _off_by(rate: float, clear_rate: float) -> float:
    return abs(clear_rate - rate) + 3 * max(0, _SAFE_RATE - clear_rate)


def _limits(tiers: Sequence[MeasuredTier]) -> list[Limit]:
    least, rate = _LEAST_FIRST_RATE, tiers[0].stages[0].score.clear_rate
    miss = Miss(1, f"is cleared {rate:.0%} of the time, under the {least:.0%} of a first stage")
    rule = f"Stage 1 is cleared {least:.0%} of the time or more"
    gentle_start = Limit(rule, f"{rate:.0%}", (miss,) if rate < least else ())
    return [gentle_start, clear_rate_limit(tiers, _LEAST_CLEAR_RATE)]


BY_WINS = DifficultyLimits(
    timed=False, least_clear_rate=_LEAST_CLEAR_RATE, aims=_aims, limits=_limits
)
