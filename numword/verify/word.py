"""Proves Word Search stages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import permutations

from numword.limits import MAX_TARGETS
from numword.pack import ChainStage, Face, Path, WordTier
from numword.verify.chain import check_chain_stages, is_whole, touch, within
from numword.verify.failure import Failure

_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?")


def check_word(
    tiers: Sequence[WordTier], stages: Sequence[ChainStage], blocked: Iterable[str]
) -> Iterator[Failure]:
    """Every failure in a pack's Word stages."""
    yield from check_chain_stages(tiers, stages, own_faults=_faults, read=_spell)
    words = frozenset(blocked)
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    for stage in filter(is_whole, stages):
        for word, path in _blocked_traces(stage, words, prefixes).items():
            cause = f"the blocked word {word} can be traced over cells {', '.join(map(str, path))}"
            yield Failure(stage.mode, stage.number, cause, blocked_word=True)


def _spell(faces: list[Face]) -> Face:
    return "".join(map(str, faces))


def _is_letter(face: Face, tier: WordTier) -> bool:
    if not (isinstance(face, str) and len(face) == 1 and face.isalpha()):
        return False
    # A letter like ß has no capital that fits on one tile, so it stays as it is.
    return (face.upper() == face or len(face.upper()) > 1) if tier.practice else "A" <= face <= "Z"


def _faults(tier: WordTier, stage: ChainStage) -> Iterator[str]:
    for cell, faces in enumerate(stage.faces):
        for face in faces:
            if not _is_letter(face, tier):
                yield f"cell {cell} shows {face!r}, which is not one capital letter"
    if stage.language is not None and not _LANGUAGE.fullmatch(stage.language):
        yield f"has the language {stage.language!r}, which is not a code like `fr` or `pt-BR`"
    for target in stage.targets:
        if not within(len(str(target.value)), tier.lengths):
            yield (
                f"the target {target.value} is outside "
                f"its tier's lengths of {tier.lengths[0]} to {tier.lengths[1]}"
            )
        if (target.exempt or target.label is not None) and not tier.practice:
            yield f"the target {target.value} has a label or an exemption outside a practice game"
    for short, long in permutations([str(t.value) for t in stage.targets[:MAX_TARGETS]], 2):
        if short in long and (short != long or tier.practice):
            yield f"the target {long} contains the target {short}"


@cache
def _around(size: int) -> list[list[int]]:
    cells = range(size * size)
    return [[other for other in cells if touch(cell, other, size)] for cell in cells]


def _blocked_traces(
    stage: ChainStage, words: frozenset[str], prefixes: set[str]
) -> dict[str, Path]:
    """One chain for each blocked word that the board can spell, with any mix of faces up."""
    around = _around(stage.size)
    letters = [(str(front), str(back)) for front, back in stage.faces]
    exempt = [set(target.path) for target in stage.targets if target.exempt]
    found: dict[str, Path] = {}

    def extend(spelt: str, path: Path, cells: Iterable[int]) -> None:
        if spelt in words and not any(witness.issuperset(path) for witness in exempt):
            found.setdefault(spelt, path)
        for cell in cells:
            for letter in letters[cell]:
                if letter and spelt + letter in prefixes and cell not in path:
                    extend(spelt + letter, (*path, cell), around[cell])

    extend("", (), range(len(letters)))
    return found
