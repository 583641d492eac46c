"""Plans one round of Word Sweeps that holds each word of a teacher's list once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

from numword.contract.settings import GameSettings
from numword.engines.chain.ask import Asker
from numword.engines.chain.plan import ChainPlan
from numword.engines.chain.practice import (
    Content,
    Part,
    Practice,
    in_parts,
    span_of,
    word_doubts,
)
from numword.engines.chain.questions import spelt_questions
from numword.engines.sweep.tier import SweepTier
from numword.findings import Cause
from numword.lesson.model import Item, Section
from numword.lexicon.blocked import hidden_in
from numword.modes.sweep_word.board import SweepWordPlan, with_layout
from numword.modes.sweep_word.settings import LARGEST_GRID, SHORTEST_WORD
from numword.modes.sweep_word.shape import tidy_holes
from numword.modes.sweep_word.words import Initials, filling
from numword.pack import MAX_TARGETS, MIN_GRID, QuizQuestion, Target
from numword.rng import Rng

_BEND = 25
_BEST_COUNT = 4
"""Words on a board."""
_COST_OF_A_WORD = 0.06
"""One over or under that count is as bad as this share of holes."""
_FEWEST_IN_A_PART = 40
_LOOK_AHEAD = 14
"""Words tried as company for a stage's first. A fixed number keeps the work linear."""
_SHUFFLES = 4
_SHRINK = 0.85
"""What is kept of a board's letters, each time that no words of so many can share it."""
_LAST_DRAWS = 20
_ELBOW_ROOM = 1.5
"""Cells for each letter of the longest word. Curled up tight, it spells too much on its own."""


@dataclass(frozen=True, kw_only=True)
class _ListPlan(SweepWordPlan):
    quizzed: tuple[Target, ...] = ()
    """Its words as the quiz asks for them."""


class _Deal(NamedTuple):
    plans: list[SweepWordPlan]
    unplaced: list[Item]
    """The words that have no clean layout even on their own."""

    def rank(self) -> tuple[int, float]:
        words = [str(value) for plan in self.plans for value in plan.values]
        return len(self.unplaced), _cost(words, self.plans[0].size, len(self.plans)) if words else 0


def practise_sweep(content: Content, settings: GameSettings) -> Practice:
    """The sections of a teacher's list that she wants as Sweeps."""
    sections = [section for section in content.sections if content.is_swept(section)]
    parts: list[Part] = []
    unplaced: list[Item] = []
    shares = [
        replace(section, items=tuple(words))
        for section in sections
        for words in (
            [section.items] if section.name else in_parts(section.items, _FEWEST_IN_A_PART)
        )
    ]
    deals = content.map_parts(partial(_best_deal, content, settings), shares)
    for share, (plans, left_out) in zip(shares, deals, strict=True):
        if plans:
            parts.append(Part(_tier(plans), plans, share.name))
        unplaced += left_out
    return Practice(
        parts,
        left_out=dict.fromkeys(unplaced, Cause.SPELLS_BLOCKED.of()),
        doubts=word_doubts(sections, parts, settings),
    )


def _best_deal(content: Content, settings: GameSettings, share: Section) -> _Deal:
    sizes = _likely_sizes([word.letters for word in share.items])
    return min((_Dealer(share, size, content, settings).deal() for size in sizes), key=_Deal.rank)


def sweep_questions(plans: Sequence[_ListPlan], settings: GameSettings) -> Iterator[QuizQuestion]:
    """The boards always ask by first letters, so it is the quiz that follows `ask`."""
    asked: list[ChainPlan] = [replace(plan, words=plan.quizzed) for plan in plans]
    return spelt_questions(asked, settings)


class _Dealer:
    """Shares out some words among boards of one size, in about the list's order."""

    def __init__(
        self, section: Section, size: int, content: Content, settings: GameSettings
    ) -> None:
        self._waiting = list(section.items)
        self._listed = [word.letters for word in section.items]
        self._asker, self._asking = Asker(settings, content.language), content.asking
        self._initials = Initials(settings.lexicon)
        self._rng = Rng(settings.seed, "sweep_word", 0, " ".join(self._listed))
        self._blank = _ListPlan(
            seed=settings.seed,
            mode="sweep_word",
            number=0,
            tier=0,
            size=size,
            seconds=0,
            max_chain=max(map(len, self._listed)),
            bend=_BEND,
            language=content.language_of(section),
            topic=section.name.strip() or None,
            blocked=settings.blocked.with_foreign,
            rivals=(),
        )

    def deal(self) -> _Deal:
        deal = _Deal([], [])
        while self._waiting:
            for group in self._groups():
                if plan := with_layout(self._plan(group), self._rng):
                    deal.plans.append(plan)
                    break
            else:
                deal.unplaced.extend(group)
            for word in group:
                self._waiting.remove(word)
        return deal

    def _groups(self) -> Iterator[list[Item]]:
        """The first word that waits, with company: the fullest boards first, and at last alone."""
        first, *others = self._waiting[: _LOOK_AHEAD + 1]
        room, own = self._blank.size**2, len(first.letters)
        left = sum(len(word.letters) for word in self._waiting)
        while room > own and others:
            # The last boards share the holes, so that none is left with the scraps.
            share = room if left > 3 * room else ceil(left / ceil(left / room))
            totals = [n - own for n in (*range(share, room + 1), *range(share - 1, own, -1))]
            for _ in range(_SHUFFLES):
                company = _unlike(first, others)
                lengths = [len(word.letters) for word in company]
                if places := filling(lengths, totals, (1, MAX_TARGETS - 1)):
                    yield [first, *(company[place] for place in places)]
                others = self._rng.shuffled(others)
            room = int(room * _SHRINK)
        yield from [[first]] * _LAST_DRAWS

    def _plan(self, group: Sequence[Item]) -> SweepWordPlan:
        ordered = sorted(self._rng.shuffled(group), key=lambda word: len(word.letters))
        quizzed = tuple(self._asker.target(word, self._asking) for word in ordered)
        # Two letters touch all over a board, and mislead only beside a word of two.
        shortest = min(len(ordered[0].letters), SHORTEST_WORD)
        return replace(
            self._blank,
            words=tuple(
                replace(self._initials.target(str(t.value), t.label, shown=True), exempt=t.exempt)
                for t in quizzed
            ),
            quizzed=quizzed,
            holes=tidy_holes(self._blank.size, sum(len(word.letters) for word in group)),
            rivals=tuple(word for word in self._listed if len(word) >= shortest),
        )


def _unlike(first: Item, others: Sequence[Item]) -> list[Item]:
    """Those that may share a board: SEA could be traced twice beside SEAGULL."""
    kept, letters = [], [first.letters]
    for word in others:
        own = word.letters
        if not (hidden_in(own, letters) or any(hidden_in(other, [own]) for other in letters)):
            kept.append(word)
            letters.append(own)
    return kept


def _cost(words: Sequence[str], size: int, boards: int) -> float:
    """Good boards have few holes, and about four words."""
    holes = 1 - sum(map(len, words)) / (boards * size**2)
    return holes + _COST_OF_A_WORD * abs(len(words) / boards - _BEST_COUNT)


def _likely_sizes(words: Sequence[str]) -> list[int]:
    """Those that would be best if the words packed tightly. A long list has time for only one."""

    def cost(size: int) -> float:
        letters = sum(map(len, words))
        return _cost(words, size, ceil(max(letters / size**2, len(words) / MAX_TARGETS)))

    room = _ELBOW_ROOM * max(map(len, words))
    sizes = sorted((n for n in range(MIN_GRID, LARGEST_GRID + 1) if n**2 >= room), key=cost)
    return sizes[: 2 if len(words) < 2 * _FEWEST_IN_A_PART else 1]


def _tier(plans: Sequence[SweepWordPlan]) -> SweepTier:
    return SweepTier(
        name="",
        stages=len(plans),
        size=plans[0].size,
        max_chain=plans[0].max_chain,
        targets=span_of(len(plan.words) for plan in plans),
        practice=True,
    )
