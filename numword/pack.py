"""The pack: the plain data that passes from the generators to the verifier and on to the site.

A field's name is its key in the pack file. A field that holds its default is left out of the file.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Literal

# The bounds of what the game can show. Settings and hand-edited packs both keep within them.
MAX_STAGES = 10_000
"""In one mode."""
MAX_TIERS = 100
MIN_GRID = 3
MAX_GRID = 8
MAX_CHAIN = 16
MAX_TARGETS = 8
MAX_QUESTIONS = 100
MAX_TILE = 999
MAX_SECONDS = 3_600
MAX_NAME = 200
"""Characters in a tier's name."""


Face = int | str
"""What a tile shows, or a chain makes. Only a mode's operation gives it a meaning."""
Path = tuple[int, ...]
"""Cells, which are numbered row by row from 0."""
Span = tuple[int, int]
"""The lowest and the highest value allowed."""
Hiding = Literal["gaps", "cover", "clue", "listen"]
"""How a teacher's word is asked for, if it is not simply shown."""
TargetKind = Literal["question", "digits", "initial", "jumble", Hiding]
"""What a prompt is. The answer to a `question` is worked from tiles; that to `digits` is spelt."""
QuestionKind = Literal["number", Hiding]
"""How a quiz asks for an item."""


@dataclass(frozen=True, kw_only=True)
class Tier:
    """A named run of stages."""

    name: str
    stages: int
    stars: tuple[int, int]
    """Percent of the clock, or of the moves, that must be left for two and for three stars."""
    section: str | None = None
    """For a teacher's named section, its name as a link has it: `week-1`."""

    def shown_name(self, tier_names: Mapping[str, str]) -> str:
        """Its name as players see it. A teacher's heading stays as she wrote it."""
        return self.name if self.section else tier_names.get(self.name, self.name)


@dataclass(frozen=True, kw_only=True)
class Stage:
    """What a stage of any mode has. Stages and tiers count from 1."""

    mode: str
    number: int
    tier: int


@dataclass(frozen=True, kw_only=True)
class ChainTier(Tier):
    """The limits that every chain stage of a tier keeps."""

    size: int
    max_chain: int
    targets: Span
    window: int
    practice: bool = False
    """A teacher's own content: sums may repeat, and words may be in any alphabet."""


@dataclass(frozen=True, kw_only=True)
class Target:
    """A sum or a word, with its witness: a chain of front faces that makes it."""

    value: Face
    path: Path
    label: str | None = None
    """A practice word's own spelling, for the banner."""
    exempt: bool = False
    """A practice word whose own letters spell a blocked one."""
    tiles: int | None = None
    """Only a chain of exactly so many tiles makes it."""
    via: int | None = None
    """Only a chain that passes this cell makes it."""
    prompt: str | None = None
    """What is shown in place of the value, until it is found."""
    kind: TargetKind | None = None
    """What its prompt is, if it has one."""
    misspellings: tuple[str, ...] = ()
    """Likely wrong spellings of a hidden word, which the opening board also offers."""
    item: str | None = None
    """The name that it is marked under, if its answer is recalled: `believe`, or `8 × 12`."""
    sentence: str | None = None
    """What is said with a word that is dictated."""
    saved_clue: str | None = None
    """The clue that names its saves, where the prompt has more of it blanked."""

    @property
    def name(self) -> str:
        """What a spelt target asks: the word as it was written, or the question."""
        return (self.prompt if self.kind == "digits" else self.label) or str(self.value)


@dataclass(frozen=True, kw_only=True)
class ChainStage(Stage):
    """A stage of any chain mode."""

    size: int
    seconds: int
    """0 is no clock."""
    max_chain: int
    min_chain: int | None = None
    """In a practice game, the fewest tiles that count."""
    language: str | None = None
    """In a practice game, the language that decides letter case."""
    topic: str | None = None
    """What its words have in common, which is shown above them."""
    ask: Hiding | None = None
    """How its targets are asked for. Each then has a prompt, and there are no bonus words."""
    sweep: bool = False
    """Its targets share out the whole board, in exactly one way. Nothing flips."""
    holes: tuple[int, ...] = ()
    """Cells that no chain may use. They have faces like any other, which are never shown."""
    faces: tuple[tuple[Face, Face], ...]
    """Front and back, one pair a cell."""
    targets: tuple[Target, ...]

    @property
    def opening(self) -> tuple[Face, ...]:
        """What each cell shows as the stage opens. A hole shows nothing."""
        return tuple("" if cell in self.holes else face[0] for cell, face in enumerate(self.faces))


@dataclass(frozen=True, kw_only=True)
class QuizTier(Tier):
    """The quiz that ends one section."""

    practice: bool
    boards: str
    """The mode whose boards lead to it."""


@dataclass(frozen=True, kw_only=True)
class QuizQuestion:
    """An item that a child writes unaided."""

    item: str
    """The name that it is marked under."""
    answer: str
    """The word as it was written, or digits."""
    kind: QuestionKind
    prompt: str | None = None
    """The gaps, the clue, or the whole question."""
    sentence: str | None = None


@dataclass(frozen=True, kw_only=True)
class QuizStage(Stage):
    """A stage with no board."""

    language: str | None = None
    pace: int | None = None
    """Seconds for each question."""
    questions: tuple[QuizQuestion, ...]


def is_practice(tier: Tier) -> bool:
    """Whether a tier holds a teacher's own content."""
    return isinstance(tier, ChainTier | QuizTier) and tier.practice


@dataclass(frozen=True)
class Pack:
    """Every stage of a game, and the tiers of each mode in it."""

    tiers: Mapping[str, tuple[Tier, ...]]
    stages: tuple[Stage, ...]

    @property
    def is_practice(self) -> bool:
        """Whether it holds a teacher's own content, in which every stage is open."""
        return any(is_practice(tier) for mode in self.tiers.values() for tier in mode)

    def stages_of(self, mode: str) -> tuple[Stage, ...]:
        """One mode's stages, in the pack's order."""
        return tuple(stage for stage in self.stages if stage.mode == mode)

    def renamed(self, tier_names: Mapping[str, str]) -> "Pack":
        """The pack with its tiers named as players see them."""
        tiers = {
            mode: tuple(replace(tier, name=tier.shown_name(tier_names)) for tier in own)
            for mode, own in self.tiers.items()
        }
        return Pack(tiers, self.stages)

    def only(self, modes: tuple[str, ...]) -> "Pack":
        """The part of the pack that is in these modes, in their order."""
        tiers = {mode: self.tiers[mode] for mode in modes if mode in self.tiers}
        return Pack(tiers, tuple(stage for mode in tiers for stage in self.stages_of(mode)))


@dataclass(frozen=True)
class Change:
    """How one stage, or one tier if `stage` is None, differs from the published pack."""

    mode: str
    stage: int | None
    change: str

    def __str__(self) -> str:
        place = self.mode if self.stage is None else f"{self.mode} stage {self.stage}"
        return f"{place}: {self.change}"


def changes(published: Pack, pack: Pack) -> Iterator[Change]:
    """Each stage that is new, gone or different, and each tier that is different."""
    for mode in {**published.tiers, **pack.tiers}:
        in_both = zip(published.tiers.get(mode, ()), pack.tiers.get(mode, ()), strict=False)
        for number, (before, after) in enumerate(in_both, 1):
            if before != after:
                yield Change(mode, None, f"tier {number} {_difference(before, after)}")
        old = {stage.number: stage for stage in published.stages_of(mode)}
        new = {stage.number: stage for stage in pack.stages_of(mode)}
        for number in sorted(old.keys() | new.keys()):
            if old.get(number) != new.get(number):
                yield Change(mode, number, _difference(old.get(number), new.get(number)))


def _difference(old: Stage | Tier | None, new: Stage | Tier | None) -> str:
    if old is None or new is None:
        return "added" if old is None else "removed"
    keys = [f.name for f in fields(new) if getattr(old, f.name) != getattr(new, f.name)]
    return f"changed ({', '.join(keys)})"
