"""What every board of letters must keep, so that it is fit for a child. No generator uses this."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from operator import itemgetter

from numword.contract.settings import GameSettings
from numword.contract.verify import Failure
from numword.lexicon.spelling import bare, letters_of
from numword.pack import ChainStage, Path, Target

_GAP = "\n"


@cache
def _line_cells(size: int, ways: int) -> Path:
    """The cells of the rows, the columns and then the diagonals, both ways, with -1 after each."""
    lines = defaultdict(list)
    for cell in range(size * size):
        row, column = divmod(cell, size)
        for line in enumerate((row, column, row - column, row + column)[:ways]):
            lines[line].append(cell)
    one_way = [cell for line in lines.values() for cell in (*line, -1)]
    return (*one_way, *reversed(one_way))


class BoardText:
    """An opening board's straight lines as one text."""

    def __init__(self, stage: ChainStage, *, diagonals: bool) -> None:
        self._cells = _line_cells(stage.size, 4 if diagonals else 2)
        letters = [str(letter)[:1] or _GAP for letter in (*stage.opening, "")]
        self.text = "".join([letters[cell] for cell in self._cells])

    def places(self, word: str, text: str = "") -> Iterator[Path]:
        """Where a word lies, in the board's text or in another reading of it."""
        at = -1
        while (at := (text or self.text).find(word, at + 1)) >= 0:
            yield self._cells[at : at + len(word)]


def holder_of(cells: Path, targets: Iterable[Target]) -> Target | None:
    """The target of which these cells are a part, forwards or backwards."""
    for target in targets:
        for path in (target.path, target.path[::-1]):
            if any(path[at : at + len(cells)] == cells for at in range(len(path))):
                return target
    return None


def holds(word: str, blocked: str) -> bool:
    """Whether a word has a blocked one inside it, either way round, as NIGHT has."""
    return any(way in text for way in (blocked, blocked[::-1]) for text in (word, bare(word)))


def held_word_failures(
    stage: ChainStage, holders: Iterable[Target], blocked: str
) -> Iterator[Failure]:
    """No other board would mend these, so a frozen pack keeps them."""
    for target in (target for target in holders if not target.exempt):
        cause = f"the blocked word {blocked} is a part of the target {target.value}"
        yield Failure(stage.mode, stage.number, cause, flaw=True)


def clue_faults(clued: Sequence[tuple[str, str]]) -> Iterator[str]:
    """Of one stage's clues, each with its answer as written, those that show any of the words."""
    words = [answer for _, answer in clued if not answer.isdecimal()]
    for clue, _ in clued:
        shown = (word for word in words if _shows(clue.lower(), word.lower()))
        yield from (f"the clue `{clue}` gives away the answer {word}" for word in shown)


def _shows(clue: str, word: str) -> bool:
    """A word of four letters shows anywhere, one of three at either end of another."""
    at = -1
    while (at := clue.find(word, at + 1)) >= 0:
        touching = clue[at - 1 : at].isalpha() + clue[at + len(word) :][:1].isalpha()
        if touching <= max(len(word) - 2, 0):
            return True
    return False


def listed(cells: Path) -> str:
    return ", ".join(map(str, cells))


class WordProofs:
    """One game's words, and the checks that need them."""

    def __init__(self, settings: GameSettings) -> None:
        self._settings = settings
        self._on_board = frozenset(settings.blocked.on_board)
        self._in_sight = settings.blocked.in_sight
        self._by_start: dict[str, list[str]] = defaultdict(list)
        """By their first three letters. Shorter words are under none."""
        for word in self._in_sight:
            self._by_start[word[:3] if word[2:] else ""].append(word)

    def line_failures(
        self, stage: ChainStage, lines: BoardText, *, strong: bool
    ) -> Iterator[Failure]:
        """Each unfit word in a straight line, accents aside, with or without the `strong` ones."""
        found: dict[str, Path] = {}
        held: dict[str, Target] = {}
        for text in dict.fromkeys((lines.text, bare(lines.text))):
            runs = dict.fromkeys(["", *map("".join, zip(text, text[1:], text[2:], strict=False))])
            begun = (word for run in runs if run in self._by_start for word in self._by_start[run])
            likely = (word for word in begun if not word[2:] or word[-3:] in runs)
            for word in filter(text.__contains__, likely):
                for cells in lines.places(word, text):
                    if not (holder := holder_of(cells, stage.targets)):
                        found.setdefault(word, cells)
                    elif word in self._on_board:
                        held.setdefault(word, holder)
        for word, cells in found.items():
            is_strong = word in self._on_board
            if strong or not is_strong:
                cause = f"the blocked word {word} lies over cells {listed(cells)}"
                yield Failure(
                    stage.mode, stage.number, cause, blocked_word=is_strong, flaw=not is_strong
                )
        for word, holder in held.items() if strong else ():
            yield from held_word_failures(stage, [holder], word)

    def prompt_failures(self, stage: ChainStage) -> Iterator[Failure]:
        """No prompt may read as a censored rude word, stand twice, or give a word away."""
        seen: dict[str, Target] = {}
        for target in stage.targets:
            if not (pattern := pattern_of(stage, target)):
                continue
            word, rude = str(target.value), self._rude
            if target.kind == "gaps":  # an initial shows too little to suggest any one word
                fitting = rude.fitting(bare(pattern))
                for other in (
                    w for w in fitting if w != bare(word) or word in self._never_accepted
                ):
                    cause = f"the blocked word {other} fits the prompt `{target.prompt}`"
                    yield Failure(
                        stage.mode,
                        stage.number,
                        cause,
                        blocked_word=bool(stage.ask),
                        flaw=not stage.ask,
                    )
            earlier = seen.setdefault(pattern, target)
            # `wer_` and `we'r_` are two prompts, though the same tiles answer both.
            is_apart = earlier.value == target.value and earlier.prompt != target.prompt
            if earlier is not target and not is_apart:
                cause = f"has the prompt `{target.prompt}` twice"
                yield Failure(stage.mode, stage.number, cause, flaw=True)
        if stage.ask == "clue":
            clued = [(t.prompt or "", t.label or str(t.value)) for t in stage.targets]
            for cause in clue_faults(clued):
                yield Failure(stage.mode, stage.number, cause, flaw=True)

    def second_answers(self, stage: ChainStage, target: Target) -> list[str]:
        """The other words, of the dictionary or the stage, that fit a target's prompt."""
        if not (pattern := pattern_of(stage, target)):
            return []
        word, plain = str(target.value), self._settings.lexicon.alphabet.tiles_of
        fitting = set(self._real.fitting(pattern))
        if not pattern.isascii():
            fitting.update(w for w in self._real.fitting(plain(pattern)) if plain(w) == w)
        fitting.update(_Dictionary(str(other.value) for other in stage.targets).fitting(pattern))
        return sorted(fitting - {word})

    def misspelling_failures(self, stage: ChainStage) -> Iterator[Failure]:
        """A child who makes a planted misspelling is marked wrong, so it must be no word."""
        for target in stage.targets:
            word = str(target.value)
            for wrong in target.misspellings:
                is_american = word.endswith("TRE") and wrong == f"{word[:-2]}ER"
                if wrong in self._in_sight:
                    cause = f"the blocked word {wrong} is a misspelling of {word}"
                    yield Failure(stage.mode, stage.number, cause, blocked_word=True)
                elif wrong in self._settings.real_words.words and not is_american:
                    cause = f"the misspelling {wrong} of {word} is a real word"
                    yield Failure(stage.mode, stage.number, cause, flaw=True)

    @cached_property
    def _real(self) -> "_Dictionary":
        return _Dictionary(self._settings.real_words.words)

    @cached_property
    def _rude(self) -> "_Dictionary":
        return _Dictionary(set(map(bare, self._in_sight)))

    @cached_property
    def _never_accepted(self) -> frozenset[str]:
        return frozenset(self._settings.lexicon.never_accepted() + self._settings.banned)


def pattern_of(stage: ChainStage, target: Target) -> str | None:
    """A prompt that shows letters of its word, one character a tile."""
    if not target.prompt or target.kind not in ("gaps", "initial", "jumble"):
        return None
    return letters_of(target.prompt, stage.language or "en") if stage.ask else target.prompt


class _Dictionary:
    """Words on shelves, by their length and first letter."""

    def __init__(self, words: Iterable[str]) -> None:
        self._shelves: dict[tuple[int, str], list[str]] = defaultdict(list)
        for word in words:
            self._shelves[len(word), word[:1]].append(word)
        self._texts = {key: _GAP.join(shelf) for key, shelf in self._shelves.items()}

    def fitting(self, pattern: str) -> Sequence[str]:
        """Those that fill a pattern's gaps or, if it has none, have its letters."""
        if "_" not in pattern:
            letters, firsts = sorted(pattern), dict.fromkeys(pattern)
            near = (w for first in firsts for w in self._shelves.get((len(pattern), first), ()))
            return [w for w in filter(set(pattern).issuperset, near) if sorted(w) == letters]
        keys = self._shelves if pattern[0] == "_" else [(len(pattern), pattern[0])]
        keys = [key for key in keys if key[0] == len(pattern) and key in self._shelves]
        return [word for key in keys for word in self._filling(pattern, key)]

    def _filling(self, pattern: str, key: tuple[int, str]) -> Iterator[str]:
        """A shelf's words stand one above the other, so each place of theirs is a column."""
        words, text = self._shelves[key], self._texts[key]
        shown = [at for at, letter in enumerate(pattern) if letter != "_"]
        if not shown:
            yield from words
            return
        columns = [(text[at :: len(pattern) + 1], pattern[at]) for at in shown[1:] or shown]
        column, rarest = min(columns, key=lambda each: each[0].count(each[1]))
        letters_in = itemgetter(*shown)
        row, wanted = -1, letters_in(pattern)
        while (row := column.find(rarest, row + 1)) >= 0:
            if letters_in(words[row]) == wanted:
                yield words[row]
