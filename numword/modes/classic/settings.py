"""The settings of the classic word search."""

from typing import Annotated

from numword.engines.chain.grid import MAX_SIZE, MAX_WORDS, MIN_SIZE, Directions
from numword.engines.shapes import Shape
from numword.fields.kinds import (
    LISTED,
    OR_NULL,
    Seconds,
    SettingsSection,
    Stars,
    TieredSection,
    TierName,
    about,
)
from numword.pack import MAX_STAGES, MAX_TIERS


class ClassicTierSettings(SettingsSection):
    """A tier of the classic word search. Each stage takes its words from one topic."""

    name: TierName = about("The tier's name, which players see.")
    stages: int = about("How many stages it has.", ge=1, le=MAX_STAGES)
    grid: int = about("Letters along one side of the grid.", ge=MIN_SIZE, le=MAX_SIZE)
    words: int = about("Words in a stage.", ge=1, le=MAX_WORDS)
    directions: Directions = about(
        "`easy` is across and down, `medium` adds diagonals, and `hard` adds backwards.",
        default="medium",
    )
    shapes: Annotated[tuple[Shape, ...], LISTED] = about(
        "The shapes that its boards take in turn.", default=("square",), min_length=1
    )
    stars: Stars = about(
        "With a clock, the percent of it left for two and for three stars.", default=(25, 50)
    )


class ClassicSettings(TieredSection):
    """The classic word search."""

    seconds: Annotated[Seconds | None, OR_NULL] = about(
        "A clock for each puzzle. Without it there is none.", default=None
    )
    tiers: tuple[ClassicTierSettings, ...] = about(
        "The tiers, easiest first.", min_length=1, max_length=MAX_TIERS
    )
