"""The settings of Math Sums and Word Search."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from numword import wordlists
from numword.config.kinds import (
    ANY_SCALAR,
    LISTED,
    OR_NULL,
    Percent,
    Seconds,
    Section,
    Stars,
    TierName,
    about,
    matching,
    span_within,
)
from numword.config.mistakes import refuse
from numword.limits import (
    MAX_CHAIN,
    MAX_GRID,
    MAX_STAGES,
    MAX_TARGETS,
    MAX_TIERS,
    MAX_TILE,
    MIN_GRID,
)
from numword.pack import Span

SHORTEST_WORD = 3
LONGEST_WORD = 8
MAX_SUM = 999
MAX_OWN_WORDS = 5_000

Word = Annotated[
    str,
    matching(
        f"[A-Za-z]{{{SHORTEST_WORD},{MAX_CHAIN}}}",
        f"one word of {SHORTEST_WORD} to {MAX_CHAIN} letters from A to Z",
    ),
    AfterValidator(lambda word: word.upper()),
    ANY_SCALAR,
]
WordLength = Annotated[int, Field(ge=SHORTEST_WORD, le=LONGEST_WORD)]


class ChainTierSettings(Section):
    """What a tier has in both modes."""

    name: TierName = about("The tier's name, which players see.")
    stages: int = about("How many stages it has.", ge=1, le=MAX_STAGES)
    grid: int = about("Tiles along one side of the board.", ge=MIN_GRID, le=MAX_GRID)
    cap: int = about("The most tiles in a chain.", ge=2, le=MAX_CHAIN)
    window: int = about(
        "No target repeats one of this many earlier stages.", default=0, ge=0, le=MAX_STAGES
    )
    bend: Percent = about("Percent of a planted chain's steps that turn a corner.", default=50)
    stars: Stars = about("Percent of the clock left for two and for three stars.", default=(25, 50))
    seconds: Annotated[Seconds | None, OR_NULL] = about(
        "This tier's own clock, in place of the general `seconds`.", default=None
    )


class MathTierSettings(ChainTierSettings):
    """A tier of Math Sums."""

    tiles: Annotated[Span, span_within(0, MAX_TILE)] = about("The numbers on the tiles.")
    sums: Annotated[Span, span_within(1, MAX_SUM)] = about("The targets, which rise in this range.")
    planted: Annotated[Span, span_within(2, MAX_CHAIN)] = about("Tiles in a planted chain.")
    targets: int = about("Sums to find in a stage.", default=3, ge=1, le=MAX_TARGETS)

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        (low, high), (fewest, most) = self.tiles, self.planted
        sums = range(self.sums[0], self.sums[1] + 1)
        lengths = range(fewest, most + 1)
        unreachable = [s for s in sums if not any(n * low <= s <= n * high for n in lengths)]
        widest_window = len(sums) // self.targets - 1
        mistakes = {}
        if low == high:
            mistakes["tiles"] = "needs two values or more, as a tile's faces differ. Widen it."
        if most > self.cap:
            mistakes["planted"] = f"must not pass `cap`, which is {self.cap}. Raise `cap`."
        if unreachable:
            mistakes["sums"] = (
                f"no chain of {fewest} to {most} tiles of {low} to {high} makes {unreachable[0]}. "
                "Narrow `sums`, or widen `planted` or `tiles`."
            )
        if widest_window < 0:
            mistakes["sums"] = f"must hold {self.targets} different targets. Widen it."
        elif self.window > widest_window:
            mistakes["window"] = f"can be at most {widest_window}. Lower it, or widen `sums`."
        if self.targets * most > self.grid**2:
            mistakes["grid"] = f"cannot hold {self.targets} chains of {most} tiles. Enlarge it."
        refuse({(key,): cause for key, cause in mistakes.items()})
        return self


class WordTierSettings(ChainTierSettings):
    """A tier of Word Search."""

    lengths: Annotated[tuple[WordLength, ...], LISTED] = about(
        f"The length of each word in a stage, from {SHORTEST_WORD} to {LONGEST_WORD}.",
        min_length=1,
        max_length=MAX_TARGETS,
    )
    false_starts: Percent = about(
        "Percent of the words whose first two letters also stand elsewhere.", default=0
    )

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        mistakes = {}
        if max(self.lengths) > self.cap:
            mistakes["cap"] = f"is shorter than a word. Raise it to {max(self.lengths)} or more."
        if sum(self.lengths) > self.grid**2:
            mistakes["grid"] = f"cannot hold {sum(self.lengths)} letters. Enlarge it."
        refuse({(key,): cause for key, cause in mistakes.items()})
        return self


class MathSettings(Section):
    """Math Sums."""

    tiers: tuple[MathTierSettings, ...] = about(
        "The tiers, easiest first.", min_length=1, max_length=MAX_TIERS
    )


class WordSettings(Section):
    """Word Search."""

    ban: Annotated[tuple[Word, ...], LISTED] = about(
        "Words that are never a target or a bonus, and that no board can spell.",
        max_length=MAX_OWN_WORDS,
    )
    add: Annotated[tuple[Word, ...], LISTED] = about(
        "Your own words. They are the first targets of their length, and bonus words too.",
        max_length=MAX_OWN_WORDS,
    )
    tiers: tuple[WordTierSettings, ...] = about(
        "The tiers, easiest first.", min_length=1, max_length=MAX_TIERS
    )

    @model_validator(mode="after")
    def _own_words_fit(self) -> Self:
        lengths = sorted({length for tier in self.tiers for length in tier.lengths})
        blocked = wordlists.never_on_board() + self.ban
        mistakes = {}
        for index, word in enumerate(self.add):
            if len(word) not in lengths:
                mistakes["add", index] = (
                    f"{word} has {len(word)} letters, and the tiers' words have "
                    f"{', '.join(map(str, lengths))}. Remove it, or use `--words` for longer ones."
                )
            elif hidden := wordlists.hidden_in(word, blocked):
                mistakes["add", index] = (
                    f"the tiles of {word} would spell the blocked word {hidden[0]}. "
                    "Remove it, or use `--words`, which places it all the same."
                )
        refuse(mistakes)
        return self
