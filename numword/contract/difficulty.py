"""What `tune` and `report` need to know of a mode, beside how it is played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from numword.contract.score import Outcome, Score, quantile
from numword.contract.settings import PlayerCosts
from numword.pack import Face, Path, Stage, Tier


@dataclass(frozen=True)
class Candidates:
    """The boards that one stage could have."""

    tier: int
    scores: dict[int, Score]
    """By board number."""

    def typical(self, figure: Callable[[Score], float]) -> float:
        """The median of a figure over the boards."""
        return quantile([figure(score) for score in self.scores.values()], 0.5)


@dataclass(frozen=True)
class Aim:
    """What a stage should be."""

    distance: Callable[[Score], float]
    """How far a board is from it. The lowest is the best."""
    least_distance: Callable[[Sequence[Outcome], float], float] | None = None
    """The lowest that it could be, if a share such as these games' clear rate may be this far out.

    With it, tuning can tell that a board has lost before all its games are played.
    """


@dataclass(frozen=True, kw_only=True)
class BlindTerms:
    """What a player who dodges the thinking is up against."""

    costs: PlayerCosts
    penalty_seconds: int
    shows_verdict: bool
    """Whether the screen says how a chain stands before it is let go."""


@dataclass(frozen=True)
class MeasuredStage:
    stage: Stage
    board: int
    score: Score


@dataclass(frozen=True)
class MeasuredTier:
    number: int
    tier: Tier
    stages: tuple[MeasuredStage, ...]

    @property
    def median_seconds(self) -> float:
        """The median of its stages' median times."""
        return quantile([each.score.median_seconds for each in self.stages], 0.5)

    def mean(self, rate: Callable[[Score], float]) -> float:
        """A rate over all of its games."""
        return sum(rate(each.score) for each in self.stages) / len(self.stages)


@dataclass(frozen=True, kw_only=True)
class Grade:
    """How hard a stage is to think out, where there is no clock to beat."""

    points: float
    """Above 0."""
    scale: str
    """What the points count. Only grades on one scale can be compared."""
    reason: str
    """What this stage asks for, in a few words."""


@dataclass(frozen=True)
class GradedStage:
    stage: Stage
    board: int
    grade: Grade


@dataclass(frozen=True)
class GradedTier:
    number: int
    tier: Tier
    stages: tuple[GradedStage, ...]

    @property
    def scale(self) -> str:
        return self.stages[0].grade.scale

    @property
    def median_points(self) -> float:
        return round(quantile([each.grade.points for each in self.stages], 0.5), 1)

    @property
    def ratios(self) -> dict[int, float]:
        """By stage number, its grade over the median."""
        median = self.median_points
        return {each.stage.number: each.grade.points / median for each in self.stages}


@dataclass(frozen=True)
class Miss:
    """How a stage, or a whole mode if `stage` is None, falls short of a limit."""

    stage: int | None
    cause: str


@dataclass(frozen=True)
class Limit:
    """One thing that a fair game keeps to."""

    rule: str
    measured: str | None = None
    """None if the game is too small for the rule to mean anything."""
    misses: tuple[Miss, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DifficultyLimits:
    """How a family of modes is judged."""

    timed: bool = False
    """Whether stages differ by the time that they take, or else only by how often they are won."""
    least_clear_rate: float = 0
    tuned_clear_rate: float | None = None
    """A higher one, if tuning aims to keep every stage above it. The default game is held to it."""
    aims: Callable[[Sequence[Candidates]], list[Aim]] = lambda _stages: []
    """An aim for each stage, in order."""
    limits: Callable[[Sequence[MeasuredTier]], list[Limit]] = lambda _tiers: []
    """For the tiers that are played."""
    grade_limits: Callable[[Sequence[GradedTier]], list[Limit]] = lambda _tiers: []
    """For those that are graded instead."""


@dataclass(frozen=True, kw_only=True)
class Sketch:
    """A stage as the report draws it."""

    size: int
    cells: tuple[str, ...]
    """What each cell shows. A hole is empty."""
    paths: tuple[tuple[str, Path], ...]
    """Ways across the board that solve it, each with a caption."""
    targets: tuple[Face, ...] = ()
    magnitudes: tuple[int, ...] = ()
    """How large each target is, for a chart."""


def clear_rate_limit(tiers: Sequence[MeasuredTier], least: float) -> Limit:
    """Stages open in order, so one that few can clear ends the game for the rest."""
    rates = {each.stage.number: each.score.clear_rate for tier in tiers for each in tier.stages}
    hardest = min(rates, key=rates.__getitem__)
    return Limit(
        f"Every stage is cleared {least:.0%} of the time or more",
        f"{rates[hardest]:.0%} at the least, in stage {hardest}",
        tuple(
            Miss(number, f"is cleared {rate:.0%} of the time, under the limit of {least:.0%}")
            for number, rate in rates.items()
            if rate < least
        ),
    )
