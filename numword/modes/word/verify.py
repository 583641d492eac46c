"""Proves Word Search stages."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import permutations
from operator import and_, contains, or_
from string import digits

from numword.contract.settings import GameSettings
from numword.contract.verify import Failure
from numword.engines.chain.verify import (
    cells_around,
    check_chain_stages,
    is_whole,
    language_faults,
    prompt_fits,
    within,
)
from numword.engines.chain.verify_words import (
    BoardText,
    WordProofs,
    held_word_failures,
    holds,
    listed,
)
from numword.lexicon.alphabet import Alphabet
from numword.lexicon.spelling import bare
from numword.modes.word.tier import WordTier
from numword.pack import MAX_TARGETS, ChainStage, ChainTier, Face, Path, TargetKind
from numword.progress import with_progress

_DIGITS = frozenset(digits)


def check_word(
    tiers: Sequence[WordTier],
    stages: Sequence[ChainStage],
    settings: GameSettings,
    own: Collection[str] = (),
) -> Iterator[Failure]:
    """Every failure in a pack's Word stages. The publisher's `own` words may be exempt."""
    alphabet = settings.lexicon.alphabet
    faults = partial(_faults, own=own, capitals=frozenset(alphabet.tiles))
    yield from check_chain_stages(
        tiers, stages, own_faults=faults, read=spell, tiles_of=alphabet.tiles_of
    )
    blocked, proofs = BlockedWords(settings.blocked.on_board), WordProofs(settings)
    for stage in with_progress("Proving stages", [*filter(is_whole, stages)]):
        if not tiers[stage.tier - 1].practice:  # a teacher's prompt may be any clue
            yield from _unfitting_prompts(stage)
        yield from _unfitting_blanks(stage)
        yield from proofs.prompt_failures(stage)
        yield from _second_answers(stage, proofs, alphabet)
        yield from proofs.misspelling_failures(stage)
        yield from proofs.line_failures(stage, BoardText(stage, diagonals=False), strong=False)
        yield from blocked_traces(stage, blocked)


def spell(faces: list[Face]) -> Face:
    return "".join(map(str, faces))


def _is_letter(face: Face, tier: ChainTier, capitals: Collection[str]) -> bool:
    if not tier.practice:
        return face in capitals
    if not (isinstance(face, str) and len(face) == 1 and face.isalpha()):
        return False
    # A letter like ß has no capital that fits on one tile, so it stays as it is.
    return face.upper() == face or len(face.upper()) > 1


def letter_faults(tier: ChainTier, stage: ChainStage, capitals: Collection[str]) -> Iterator[str]:
    """A board shows letters of its language, or in a teacher's game those of any."""
    for cell, faces in enumerate(stage.faces):
        for face in faces:
            if not (_is_letter(face, tier, capitals) or (stage.ask == "clue" and face in _DIGITS)):
                yield f"cell {cell} shows {face!r}, which is not one capital letter"
    yield from language_faults(stage)


def _faults(
    tier: WordTier, stage: ChainStage, own: Collection[str], capitals: Collection[str]
) -> Iterator[str]:
    yield from letter_faults(tier, stage, capitals)
    for target in stage.targets:
        if not within(len(str(target.value)), tier.lengths):
            yield (
                f"the target {target.value} is outside "
                f"its tier's lengths of {tier.lengths[0]} to {tier.lengths[1]}"
            )
        exempt = target.exempt and target.value not in own
        labelled = target.label is not None and not stage.language  # English has no accents
        if (exempt or labelled) and not tier.practice:
            yield f"the target {target.value} has a label or an exemption outside a practice game"
    for short, long in permutations([str(t.value) for t in stage.targets[:MAX_TARGETS]], 2):
        if short in long and (short != long or tier.practice):
            yield f"the target {long} contains the target {short}"


def _unfitting_prompts(stage: ChainStage) -> Iterator[Failure]:
    for target in stage.targets:
        word, prompt = str(target.value), target.prompt
        if prompt is not None and (prompt == word or not _answers(word, prompt, target.kind)):
            cause = f"the prompt `{prompt}` is not {word} with gaps, or with its letters jumbled"
            yield Failure(stage.mode, stage.number, cause)


def _unfitting_blanks(stage: ChainStage) -> Iterator[Failure]:
    """Only a flaw, as a teacher may have typed them into a frozen pack in another letter case."""
    for target in stage.targets if stage.ask else ():
        if target.prompt and not prompt_fits(target):
            cause = f"the prompt `{target.prompt}` is not {target.value} with blanks"
            yield Failure(stage.mode, stage.number, cause, flaw=True)


def _second_answers(stage: ChainStage, proofs: WordProofs, alphabet: Alphabet) -> Iterator[Failure]:
    """Only a flaw, as the dictionary may have grown since a pack was frozen."""
    others = [(t, word) for t in stage.targets for word in proofs.second_answers(stage, t)]
    if not others:
        return
    around = cells_around(stage.size)
    written = _tiles(stage)
    tiles = [tile if tile.isascii() else _with_plain(tile, alphabet) for tile in written]
    follow: dict[str, set[str]] = defaultdict(set)
    for tile, cells in zip(tiles, around, strict=True):
        beside = "".join([tiles[cell] for cell in cells])
        for letter in tile:
            follow[letter].update(beside)
    for target, word in others:
        if not all(map(contains, map(follow.__getitem__, word), word[1:])):
            continue
        # OU is a second answer to `o_` for OÙ, but not on the tiles of OÙ itself.
        accents_count = tiles != written and _is_akin(word, stage, alphabet)
        if _chains(word, written if accents_count else tiles, around):
            cause = f"the prompt `{target.prompt}` of {target.value} also fits {word}"
            yield Failure(stage.mode, stage.number, f"{cause}, which can be traced", flaw=True)


def _with_plain(tile: str, alphabet: Alphabet) -> str:
    """É may stand for the dictionary's E. Œ stands for no one letter."""
    return tile + "".join(plain for plain in map(alphabet.tiles_of, tile) if len(plain) == 1)


def _is_akin(word: str, stage: ChainStage, alphabet: Alphabet) -> bool:
    return alphabet.tiles_of(word) in (alphabet.tiles_of(str(t.value)) for t in stage.targets)


def _answers(word: str, prompt: str, kind: TargetKind | None) -> bool:
    if kind == "jumble":
        return sorted(word) == sorted(prompt)
    if len(word) != len(prompt):
        return False
    return all(prompt[at] == word[at] for at in range(len(word)) if prompt[at] != "_")


def _tiles(stage: ChainStage) -> list[str]:
    """Both faces of each cell. A hole has none."""
    return [
        "" if cell in stage.holes else f"{front}{back}"
        for cell, (front, back) in enumerate(stage.faces)
    ]


class BlockedWords:
    """Follows all the words over a board at once. A set of words is a bit mask."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = list(dict.fromkeys(words))
        longest = max(map(len, self._words), default=0)
        self._ending_at = [0] * longest
        self._on_tile: dict[str, list[int]] = defaultdict(lambda: [0] * longest)
        """For each place in a word, the words that could have this tile there."""
        for bit, word in enumerate(self._words):
            self._ending_at[len(word) - 1] |= 1 << bit
            for index, letter in enumerate(word):
                self._on_tile[letter][index] |= 1 << bit

    def likely_on(self, tiles: Sequence[str], around: Sequence[Sequence[int]]) -> list[str]:
        """The words that the board could spell if a chain might use a tile twice."""
        by_place = zip(*map(self._with, tiles), strict=True)
        arriving, spelt = [-1] * len(tiles), 0
        for ending, fitting in zip(self._ending_at, by_place, strict=False):
            onward, alive = [0] * len(tiles), 0
            for going, others in zip(map(and_, arriving, fitting), around, strict=True):
                if going:
                    alive |= going
                    for other in others:
                        onward[other] |= going
            arriving, spelt = onward, spelt | alive & ending
        return [self._words[bit.start()] for bit in re.finditer("1", f"{spelt:b}"[::-1])]

    def _with(self, tile: str) -> list[int]:
        if tile not in self._on_tile and len(tile) > 1:
            self._on_tile[tile] = list(map(or_, self._with(tile[0]), self._with(tile[1:])))
        return self._on_tile[tile]


def blocked_traces(stage: ChainStage, words: BlockedWords) -> Iterator[Failure]:
    """One chain for each blocked word that the board can spell, with any mix of faces up."""
    around = cells_around(stage.size)
    tiles = [tile if tile.isascii() else tile + bare(tile) for tile in _tiles(stage)]
    for word in words.likely_on(tiles, around):
        holders = [t for t in stage.targets if holds(str(t.value), word)]
        chains = _chains(word, tiles, around)
        if apart := [c for c in chains if not any(set(t.path).issuperset(c) for t in holders)]:
            cause = f"the blocked word {word} can be traced over cells {listed(apart[0])}"
            yield Failure(stage.mode, stage.number, cause, blocked_word=True)
        elif chains:
            yield from held_word_failures(stage, holders, word)


def _chains(word: str, tiles: Sequence[str], around: Sequence[Sequence[int]]) -> list[Path]:
    chains: list[Path] = [(cell,) for cell, tile in enumerate(tiles) if word[0] in tile]
    for letter in word[1:]:
        chains = [
            (*chain, cell)
            for chain in chains
            for cell in around[chain[-1]]
            if letter in tiles[cell] and cell not in chain
        ]
        if not chains:
            break
    return chains
