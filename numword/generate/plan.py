"""Plans: what is settled about a stage before its board is made."""

from dataclasses import dataclass

from numword.pack import ChainStage, Face, Path, Target, Tier
from numword.rng import Rng


@dataclass(frozen=True, kw_only=True)
class Plan:
    """Holds all that a mode needs to make one stage, so that any process can make it."""

    seed: str
    mode: str
    number: int
    tier: int

    def rng(self, board: int) -> Rng:
        """The stream for one of this stage's possible boards."""
        return Rng(self.seed, self.mode, self.number, f"board {board}")


@dataclass(frozen=True)
class Schedule:
    """One mode's tiers, and a plan for each of its stages."""

    tiers: tuple[Tier, ...]
    plans: tuple[Plan, ...]


@dataclass(frozen=True, kw_only=True)
class ChainPlan(Plan):
    """What Math and Word plans share."""

    size: int
    seconds: int
    max_chain: int
    bend: int
    """Percent of a witness's steps that change direction by choice."""
    min_chain: int | None = None
    language: str | None = None

    def stage(self, faces: list[tuple[Face, Face]], targets: list[Target]) -> ChainStage:
        """The finished stage."""
        return ChainStage(
            mode=self.mode,
            number=self.number,
            tier=self.tier,
            size=self.size,
            seconds=self.seconds,
            max_chain=self.max_chain,
            min_chain=self.min_chain,
            language=self.language,
            faces=tuple(faces),
            targets=tuple(targets),
        )


Layout = tuple[Path, ...]
"""A witness for each target, in the targets' order."""
