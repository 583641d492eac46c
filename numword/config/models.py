"""The whole of the settings. Their default values are in tiers.yaml."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from numword.config.chain import MathSettings, WordSettings
from numword.config.kinds import ANY_SCALAR, LISTED, OR_NULL, Seconds, Section, Stars, about
from numword.config.match3 import GemSettings, SweetSettings
from numword.config.mistakes import refuse
from numword.config.player import PlayerSettings
from numword.config.practice import PracticeSettings
from numword.config.site import PlaySettings, ScoringSettings, SiteSettings
from numword.errors import Setting, suggest
from numword.limits import MAX_STAGES

MAX_STAGES_PER_TIER = 800

ModeName = Literal["math", "word", "gems", "sweets"]


class Settings(Section):
    """Everything that decides the stages and the site."""

    site: SiteSettings
    seed: Annotated[str, ANY_SCALAR] = about(
        "Any text. Another seed gives other stages.", max_length=1_000
    )
    modes: Annotated[
        tuple[ModeName, ...], LISTED, AfterValidator(lambda modes: tuple(dict.fromkeys(modes)))
    ] = about("The games to include, in the lobby's order.", min_length=1)
    seconds: Seconds = about("The clock of a Math or Word stage.")
    stages_per_tier: Annotated[int | None, OR_NULL] = about(
        "Replaces every Math and Word tier's own `stages`.",
        default=None,
        ge=1,
        le=MAX_STAGES_PER_TIER,
    )
    stars: Annotated[Stars | None, OR_NULL] = about(
        "Replaces every Math and Word tier's own `stars`.", default=None
    )
    play: PlaySettings
    scoring: ScoringSettings
    practice: PracticeSettings
    player: PlayerSettings
    math: MathSettings
    word: WordSettings
    gems: GemSettings
    sweets: SweetSettings

    @model_validator(mode="after")
    def _agree(self) -> Self:
        mistakes: dict[Setting, str] = {}
        for mode, tiers in (("math", self.math.tiers), ("word", self.word.tiers)):
            total = sum(self.stages_per_tier or tier.stages for tier in tiers)
            if total > MAX_STAGES:
                at = ("stages_per_tier",) if self.stages_per_tier else (mode, "tiers")
                mistakes[at] = f"gives {total:,} stages. Keep a mode to {MAX_STAGES:,}."
        names = {tier.name: None for _, part in self for tier in getattr(part, "tiers", ())}
        for name in self.site.tier_names:
            if name not in names:
                mistakes["site", "tier_names", name] = f"is not a tier. {suggest(name, names)}"
        refuse(mistakes)
        return self
