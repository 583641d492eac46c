"""Plans one round of Word stages that holds each word of a teacher's list once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from math import ceil, inf
from string import digits

from numword.contract.limits import MAX_CHAIN
from numword.contract.settings import GameSettings
from numword.engines.chain.ask import Ask, prompt_for, stage_ask
from numword.engines.chain.filler import fillers
from numword.engines.chain.practice import BEND, STARS, Content, Part, Practice, in_parts, span_of
from numword.lexicon.blocked import hidden_in
from numword.lexicon.ranking import Ranking
from numword.lexicon.spelling import lower, script_of
from numword.lists.entries import Word, WordList
from numword.modes.word.board import WordPlan, clean_layout
from numword.modes.word.misspellings import HiddenWordPlan
from numword.modes.word.settings import WordSettings
from numword.modes.word.tier import WordTier
from numword.pack import Target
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


def practise_words(content: Content, settings: GameSettings) -> Practice:
    """The teacher's words and questions, if there are any."""
    if content.classic:
        return Practice()
    parts: list[Part] = []
    unplaced: list[Word] = []
    for section in content.sections:
        own, left_out = plan_words(section.words, settings, section.name, section.ask)
        parts, unplaced = parts + own, unplaced + left_out
    blocked = {*settings.lexicon.never_on_board(), *settings.section(WordSettings).ban}
    rude = (w for section in content.sections for w in section.words.words if w.letters in blocked)
    return Practice(
        parts,
        left_out=dict.fromkeys(unplaced, "however it is laid, its tiles spell a blocked word"),
        doubts=dict.fromkeys(rude, "is a blocked word, but is in the game as you listed it."),
    )


def plan_words(
    listed: WordList, settings: GameSettings, name: str = "", ask: Ask = "copy"
) -> tuple[list[Part], list[Word]]:
    """The stages, easier words first, and the words for which no clean board was found."""
    spelt = tuple(word for word in listed.words if not word.letters.isdecimal())
    numbers = sorted({*listed.words} - {*spelt}, key=lambda word: (word.meaning, word.text))
    ordered = [
        *Rng(settings.seed, "word", 0, "questions").shuffled(numbers),
        *_easier_first(replace(listed, words=spelt), settings.lexicon.ranking),
    ]
    filler = fillers(word.letters for word in spelt) | {script_of("0"): digits}
    if ask != "copy":  # misspellings are the decoys, and a list's commonest letters would add more
        filler = {script: "".join(sorted(set(letters))) for script, letters in filler.items()}
    parts, unplaced = [], []
    for words in [ordered] if name else in_parts(ordered, _FEWEST_IN_A_PART):
        longest = max(len(word.letters) for word in words)
        dealt = _deal_evenly(words, _blank_plan(longest, listed.language, ask, settings), filler)
        unplaced += [each for each in dealt if isinstance(each, Word)]
        if plans := [each for each in dealt if isinstance(each, WordPlan)]:
            parts.append(Part(_tier(plans, settings), plans[::-1], name))
    return parts, unplaced


def _easier_first(listed: WordList, ranking: Ranking) -> list[Word]:
    """Shorter words first, and of one length the commoner."""
    if not listed.words:
        return []
    language = listed.language.partition("-")[0]
    forms = sorted({lower(word.text, language) for word in listed.words})
    rank = {form: index for index, form in enumerate(ranking.commonest_first(forms, language))}
    return sorted(
        listed.words, key=lambda w: (len(w.letters), rank[lower(w.text, language)], w.text)
    )


def _blank_plan(longest: int, language: str, ask: Ask, settings: GameSettings) -> WordPlan:
    hidden = ask != "copy"
    return (HiddenWordPlan if hidden else WordPlan)(
        seed=settings.seed,
        mode="word",
        number=0,
        tier=0,
        size=next(side for length, side in _GRID_UP_TO.items() if longest <= length),
        seconds=settings.seconds,
        # A hidden word can be misspelt with a letter too many.
        max_chain=min(longest + hidden, MAX_CHAIN),
        ask=stage_ask(ask),
        language=None if language == "en" else language,
        bend=BEND,
        words=(),
        filler="",
        false_starts=0 if hidden else _FALSE_STARTS,
        blocked=settings.lexicon.never_on_board() + settings.section(WordSettings).ban,
    )


def _deal_evenly(
    words: Sequence[Word], blank: WordPlan, filler: Mapping[str, str]
) -> list[WordPlan | Word]:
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
    words: Sequence[Word], blank: WordPlan, filler: Mapping[str, str], most: int
) -> Iterator[WordPlan | Word]:
    """Fill stages evenly from the hardest word down, so that the shortest is the opening one.

    A word that has no clean layout even on its own is handed back.
    """
    waiting = list(words)
    while waiting:
        hardest = waiting.pop()
        # Straighter chains bring fewer of a word's letters together.
        alone = (_joined(replace(blank, bend=bend), hardest) for bend in (BEND, *[0] * 10))
        if not (plan := next(filter(None, alone), None)):
            yield hardest
            continue
        left = len(waiting) + 1
        share = ceil(left / ceil(left / most))
        for index in islice(reversed(range(len(waiting))), _LOOK_AHEAD):
            if len(plan.words) < share and (fuller := _joined(plan, waiting[index])):
                plan = fuller
                del waiting[index]
        scripts = {script_of(letter) for target in plan.words for letter in str(target.value)}
        yield replace(plan, filler="".join(filler[script] for script in sorted(scripts)))


def _joined(plan: WordPlan, word: Word) -> WordPlan | None:
    """The plan with one more word, if they can share a clean board."""
    others = [str(target.value) for target in plan.words]
    together = "".join([word.letters, *others])
    nested = any(word.letters in other or other in word.letters for other in others)
    is_number = word.letters.isdecimal()
    mixed = any(other.isdecimal() != is_number for other in others)
    clues = [word.meaning, *(target.prompt or "" for target in plan.words)]
    wordy = plan.ask == "clue" and len("".join(clues)) > _MOST_CLUE_TEXT
    room = min(plan.size**2 * _FULLEST, _MOST_HIDDEN_LETTERS if plan.ask and others[1:] else inf)
    if nested or mixed or wordy or len(together) > room:
        return None
    target = Target(
        value=word.letters,
        path=(),
        label=None if word.text == word.letters else word.text,
        exempt=bool(hidden_in(word.letters, plan.blocked)),
        prompt=prompt_for(word, plan.ask or "copy"),
    )
    plan = replace(plan, words=(target, *plan.words), min_chain=1 if is_number else None)
    layout = clean_layout(plan, Rng(plan.seed, plan.mode, 0, together))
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
