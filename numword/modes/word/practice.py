"""Plans one round of Word stages that holds each word of a teacher's list once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from math import ceil, inf
from operator import attrgetter
from string import digits
from typing import NamedTuple

from numword.contract.settings import GameSettings
from numword.engines.chain.ask import Asker, Asking
from numword.engines.chain.clues import gives_away
from numword.engines.chain.filler import fillers, whole_alphabet
from numword.engines.chain.practice import (
    BEND,
    STARS,
    Content,
    Part,
    Practice,
    in_parts,
    span_of,
    word_doubts,
)
from numword.findings import Cause
from numword.lesson.model import Item, Question, Section, Word
from numword.lexicon.prompts import fits_any
from numword.lexicon.spelling import lower, script_of
from numword.lexicon.words import Ranking
from numword.modes.word.board import WordPlan, remembered_layout
from numword.modes.word.misspellings import fit_to_plant
from numword.modes.word.tier import WordTier
from numword.pack import MAX_CHAIN, Target
from numword.rng import Rng

_MOST_TARGETS = 4
_MOST_HIDDEN = 3
"""Fewer, as a child must hold them in mind, and misspellings need tiles too."""
_MOST_HIDDEN_LETTERS = 20
"""In a stage of over two words. Each must be recalled against the same clock."""
_MOST_CLUE_TEXT = 160
"""Characters in a stage's clues, which must leave room for the board on the smallest screen."""
_FEWEST_IN_A_PART = 40
_GRID_UP_TO = {4: 4, 8: 5, 16: 6}
"""By the length of the longest word, the board's side."""
_FULLEST = 0.8
"""The share of a board's cells that words may take."""
_LOOK_AHEAD = 12
"""Words tried as company for a stage's first. A fixed number keeps the work linear."""
_FALSE_STARTS = 30


@dataclass(frozen=True, eq=False)
class _Asked:
    """A word, and how it is asked for."""

    word: Item
    target: Target
    pattern: str
    """Its tiles, with any gaps."""
    rivals: tuple[str, ...]

    def is_confused_with(self, other: "_Asked") -> bool:
        """Whether it lies inside the other, or its gaps fit the other, or its clue shows it."""
        if other.target.kind == "clue" and gives_away(self.target.prompt or "", other.word.text):
            return True
        mine, theirs = self.word.letters, other.word.letters
        return mine in theirs or (len(mine) == len(theirs) and fits_any(self.pattern, [theirs]))


class _Share(NamedTuple):
    """The words of one part, the easier first, and what they have from their section."""

    words: Sequence[Item]
    name: str
    asking: Asking
    language: str | None
    filler: Mapping[str, str]


def practise_words(content: Content, settings: GameSettings) -> Practice:
    """The teacher's words and questions, if there are any."""
    if content.classic:
        return Practice()
    sections = [section for section in content.sections if not content.is_swept(section)]
    shares = [share for section in sections for share in _shares(section, content, settings)]
    planning = partial(_plan_share, Asker(settings, content.language), settings)
    parts: list[Part] = []
    unplaced: list[Item] = []
    for share, dealt in zip(shares, content.map_parts(planning, shares), strict=True):
        unplaced += [each for each in dealt if not isinstance(each, WordPlan)]
        if plans := [each for each in dealt if isinstance(each, WordPlan)]:
            parts.append(Part(_tier(plans, settings), plans[::-1], share.name))
    return Practice(
        parts,
        left_out=dict.fromkeys(unplaced, Cause.SPELLS_BLOCKED.of()),
        doubts=word_doubts(sections, parts, settings),
    )


def _shares(section: Section, content: Content, settings: GameSettings) -> Iterator[_Share]:
    asking, name = content.asking_of(section), section.name
    spelt = [item for item in section.items if isinstance(item, Word)]
    questions = [item for item in section.items if isinstance(item, Question)]
    ordered: list[Item] = [
        *Rng(settings.seed, "word", 0, "questions").shuffled(
            sorted(questions, key=attrgetter("text", "answer"))
        ),
        *_easier_first(spelt, content.language, settings.lexicon.ranking),
    ]
    filler = fillers(word.letters for word in spelt) | {script_of("0"): digits}
    if asking.hiding:  # misspellings are the decoys, and a list's commonest letters would add more
        filler = {script: "".join(sorted(set(letters))) for script, letters in filler.items()}
    for words in [ordered] if name else in_parts(ordered, _FEWEST_IN_A_PART):
        yield _Share(words, name, asking, content.language_of(section), filler)


def _plan_share(asker: Asker, settings: GameSettings, share: _Share) -> list[WordPlan | Item]:
    """The stages, the hardest first, and the words for which no clean board was found."""
    longest = max(len(word.letters) for word in share.words)
    blank = _blank_plan(longest, share.language, share.asking, settings)
    asked = [_asked(word, share.asking, blank, asker, settings) for word in share.words]
    return _deal_evenly(asked, blank, share.filler)


def _easier_first(words: Sequence[Word], code: str, ranking: Ranking) -> list[Word]:
    """Shorter words first, and of one length the commoner."""
    if not words:
        return []
    language = code.partition("-")[0]
    forms = sorted({lower(word.text, language) for word in words})
    rank = {form: index for index, form in enumerate(ranking.commonest_first(forms, language))}
    return sorted(words, key=lambda w: (len(w.letters), rank[lower(w.text, language)], w.text))


def _blank_plan(
    longest: int, language: str | None, asking: Asking, settings: GameSettings
) -> WordPlan:
    hidden = bool(asking.hiding)
    return WordPlan(
        seed=settings.seed,
        mode="word",
        number=0,
        tier=0,
        size=next(side for length, side in _GRID_UP_TO.items() if longest <= length),
        seconds=settings.seconds,
        # A hidden word can be misspelt with a letter too many.
        max_chain=min(longest + hidden, MAX_CHAIN),
        ask=asking.hiding,
        language=language,
        bend=BEND,
        words=(),
        filler="",
        false_starts=0 if hidden else _FALSE_STARTS,
        blocked=settings.blocked.with_foreign,
        alphabet=settings.lexicon.alphabet,
        is_listed=True,
    )


def _asked(
    word: Item, asking: Asking, blank: WordPlan, asker: Asker, settings: GameSettings
) -> _Asked:
    target = asker.target(word, asking)
    if target.prompt:
        language = blank.language or "en"
        likely = fit_to_plant(word.letters, language, settings.real_words, blank.blocked)
        fitting = tuple(m for m in likely if len(m) <= blank.max_chain)
        target = replace(target, misspellings=fitting, item=target.name)
    if not asking.has_gaps:
        return _Asked(word, target, word.letters, ())
    return _Asked(word, target, asker.pattern(target), asker.rivals([target]))


def _deal_evenly(
    words: Sequence[_Asked], blank: WordPlan, filler: Mapping[str, str]
) -> list[WordPlan | Item]:
    """Long words crowd a board, so stages take fewer until none is left with the scraps."""
    deals = []
    for most in range(_MOST_HIDDEN if blank.ask else _MOST_TARGETS, 1, -1):
        dealt = list(_deal(words, blank, filler, most))
        counts = [len(plan.words) for plan in dealt if isinstance(plan, WordPlan)]
        fewest, fullest = span_of(counts or [0])
        if fewest > 1 and (fullest - fewest <= 1 or len(words) >= _FEWEST_IN_A_PART):
            return dealt
        deals.append((counts.count(1), fullest - fewest, dealt))
    return min(deals, key=lambda deal: deal[:2])[2]


def _deal(
    words: Sequence[_Asked], blank: WordPlan, filler: Mapping[str, str], most: int
) -> Iterator[WordPlan | Item]:
    """Fill stages evenly from the hardest word down, so that the shortest is the opening one.

    A word that has no clean layout even on its own is handed back.
    """
    waiting = list(words)
    while waiting:
        share = ceil(len(waiting) / ceil(len(waiting) / most))
        hardest = waiting.pop()
        nearest = list(islice(reversed(waiting), _LOOK_AHEAD))
        group, plan = _stage_of(hardest, nearest, share, blank)
        if not plan:
            yield hardest.word
            continue
        waiting[-_LOOK_AHEAD:] = [each for each in reversed(nearest) if each not in group]
        scripts = {script_of(letter) for target in plan.words for letter in str(target.value)}
        letters = "".join(filler[script] for script in sorted(scripts))
        yield replace(plan, filler=letters, spare_filler=whole_alphabet(letters))


def _stage_of(
    hardest: _Asked, others: Sequence[_Asked], most: int, blank: WordPlan
) -> tuple[list[_Asked], WordPlan | None]:
    """A word, and the first of the others that can share its board."""

    def grown(can_share: Callable[[list[_Asked]], object]) -> list[_Asked]:
        group = [hardest]
        for other in others:
            more = [other, *group]
            if len(more) <= most and _go_together(more, blank) and can_share(more):
                group = more
        return group

    # Nearly every group has a clean layout, so its words are laid one by one only if it has none.
    if plan := _laid(blank, group := grown(bool)):
        return group, plan
    # Straighter chains bring fewer of a word's letters together.
    alone = (_laid(replace(blank, bend=bend), [hardest]) for bend in (BEND, 0))
    if not (plan := next(filter(None, alone), None)):
        return [hardest], None
    group = grown(partial(_laid, plan))
    return group, _laid(plan, group)


def _go_together(group: Sequence[_Asked], plan: WordPlan) -> bool:
    """Whether the first of some words may join the stage of the others."""
    words, (new, *others) = [each.word for each in group], group
    confused = any(new.is_confused_with(other) or other.is_confused_with(new) for other in others)
    mixed = len({word.letters.isdecimal() for word in words}) > 1
    clues = [word.clue for word in words] if plan.ask == "clue" else []
    unclear = len("".join(clues)) > _MOST_CLUE_TEXT or len(set(clues)) < len(clues)
    room = min(plan.size**2 * _FULLEST, _MOST_HIDDEN_LETTERS if plan.ask and words[2:] else inf)
    return not (confused or mixed or unclear) and sum(len(word.letters) for word in words) <= room


def _laid(plan: WordPlan, group: Sequence[_Asked]) -> WordPlan | None:
    """The plan for some words, if they can share a clean board."""
    together = "".join(each.word.letters for each in group)
    plan = replace(
        plan,
        words=tuple(each.target for each in group),
        rivals=tuple(sorted({rival for each in group for rival in each.rivals})),
        min_chain=1 if together.isdecimal() else None,
    )
    layout = remembered_layout(plan, together)
    return replace(plan, spare_layout=layout) if layout else None


def _tier(plans: Sequence[WordPlan], settings: GameSettings) -> WordTier:
    return WordTier(
        name="",
        stages=len(plans),
        stars=settings.stars or STARS,
        size=plans[0].size,
        max_chain=plans[0].max_chain,
        targets=span_of(len(plan.words) for plan in plans),
        window=0,
        practice=True,
        lengths=span_of(len(str(target.value)) for plan in plans for target in plan.words),
    )
