"""The limits of a chain mode: stages should take steadily longer, and none should be a wall."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise

from numword.contract.difficulty import (
    Aim,
    Candidates,
    DifficultyLimits,
    Limit,
    MeasuredTier,
    Miss,
    clear_rate_limit,
)
from numword.contract.score import Outcome, Score, quantile, rank_correlation
from numword.pack import ChainTier

_LEAST_CLEAR_RATE = 0.5
_TUNED_CLEAR_RATE = 0.7
_LEAST_FIRST_TIER_RATE = 0.98
_LEAST_CORRELATION = 0.95
_MOST_OVER_MEDIAN = 1.5

_FEWEST_STAGES = 5
"""The median of a shorter tier is mostly luck."""
_FEWEST_TIERS = 5
"""Fewer steps cannot make a slope with that correlation, however well they are tuned."""
_SAFE_CLEAR_RATE = _TUNED_CLEAR_RATE + 0.12
"""Below this, tuning gives up the ideal time for a board that is cleared more often.

The margin is three standard errors of a report's 100 games.
"""
_COST_OF_LOSSES = 4
"""Under that rate, one game in a hundred counts as much as so many percent of the time."""


def _aims(stages: Sequence[Candidates]) -> list[Aim]:
    """Aim along a line through each tier's typical time. The tiers set the curve; this evens it."""
    centres = []
    for _, group in groupby(enumerate(stages), key=lambda item: item[1].tier):
        times = {at: stage.typical(lambda score: score.median_seconds) for at, stage in group}
        centres.append((quantile(list(times), 0.5), quantile(list(times.values()), 0.5)))
    return [
        Aim(partial(_distance, seconds), partial(_least_distance, seconds))
        for seconds in (_on_line(centres, at) for at in range(len(stages)))
    ]


def _on_line(points: Sequence[tuple[float, float]], at: int) -> float:
    if len(points) == 1:
        return points[0][1]
    after = min(max(bisect(points, float(at), key=lambda point: point[0]), 1), len(points) - 1)
    (x0, y0), (x1, y1) = points[after - 1], points[after]
    return max(y0 + (y1 - y0) * (at - x0) / (x1 - x0), min(y0, y1) / 2)


def _distance(seconds: float, score: Score) -> float:
    return _off_by(seconds, score.median_seconds, score.clear_rate)


def _least_distance(seconds: float, played: Sequence[Outcome], margin: float) -> float:
    """As if more games were won, and the median were as near to the aim as the margin allows."""
    times, median = [game.seconds for game in played], seconds
    if margin < 0.5:
        median = min(max(seconds, quantile(times, 0.5 - margin)), quantile(times, 0.5 + margin))
    return _off_by(seconds, median, sum(game.won for game in played) / len(played) + margin)


def _off_by(seconds: float, median_seconds: float, clear_rate: float) -> float:
    shortfall = max(0, _SAFE_CLEAR_RATE - clear_rate)
    return abs(median_seconds / seconds - 1) + _COST_OF_LOSSES * shortfall


def _limits(tiers: Sequence[MeasuredTier]) -> list[Limit]:
    no_wall = clear_rate_limit(tiers, _LEAST_CLEAR_RATE)
    if any(isinstance(each.tier, ChainTier) and each.tier.practice for each in tiers):
        return [no_wall]  # a teacher's list has no curve to keep
    sizeable = [tier for tier in tiers if len(tier.stages) >= _FEWEST_STAGES]
    return [
        _gentle_start(tiers[0]),
        no_wall,
        _no_spike(sizeable),
        _rising_tiers(sizeable),
        _rising_stages(tiers if len(sizeable) >= _FEWEST_TIERS else ()),
        _stars_in_reach(sizeable),
    ]


def _gentle_start(tier: MeasuredTier) -> Limit:
    least, rate = _LEAST_FIRST_TIER_RATE, tier.mean(lambda score: score.clear_rate)
    miss = Miss(None, f"tier 1 is cleared {rate:.1%} of the time, under the limit of {least:.0%}")
    rule = f"Tier 1 is cleared {least:.0%} of the time or more"
    return Limit(rule, f"{rate:.1%}", (miss,) if round(rate, 6) < least else ())


def _no_spike(tiers: Sequence[MeasuredTier]) -> Limit:
    rule = f"No stage takes over {_MOST_OVER_MEDIAN} times its tier's median"
    ratios: dict[int, float] = {}
    for tier in tiers:
        median = tier.median_seconds
        ratios |= {each.stage.number: each.score.median_seconds / median for each in tier.stages}
    if not ratios:
        return Limit(rule)
    misses = tuple(
        Miss(number, f"takes {ratio:.2f} times its tier's median, over {_MOST_OVER_MEDIAN}")
        for number, ratio in ratios.items()
        if ratio > _MOST_OVER_MEDIAN
    )
    return Limit(rule, f"{max(ratios.values()):.2f} times at the most", misses)


def _rising_tiers(tiers: Sequence[MeasuredTier]) -> Limit:
    rule = "Each tier takes longer than the one before"
    if len(tiers) < 2:
        return Limit(rule)
    misses = tuple(
        Miss(
            None,
            f"tier {later.number} takes {later.median_seconds:.1f} s, "
            f"no longer than the {earlier.median_seconds:.1f} s of tier {earlier.number}",
        )
        for earlier, later in pairwise(tiers)
        if later.median_seconds <= earlier.median_seconds
    )
    return Limit(rule, f"{tiers[0].median_seconds:.1f} to {tiers[-1].median_seconds:.1f} s", misses)


def _rising_stages(tiers: Sequence[MeasuredTier]) -> Limit:
    rule = f"Time and stage number have a rank correlation of {_LEAST_CORRELATION} or more"
    if not tiers:
        return Limit(rule)
    found = rank_correlation([each.score.median_seconds for tier in tiers for each in tier.stages])
    miss = Miss(None, f"time and stage number correlate at {found:.3f}, under {_LEAST_CORRELATION}")
    return Limit(rule, f"{found:.3f}", (miss,) if found < _LEAST_CORRELATION else ())


def _stars_in_reach(tiers: Sequence[MeasuredTier]) -> Limit:
    rule = "Three stars are reached in every tier"
    rates = {tier.number: tier.mean(lambda score: score.three_star_rate) for tier in tiers}
    if not rates:
        return Limit(rule)
    unreached = (number for number, rate in rates.items() if not rate)
    misses = tuple(Miss(None, f"no game of tier {n} earns three stars") for n in unreached)
    return Limit(
        rule, f"in {min(rates.values()):.0%} to {max(rates.values()):.0%} of games", misses
    )


BY_TIME = DifficultyLimits(
    timed=True,
    least_clear_rate=_LEAST_CLEAR_RATE,
    tuned_clear_rate=_TUNED_CLEAR_RATE,
    aims=_aims,
    limits=_limits,
)
