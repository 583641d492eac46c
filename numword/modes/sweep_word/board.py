"""Makes the board of a Word Sweep whose words are settled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from numword.contract.settings import GameSettings
from numword.engines.chain.plan import ChainPlan, Witnesses
from numword.engines.chain.practice import BEND
from numword.engines.chain.steps import neighbours
from numword.lexicon.blocked import Blocked
from numword.modes.sweep_word.layout import Weaver
from numword.modes.sweep_word.shape import inner_holes, least_strain, tiles_on, turned
from numword.modes.word.bonus import bonus_words
from numword.pack import ChainStage, Face, Target
from numword.rng import Rng

_TRIES = 3
_REDRAW_TRIES = 1_000
_BONUS_WORDS = 6
"""Three earn a hint, and nobody finds them all."""


@dataclass(frozen=True, kw_only=True)
class SweepWordPlan(ChainPlan):
    sweep: bool = True
    blocked: Blocked
    rivals: tuple[str, ...]
    """The words of its topic. No chain may spell one, but for the stage's own."""
    bonus: frozenset[str] = field(default=frozenset(), repr=False)
    """Short bonus words, of which the board offers some. A teacher's boards need offer none."""
    layout: Witnesses = ()
    """Found when the words were drawn. A search is slow, so their first board only turns it."""

    @property
    def values(self) -> tuple[Face, ...]:
        return tuple(word.value for word in self.words)


def with_layout(
    plan: SweepWordPlan, rng: Rng, stand_ins: Sequence[Target] = ()
) -> SweepWordPlan | None:
    """The plan with a layout, if there is one. A stand-in may take its first word's place."""
    found = _laid(plan, rng, _TRIES, stand_ins)
    if plan.bend:
        return next(found, None)
    return min(found, key=lambda each: least_strain(each.layout, plan.size), default=None)


def make_sweep_word(plan: SweepWordPlan, rng: Rng) -> ChainStage:
    """Make one board for a plan."""
    if plan.is_repeat:
        plan = next(_laid(plan, rng, _TRIES), plan)
    return _stage(plan, turned(plan.layout, plan.size, plan.bend, rng))


def redraw_sweep_word(stage: ChainStage, settings: GameSettings) -> ChainStage:
    """A clean board for a frozen stage's words, or the stage as it is if there is none."""
    topics = (topic for topic in settings.lexicon.topics() if topic.name == stage.topic)
    others = tuple(word for topic in topics for word in topic.words)
    plan = SweepWordPlan.of(
        stage,
        bend=BEND,
        words=stage.targets,
        blocked=settings.blocked.with_foreign,
        rivals=others,
        bonus=short_bonus_words(settings),
    )
    rng = Rng("", stage.mode, stage.number, f"in place of {stage.faces}")
    # Better a flaw than a blocked word.
    for each in (plan, replace(plan, rivals=(), bonus=frozenset())):
        if laid := next(_laid(each, rng, _REDRAW_TRIES), None):
            made = _stage(laid, laid.layout)
            return replace(stage, faces=made.faces, holes=made.holes, targets=made.targets)
    return stage


def short_bonus_words(settings: GameSettings) -> frozenset[str]:
    """Those that a board is searched for."""
    return frozenset(word for word in bonus_words(settings) if len(word) in (3, 4))


def _laid(
    plan: SweepWordPlan, rng: Rng, tries: int, stand_ins: Sequence[Target] = ()
) -> Iterator[SweepWordPlan]:
    """The plan with each layout that is found."""
    choices = [(plan.words[0], *stand_ins), *((word,) for word in plan.words[1:])]
    letters = [[str(word.value) for word in own] for own in choices]
    unwanted = plan.blocked.on_board + plan.rivals
    weaver = Weaver(plan.size, letters, unwanted, plan.blocked.in_sight, rng)
    layouts = weaver.layouts(plan.holes, plan.bend, tries)
    # Words that stretch out bring fewer letters together: in a ring or, if alone, anywhere.
    if plan.holes:
        ring = inner_holes(plan.size, len(plan.holes))
        layouts = chain(layouts, weaver.layouts(ring, plan.bend, tries))
    if not plan.words[1:]:
        layouts = chain(layouts, weaver.layouts((), 0, tries))
    for chosen, layout in layouts:
        words = tuple(own[choice] for own, choice in zip(choices, chosen, strict=True))
        laid = replace(plan, words=words, layout=layout)
        if not plan.bonus or _offers_bonus(laid):
            yield laid


def _offers_bonus(plan: SweepWordPlan) -> bool:
    words = [str(value) for value in plan.values]
    tiles, around = tiles_on(plan.size, words, plan.layout), neighbours(plan.size)
    found: set[str] = set()
    for a, first in enumerate(tiles):
        threes = [(b, c) for b in around[a] for c in around[b] if c != a]
        for b, c in threes:
            start = first + tiles[b] + tiles[c]
            spelt = [start, *[start + tiles[d] for d in around[c] if d not in (a, b)]]
            found.update(plan.bonus.intersection(spelt))
        if len(found.difference(words)) >= _BONUS_WORDS:
            return True
    return False


def _stage(plan: SweepWordPlan, layout: Witnesses) -> ChainStage:
    words = [str(value) for value in plan.values]
    tiles = tiles_on(plan.size, words, layout)
    holes = tuple(cell for cell, tile in enumerate(tiles) if tile == " ")
    letters = (tile.strip() or words[0][0] for tile in tiles)
    targets = [replace(word, path=path) for word, path in zip(plan.words, layout, strict=True)]
    return replace(plan, holes=holes).stage([(letter, letter) for letter in letters], targets)
