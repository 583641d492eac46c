"""A teacher's content, the stages that a mode plans for it, and their repeats in rounds."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Protocol, TypeVar

from numword.contract.mode import Schedule
from numword.contract.settings import GameSettings
from numword.engines.chain.ask import ASKING, Asking
from numword.engines.chain.plan import ChainPlan
from numword.errors import SettingError
from numword.findings import Cause, Finding
from numword.lesson.model import Item, Question, Section
from numword.pack import MAX_STAGES, ChainTier, Face, Span

T = TypeVar("T")
R = TypeVar("R")

STARS = (20, 45)
BEND = 50
MAX_TABLE = 25

_LINKED = 40
"""The longest name that a link holds whole."""
_MOST_PARTS = 12


class PartMap(Protocol):
    def __call__(self, work: Callable[[T], R], parts: Sequence[T], /) -> Iterable[R]:
        """As `map` does."""


@dataclass(frozen=True, kw_only=True)
class Content:
    """All that a teacher gave. Each mode takes what is its own."""

    sections: tuple[Section, ...] = ()
    """Those of her lists, in their order, and then those of number facts."""
    language: str = "en"
    asking: Asking = ASKING["copy"]
    times: Mapping[int, str] = field(default_factory=dict)
    """Times tables, each with the name of its section."""
    sums: tuple[int, ...] = ()
    tiles: Span | None = None
    classic: bool = False
    """Whether the words go in straight lines in a large grid, and not in chains."""
    sweep: bool = False
    """Whether the words share out whole boards."""
    on_paper: bool = False
    """Whether the stages are for print, where they need not fit a phone."""
    map_parts: PartMap = map
    """For the parts of a long list, which are planned apart. It may use other processes."""

    def asking_of(self, section: Section) -> Asking:
        """A question is its own clue."""
        return ASKING["clue"] if isinstance(section.items[0], Question) else self.asking

    def is_swept(self, section: Section) -> bool:
        """Answers in digits make no Sweep, so a section that has a question stays as it is."""
        return self.sweep and not any(isinstance(item, Question) for item in section.items)

    def language_of(self, section: Section) -> str | None:
        """As a stage gives it. English goes without saying, and number facts have none."""
        return self.language if section.source and self.language != "en" else None


@dataclass(frozen=True)
class Part:
    """Stages of one size and cap, as yet without names and numbers."""

    tier: ChainTier
    plans: Sequence[ChainPlan]
    name: str = ""
    """The name of the section that it is, if it is one."""


@dataclass(frozen=True)
class Practice:
    """One round of a mode."""

    parts: Sequence[Part] = ()
    left_out: Mapping[Item, Finding] = field(default_factory=dict)
    """Words that are not in the game, each with the reason."""
    doubts: Mapping[Item, Finding] = field(default_factory=dict)
    """Words that are in it, but perhaps not meant."""


def word_doubts(
    sections: Sequence[Section], parts: Sequence[Part], settings: GameSettings
) -> dict[Item, Finding]:
    """What a teacher should know of some words that are in the game."""
    plans = (plan for part in parts for plan in part.plans if plan.ask == "gaps")
    whole = {t.label or t.value for plan in plans for t in plan.words if not t.prompt}
    words = [word for section in sections for word in section.items]
    # The strongest list has only stems. Their other forms are on the next, and NIGHT is on neither.
    unkind = {word.letters for word in words}.intersection(settings.lexicon.never_accepted())
    rude = {*filter(settings.blocked.is_hidden_in, unkind), *settings.banned}
    return {w: Cause.SHOWN_WHOLE.of(word=w) for w in words if w.text in whole} | {
        w: Cause.BLOCKED_WORD.of(word=w) for w in words if w.letters in rude
    }


def in_parts(items: Sequence[T], fewest: int) -> list[Sequence[T]]:
    """Cut long content into even parts, so that the first boards need not fit the last items."""
    parts = min(max(len(items) // fewest, 1), _MOST_PARTS)
    cuts = (len(items) * part // parts for part in range(parts + 1))
    return [items[start:end] for start, end in pairwise(cuts)]


def span_of(values: Iterable[int]) -> tuple[int, int]:
    """The lowest and the highest."""
    ordered = sorted(values)
    return ordered[0], ordered[-1]


def in_rounds(parts: Sequence[Part], rounds: int, text: Mapping[str, str]) -> Schedule:
    """Name the tiers and number the stages."""
    stages = sum(len(part.plans) for part in parts)
    if stages * rounds > MAX_STAGES:
        cause = Cause.TOO_MANY_STAGES.of(
            stages=stages * rounds, most=MAX_STAGES, rounds=MAX_STAGES // stages
        )
        raise SettingError(("practice", "rounds"), cause)
    return in_order([*_sections(parts, rounds), *_rounds(parts, rounds, text)])


def in_order(parts: Iterable[Part]) -> Schedule:
    """A tier for each named part, with the stages numbered straight through."""
    tiers: list[ChainTier] = []
    plans: list[ChainPlan] = []
    firsts: dict[frozenset[Face], int] = {}
    for part in parts:
        tiers.append(replace(part.tier, name=part.name.strip(), stages=len(part.plans)))
        for number, plan in enumerate(part.plans, len(plans) + 1):
            first = firsts.setdefault(frozenset(word.value for word in plan.words), number)
            is_repeat = bool(plan.words) and first < number
            plans.append(replace(plan, number=number, tier=len(tiers), is_repeat=is_repeat))
    return Schedule(tuple(tiers), tuple(plans))


def slugs_of(names: Iterable[str]) -> list[str]:
    """Sections' names as their links have them. Links are handed out: these must never change.

    A long name gives only its start, unless an earlier one that differs starts in the same way.
    """
    owners: dict[str, str] = {}
    slugs = []
    for name in names:
        whole = _slug(name)
        short = _slug(name[: _LINKED - 1]) if len(name) > _LINKED else whole
        slugs.append(short if owners.setdefault(short, whole) == whole else whole)
    return slugs


def _slug(name: str) -> str:
    """It is never a bare number, which names a stage."""
    slug = "-".join(re.findall(r"[^\W_]+", name.lower()))
    return slug if slug and not slug.isdecimal() else f"section-{slug}".rstrip("-")


def _sections(parts: Sequence[Part], rounds: int) -> Iterator[Part]:
    """A section is one tier, which holds all its rounds."""
    named = [part for part in parts if part.name]
    for part, slug in zip(named, slugs_of(part.name for part in named), strict=True):
        yield Part(replace(part.tier, section=slug), [*part.plans] * rounds, part.name)


def _rounds(parts: Sequence[Part], rounds: int, text: Mapping[str, str]) -> Iterator[Part]:
    """Other content comes round by round, so that one more round changes no earlier one."""
    unnamed = [part for part in parts if not part.name]
    pattern = text["round" if len(unnamed) == 1 else "part"]
    for round_number in range(1, rounds + 1):
        for part_number, part in enumerate(unnamed, 1):
            name = pattern.replace("{round}", str(round_number)).replace("{part}", str(part_number))
            yield replace(part, name=name.strip() or str(round_number))
