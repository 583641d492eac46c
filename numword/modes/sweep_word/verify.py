"""Proves Word Sweeps."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from numword.contract.settings import GameSettings
from numword.contract.verify import Failure
from numword.engines.chain.verify import cells_around
from numword.engines.chain.verify_words import BoardText, WordProofs, holds, listed
from numword.engines.sweep.tier import SweepTier
from numword.engines.sweep.verify import check_sweep_stages, cover_faults, is_shared_out, way_of
from numword.lexicon.spelling import bare
from numword.modes.word.verify import BlockedWords, blocked_traces, letter_faults, spell
from numword.pack import ChainStage, Path
from numword.progress import with_progress

_BONUS_FOR_A_HINT = 3
_MOST_CHAINS = 5_000
_SHORTEST_BONUS = 3
_LONGEST_CENSORED = 4
"""A first letter with few blanks is how a swear word is printed."""


def check_sweep_word(
    tiers: Sequence[SweepTier], stages: Sequence[ChainStage], settings: GameSettings
) -> Iterator[Failure]:
    """Every failure in a pack's Word Sweeps."""
    lexicon = settings.lexicon
    faults = partial(_faults, capitals=frozenset(lexicon.alphabet.tiles))
    yield from check_sweep_stages(
        tiers, stages, own_faults=faults, read=spell, tiles_of=lexicon.alphabet.tiles_of
    )
    blocked, proofs = BlockedWords(settings.blocked.on_board), WordProofs(settings)
    topics = {topic.name: topic.words for topic in lexicon.topics()}
    bonus = {*lexicon.accepted()}.difference(lexicon.never_accepted(), settings.banned)
    lists: dict[int, dict[str, None]] = defaultdict(dict)
    for stage in stages:
        lists[stage.tier].update(dict.fromkeys(_words(stage)))
    for stage in with_progress("Proving stages", [*filter(is_shared_out, stages)]):
        yield from blocked_traces(stage, blocked)
        yield from proofs.line_failures(stage, BoardText(stage, diagonals=False), strong=False)
        # Word lists grow, so what rests on them is only a flaw in a pack that was frozen before.
        flaws = [*_censored_prompts(stage, lexicon.everywhere())]
        if tiers[stage.tier - 1].practice:
            flaws += _listed_words(stage, lists[stage.tier])
        else:
            flaws += [*_topic_faults(stage, topics.get(stage.topic or "")), *_bonus(stage, bonus)]
        yield from (Failure(stage.mode, stage.number, cause, flaw=True) for cause in flaws)


def _words(stage: ChainStage) -> list[str]:
    return [str(target.value) for target in stage.targets]


def _chains(stage: ChainStage, word: str) -> list[Path] | None:
    """The chains that spell a word. None if there are too many to follow, as for AAAAAAAAAA."""
    tiles, around = stage.opening, cells_around(stage.size)
    chains: list[Path] = [(cell,) for cell, tile in enumerate(tiles) if word and tile == word[0]]
    for letter in word[1:]:
        chains = [
            (*chain, cell)
            for chain in chains
            for cell in around[chain[-1]]
            if tiles[cell] == letter and cell not in chain
        ]
        if len(chains) > _MOST_CHAINS:
            return None
    return chains


def _traces(stage: ChainStage, words: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Each chain of each word. One with too many to follow is taken to lie all over the board."""
    for word in filter(set(stage.opening).issuperset, words):
        chains = _chains(stage, word)
        everywhere = tuple(range(len(stage.faces)))
        yield from ((word, chain) for chain in ([everywhere] if chains is None else chains))


def _faults(tier: SweepTier, stage: ChainStage, capitals: Collection[str]) -> Iterator[str]:
    yield from letter_faults(tier, stage, capitals)
    if stage.ask:
        yield f"asks by {stage.ask}, but a Sweep asks by lengths and first letters"
    for word, target in zip(_words(stage), stage.targets, strict=True):
        blanks = "_" * (len(word) - 1)
        if target.kind != "initial" or target.prompt not in (word[:1] + blanks, f"_{blanks}"):
            yield f"the prompt of {word} is not its length in blanks, or its first letter"
        if target.exempt and not tier.practice:
            yield f"the target {word} has an exemption outside a practice game"
    if is_shared_out(stage):
        yield from _solution_faults(stage)


def _solution_faults(stage: ChainStage) -> Iterator[str]:
    ways = []
    for word in _words(stage):
        if (chains := _chains(stage, word)) is None:
            yield f"has too many chains to prove that {word} lies in one place"
            return
        ways.append(set(map(way_of, chains)))
        if len(ways[-1]) > 1:
            yield f"the target {word} can be traced over {len(ways[-1])} sets of cells"
    yield from cover_faults(ways)


def _censored_prompts(stage: ChainStage, strongest: Sequence[str]) -> Iterator[str]:
    for prompt in (target.prompt or "" for target in stage.targets):
        alike = (word for word in strongest if len(word) == len(prompt) <= _LONGEST_CENSORED)
        if rude := next((word for word in alike if bare(word)[0] == bare(prompt)[0]), None):
            yield f"the blocked word {rude} fits the prompt `{prompt}`"


def _topic_faults(stage: ChainStage, topic: Sequence[str] | None) -> Iterator[str]:
    if topic is None:
        yield f"has the topic {stage.topic!r}, which the word lists do not have"
        return
    words = _words(stage)
    yield from (f"the target {word} is not of its topic" for word in words if word not in topic)
    for word, chain in dict(_traces(stage, (w for w in topic if w not in words))).items():
        yield f"{word}, another word of its topic, can be traced over cells {listed(chain)}"


def _listed_words(stage: ChainStage, section: Iterable[str]) -> Iterator[str]:
    """A list may have both SEA and SEAGULL. A word of two letters counts only beside another."""
    words = _words(stage)
    shortest = min(_SHORTEST_BONUS, *map(len, words))
    others = (word for word in section if word not in words and len(word) >= shortest)
    apart = {
        word: chain
        for word, chain in _traces(stage, others)
        if not any(holds(str(t.value), word) and {*chain} <= {*t.path} for t in stage.targets)
    }
    for word, chain in apart.items():
        yield f"{word}, another word of its list, can be traced over cells {listed(chain)}"


def _bonus(stage: ChainStage, dictionary: Collection[str]) -> Iterator[str]:
    """Short words are enough: the generator counts no others."""
    tiles, around = [str(tile) for tile in stage.opening], cells_around(stage.size)
    found, targets = set(), _words(stage)
    for start in (cell for cell, tile in enumerate(tiles) if tile):
        chains: list[tuple[Path, str]] = [((start,), tiles[start])]
        for chain, text in chains:  # the list grows as the chains do
            if len(chain) >= _SHORTEST_BONUS and text in dictionary and text not in targets:
                found.add(text)
                if len(found) == _BONUS_FOR_A_HINT:
                    return
            if len(chain) <= _SHORTEST_BONUS:
                onward = (cell for cell in around[chain[-1]] if tiles[cell] and cell not in chain)
                chains += [((*chain, cell), text + tiles[cell]) for cell in onward]
    yield f"offers {len(found)} short bonus words, and a hint takes {_BONUS_FOR_A_HINT}"
