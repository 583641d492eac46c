"""The settings of Math Sweep."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from numword.fields.kinds import (
    LISTED,
    SettingsSection,
    TieredSection,
    TierName,
    about,
    span_within,
)
from numword.fields.mistakes import refuse
from numword.modes.sweep_math.tier import LARGEST_GRID, LARGEST_TILE, LONGEST_CHAIN
from numword.pack import MAX_STAGES, MAX_TARGETS, MAX_TIERS, MIN_GRID, Span

_HIGHEST_GRADE = 200


class SweepMathTierSettings(SettingsSection):
    """A tier of Math Sweep."""

    name: TierName = about("The tier's name, which players see.")
    stages: int = about("How many stages it has.", ge=1, le=MAX_STAGES)
    grid: int = about("Tiles along one side of the board.", ge=MIN_GRID, le=LARGEST_GRID)
    tiles: Annotated[Span, span_within(1, LARGEST_TILE)] = about("The numbers on the tiles.")
    lengths: Annotated[tuple[Annotated[int, Field(ge=2, le=LONGEST_CHAIN)], ...], LISTED] = about(
        "The tiles in each target's chain. They add up to the whole board.",
        min_length=2,
        max_length=MAX_TARGETS,
    )
    rules: int = about(
        "The hardest rule that each stage needs, as docs/sweep.md numbers them.",
        ge=1,
        le=3,
    )
    grade: Annotated[Span, span_within(1, _HIGHEST_GRADE)] = about(
        "The range of the stages' grades, which measure difficulty.", default=(1, _HIGHEST_GRADE)
    )

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        mistakes = {}
        if (tiles := sum(self.lengths)) != self.grid**2:
            mistakes["lengths"] = f"must add up to the board's {self.grid**2} tiles, not {tiles}."
        if self.tiles[0] == self.tiles[1]:
            mistakes["tiles"] = "needs two values or more, or all chains are alike. Widen it."
        refuse({(key,): cause for key, cause in mistakes.items()})
        return self


class SweepMathSettings(TieredSection):
    """Math Sweep."""

    tiers: tuple[SweepMathTierSettings, ...] = about(
        "The tiers, easiest first.", min_length=1, max_length=MAX_TIERS
    )
