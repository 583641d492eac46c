"""What every chain stage must keep: a board that fits, legal witnesses, no repeats."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise, zip_longest
from typing import TypeVar
from unicodedata import normalize

from numword.contract.verify import Failure
from numword.pack import (
    MAX_CHAIN,
    MAX_GRID,
    MAX_SECONDS,
    MAX_TARGETS,
    MIN_GRID,
    ChainStage,
    ChainTier,
    Face,
    QuizStage,
    Span,
    Target,
)

AnyTier = TypeVar("AnyTier", bound=ChainTier)

_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?")


def touch(a: int, b: int, size: int) -> bool:
    """Whether two cells are neighbours, across a side or a corner."""
    return max(abs(a // size - b // size), abs(a % size - b % size)) == 1


@cache
def cells_around(size: int) -> list[list[int]]:
    """For each cell, those that touch it."""
    cells = range(size * size)
    return [[other for other in cells if touch(cell, other, size)] for cell in cells]


def within(value: object, span: Span) -> bool:
    """Whether a value is a whole number in a span."""
    return isinstance(value, int) and span[0] <= value <= span[1]


def is_whole(stage: ChainStage) -> bool:
    """Whether the board is a square that the game can show. Other checks rely on it."""
    return MIN_GRID <= stage.size <= MAX_GRID and len(stage.faces) == stage.size**2


def check_chain_stages(
    tiers: Sequence[AnyTier],
    stages: Sequence[ChainStage],
    *,
    own_faults: Callable[[AnyTier, ChainStage], Iterator[str]],
    read: Callable[[list[Face]], Face],
    may_follow: Callable[[int, int, int], bool] = touch,
    tiles_of: Callable[[str], str] = str,
    sweep: bool = False,
) -> Iterator[Failure]:
    """Check a mode's stages, by an operation and a step rule that no generator uses.

    `read` gives what some faces make. `may_follow` takes two cells and the board's size.
    `sweep` is whether the mode's stages are Sweeps.
    """
    for number, tier in enumerate(tiers, 1):
        if tier.window < 0 and stages:
            cause = f"tier {number} has a window of {tier.window}, which is below 0"
            yield Failure(stages[0].mode, None, cause, flaw=True)
    last_used: dict[Face, int] = {}
    first_shown: dict[tuple[Face, ...], int] = {}
    for stage in stages:
        tier = tiers[stage.tier - 1]
        causes = [*_fit_faults(tier, stage), *_board_faults(stage), *own_faults(tier, stage)]
        causes += sweep_faults(stage, sweep=sweep)
        if is_whole(stage):
            for target in stage.targets:
                faults = _witness_faults(stage, target, read, may_follow)
                causes += [f"the witness of {target.value} {fault}" for fault in faults]
        causes += [*_asking_faults(stage), *kind_faults(stage)]
        causes += _repeat_faults(tier, stage, last_used)
        last_used.update((target.value, stage.number) for target in stage.targets)

        fronts = stage.opening
        if (first := first_shown.setdefault(fronts, stage.number)) != stage.number:
            causes.append(f"has the same board as stage {first}")
        yield from (Failure(stage.mode, stage.number, cause) for cause in causes)
        yield from label_flaws(stage, tiles_of)


def label_flaws(stage: ChainStage, tiles_of: Callable[[str], str] = str) -> Iterator[Failure]:
    """A label must spell its target, letter for letter or as its language's tiles do."""
    for target in stage.targets:
        if target.label is None or tiles_of(target.label) == target.value:
            continue
        if _letters(target.label) != _letters(str(target.value)):
            cause = f"the target {target.value} has the label `{target.label}`, another word"
            yield Failure(stage.mode, stage.number, cause, flaw=True)


def language_faults(stage: ChainStage | QuizStage) -> Iterator[str]:
    """A browser refuses to change the case of letters by a code that it cannot read."""
    if stage.language is not None and not _LANGUAGE.fullmatch(stage.language):
        yield f"has the language {stage.language!r}, which is not a code like `fr` or `pt-BR`"


def sweep_faults(stage: ChainStage, *, sweep: bool = False) -> Iterator[str]:
    """Only a mode of Sweeps proves one, so no other stage may claim to be one."""
    if stage.sweep != sweep:
        yield 'needs "sweep": true' if sweep else 'has "sweep": true, but its mode is no Sweep'


def _letters(text: str) -> str:
    """Capitals alone. Marks are dropped where case moves them: in Greek, and on the Turkish I."""
    bare = re.sub("(?<=[IΑ-Ω])[\u0300-\u036f]+", "", normalize("NFD", text.upper()))
    return "".join(filter(str.isalpha, normalize("NFC", bare))).casefold()


def _fit_faults(tier: ChainTier, stage: ChainStage) -> Iterator[str]:
    if stage.size != tier.size:
        yield f"has size {stage.size}, but its tier has {tier.size}"
    if not is_whole(stage):
        yield (
            f"has size {stage.size} and {len(stage.faces)} tiles, "
            f"which is no square board of {MIN_GRID} to {MAX_GRID} a side"
        )
    if stage.max_chain != tier.max_chain:
        yield f"has max_chain {stage.max_chain}, but its tier has {tier.max_chain}"
    if not within(stage.max_chain, (2, MAX_CHAIN)):
        yield f"has max_chain {stage.max_chain}, outside 2 to {MAX_CHAIN}"
    least = 1 if stage.ask == "clue" else 2  # an answer may be one digit
    if stage.min_chain is not None and not within(stage.min_chain, (least, stage.max_chain)):
        yield f"has min_chain {stage.min_chain}, outside {least} to its max_chain"
    shortest = 0 if tier.practice else 1  # practice may have no clock
    if stage.sweep:
        if stage.seconds:
            yield f"has {stage.seconds} seconds, but a Sweep has no clock"
    elif not within(stage.seconds, (shortest, MAX_SECONDS)):
        yield f"has {stage.seconds} seconds, outside {shortest} to {MAX_SECONDS}"
    fewest, most = max(tier.targets[0], 1), min(tier.targets[1], MAX_TARGETS)
    if not within(len(stage.targets), (fewest, most)):
        yield f"has {len(stage.targets)} targets, outside its tier's {fewest} to {most}"


def _board_faults(stage: ChainStage) -> Iterator[str]:
    if any(not 0 <= cell < len(stage.faces) for cell in stage.holes):
        yield "has a hole outside its board"
    for cell, (front, back) in enumerate(stage.faces):
        if stage.sweep and front != back:
            yield f"cell {cell} has the faces {front} and {back}, which must be equal"
        elif front == back and not stage.sweep:
            yield f"cell {cell} has {front} on both faces"


def _witness_faults(
    stage: ChainStage,
    target: Target,
    read: Callable[[list[Face]], Face],
    may_follow: Callable[[int, int, int], bool],
) -> Iterator[str]:
    path = target.path
    if outside := [cell for cell in path if not 0 <= cell < len(stage.faces)]:
        yield f"leaves the board at cell {outside[0]}"
        return
    if len(path) < (stage.min_chain or 2):
        yield f"is too short: a chain needs {stage.min_chain or 2} tiles"
    if len(path) > stage.max_chain:
        yield f"has {len(path)} tiles, over the cap of {stage.max_chain}"
    if len(set(path)) < len(path):
        yield from (f"reuses cell {cell}" for cell, uses in Counter(path).items() if uses > 1)
    for a, b in pairwise(path):
        if a != b and not may_follow(a, b, stage.size):
            yield f"jumps from cell {a} to cell {b}"
    yield from _broken_rules(stage, target)
    if (made := read([stage.faces[cell][0] for cell in path])) != target.value:
        yield f"makes {made}"


def _broken_rules(stage: ChainStage, target: Target) -> Iterator[str]:
    yield from (f"uses the hole at cell {cell}" for cell in target.path if cell in stage.holes)
    if target.tiles not in (None, len(target.path)):
        yield f"has {len(target.path)} tiles, where exactly {target.tiles} are asked for"
    if target.via is not None and target.via not in target.path:
        yield f"does not pass the marked cell {target.via}"


def _asking_faults(stage: ChainStage) -> Iterator[str]:
    values = {target.value for target in stage.targets}
    for target in stage.targets:
        if stage.ask not in (None, "gaps") and not target.prompt:  # some words have no fit gaps
            yield f"asks by {stage.ask}, but the target {target.value} has no prompt"
        if stage.ask and target.item not in (None, target.name):
            yield f"the target {target.value} is marked as another item, `{target.item}`"
        for wrong in target.misspellings if is_whole(stage) else ():
            if wrong in values:
                yield f"the misspelling {wrong} is a target"
            elif not _can_spell(stage, wrong):
                yield f"the misspelling {wrong} cannot be traced"


def kind_faults(stage: ChainStage) -> Iterator[str]:
    """The game and the sheet show a prompt as its kind says, so the two must agree."""
    for target in stage.targets:
        if target.kind and not target.prompt:
            yield f"the target {target.value} has the kind `{target.kind}`, but no prompt"
        elif target.prompt and not _is_of_its_kind(target, target.prompt, stage):
            cause = f"is not of the kind `{target.kind}`"
            yield f"the prompt `{target.prompt}` of {target.value} {cause}"


def _is_of_its_kind(target: Target, prompt: str, stage: ChainStage) -> bool:
    if isinstance(target.value, int):
        return target.kind == "question"
    if stage.sweep:
        return target.kind == "initial"
    if stage.ask == "clue":
        return target.kind == ("digits" if target.value.isdecimal() else "clue")
    if stage.ask:
        return target.kind == stage.ask
    blanks = prompt.count("_")
    has_blanks = blanks > 0 and blanks + sum(map(str.isalpha, prompt)) == len(target.value)
    is_initial = blanks > 1 and prompt[1:] == "_" * blanks
    is_jumble = Counter(prompt) == Counter(target.value)
    return {
        "initial": has_blanks and is_initial,
        "gaps": has_blanks and not is_initial,
        "jumble": is_jumble,
        "clue": not (has_blanks or is_jumble),
    }.get(target.kind or "", False)


def prompt_fits(target: Target) -> bool:
    """A teacher's clue may say anything. Any other prompt is the word as written, with blanks."""
    if target.kind in ("clue", "digits"):
        return True
    pairs = zip_longest(target.prompt or "", target.label or str(target.value))
    return all(sign and shown in ("_", sign) for shown, sign in pairs)


def _can_spell(stage: ChainStage, letters: str) -> bool:
    """This lets a chain come back to a tile, so that no pack can make it slow."""
    tiles, around = stage.opening, cells_around(stage.size)
    ends = {cell for cell, tile in enumerate(tiles) if tile == letters[:1]}
    for letter in letters[1:]:
        ends = {cell for end in ends for cell in around[end] if tiles[cell] == letter}
    return bool(ends) and len(letters) <= stage.max_chain


def _repeat_faults(tier: ChainTier, stage: ChainStage, last_used: dict[Face, int]) -> Iterator[str]:
    for one, other in combinations(stage.targets[:MAX_TARGETS], 2):
        is_told_apart = one.tiles != other.tiles if stage.sweep else tier.practice
        if one.value == other.value and not is_told_apart:
            yield f"repeats the target {one.value}"
        if shared := set(one.path) & set(other.path):
            yield f"the witnesses of {one.value} and {other.value} share cell {min(shared)}"
    for target in stage.targets:
        earlier = last_used.get(target.value)
        if earlier is not None and 0 < stage.number - earlier <= tier.window:
            yield (
                f"repeats the target {target.value} of stage {earlier}, "
                f"inside the window of {tier.window}"
            )
