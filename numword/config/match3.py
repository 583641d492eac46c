"""The settings of Gem Swap and Sweets. A tier lists its levels, and each level makes one stage."""

from typing import Annotated

from numword.config.kinds import OR_NULL, Seconds, Section, Stars, TierName, about
from numword.limits import MAX_GRID, MAX_TIERS
from numword.match3.pieces import MAX_KINDS
from numword.match3.shapes import Shape
from numword.match3.stage import (
    MAX_BOMBS,
    MAX_GOAL,
    MAX_MOVES,
    MAX_POISON_PERCENT,
    MAX_QUAKE_FRAMES,
    MIN_KINDS,
    MIN_SIZE,
)

MAX_LEVELS = 100
MAX_ICE_PERCENT = 40


class Level(Section):
    """What a level has in both games."""

    goal: int = about("The points that win the stage.", ge=1, le=MAX_GOAL)
    grid: int = about("Pieces along one side of the board.", default=6, ge=MIN_SIZE, le=MAX_GRID)
    shape: Shape = about("The outline of the board.", default="square")
    kinds: int = about(
        "How many kinds of piece there are. Fewer make more lines.",
        default=MAX_KINDS,
        ge=MIN_KINDS,
        le=MAX_KINDS,
    )


class SweetLevel(Level):
    """A stage of Sweets."""

    moves: int = about("The swaps allowed.", ge=1, le=MAX_MOVES)


class GemLevel(Level):
    """A stage of Gem Swap."""

    moves: Annotated[int | None, OR_NULL] = about(
        "The swaps allowed, if there is a limit.", default=None, ge=1, le=MAX_MOVES
    )
    seconds: Seconds = about("The clock, which starts at the first swap.", default=60)
    turns: bool = about("Whether the board turns after each swap.", default=False)
    ice: int = about("Percent of the gems that start iced.", default=0, ge=0, le=MAX_ICE_PERCENT)
    poison: int = about(
        "Percent of the gems that are poisoned, new ones included.",
        default=0,
        ge=0,
        le=MAX_POISON_PERCENT,
    )
    bombs: int = about("Bombs that each remove one gem.", default=3, ge=0, le=MAX_BOMBS)
    quake_frames: int = about(
        "How long the quake lasts in all, at 60 frames a second.",
        default=300,
        ge=0,
        le=MAX_QUAKE_FRAMES,
    )
    blast_every: int = about(
        "The points that earn a big bomb, or 0 for none.", default=0, ge=0, le=MAX_GOAL
    )


class GemTierSettings(Section):
    """A round of Gem Swap."""

    name: TierName = about("The round's name, which players see.")
    stars: Stars = about("Percent of the clock left for two and for three stars.", default=(60, 95))
    levels: tuple[GemLevel, ...] = about("Its stages.", min_length=1, max_length=MAX_LEVELS)


class SweetTierSettings(Section):
    """A round of Sweets."""

    name: TierName = about("The round's name, which players see.")
    stars: Stars = about("Percent of the moves left for two and for three stars.", default=(10, 25))
    levels: tuple[SweetLevel, ...] = about("Its stages.", min_length=1, max_length=MAX_LEVELS)


class GemSettings(Section):
    """Gem Swap."""

    tiers: tuple[GemTierSettings, ...] = about("Its rounds.", min_length=1, max_length=MAX_TIERS)


class SweetSettings(Section):
    """Sweets."""

    tiers: tuple[SweetTierSettings, ...] = about("Its rounds.", min_length=1, max_length=MAX_TIERS)
