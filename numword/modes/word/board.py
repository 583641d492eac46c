"""Makes a Word board that is fit for a child, and on which each prompt has one answer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice, starmap

from numword.engines.chain.layout import lay_out, mask_of
from numword.engines.chain.lines import ROWS_AND_COLUMNS, Lines, is_inside
from numword.engines.chain.plan import ChainPlan, Witnesses
from numword.engines.chain.steps import neighbours
from numword.errors import SettingError
from numword.findings import Cause
from numword.lexicon.alphabet import Alphabet
from numword.lexicon.blocked import Blocked, hidden_in
from numword.modes.word.blocklist import Letters
from numword.modes.word.rivals import Rivals, spelt_from
from numword.pack import ChainStage, Face, Path, Target
from numword.rng import Rng

_TRIES = 40
_REDRAWS = 20
_WORDS_NAMED = 3
_MOST_MISSPELLINGS = 2
_MOST_NEW_TILES = 2
"""For one misspelling. Its other tiles are those of the words."""
_CHAINS_TRIED = 20
_STEPS_TRIED = 2_000
_BOARDS_COMPARED = 8
"""If a word is so boxed in that it gets no misspelling."""

_FRONT, _BACK = 0, 1
_Side = tuple[int, int]
"""A cell, and one of its two faces."""


@dataclass(frozen=True, kw_only=True)
class WordPlan(ChainPlan):
    filler: str
    """Letters to fill the board from, each as many times as it should be likely."""
    spare_filler: str = ""
    """More letters, for a face that can take none of those."""
    false_starts: int
    """Percent of the words whose first letters are also planted where they lead nowhere."""
    blocked: Blocked
    rivals: tuple[str, ...] = ()
    """The other real words that fit a prompt. No chain may spell one."""
    alphabet: Alphabet = Alphabet()  # noqa: RUF009  # it is frozen
    """That of the rivals, which may lack the accents of a teacher's tiles."""
    spare_layout: Witnesses = ()
    """A clean layout, found when the words were drawn, for a board that finds none of its own."""
    is_listed: bool = False
    """Whether its words are a teacher's. No board of theirs is tuned, so any layout will do."""

    @property
    def values(self) -> tuple[Face, ...]:
        return tuple(word.value for word in self.words)

    def first_board(self) -> ChainStage | None:
        if self.is_repeat or not self.is_listed:
            return None
        return make_word(self, self.rng(0), ready=islice(_spare(self), 1))


def clean_layout(plan: WordPlan, rng: Rng) -> Witnesses | None:
    """A layout in which the plan's words do not combine into a blocked word or a second answer."""
    # With no filler, only the rivals that have none but the words' own letters can be spelt.
    rivals = spelt_from(plan.values, plan.rivals, plan.alphabet)
    return next((board.layout for board in _planted(plan, rivals, rng)), None)


@lru_cache(maxsize=512)
def remembered_layout(plan: WordPlan, purpose: str) -> Witnesses | None:
    """The same, for a list that is planned again at each edit, when most of its groups recur."""
    return clean_layout(plan, Rng(plan.seed, plan.mode, 0, purpose))


def make_word(plan: WordPlan, rng: Rng, ready: Iterable["_Board"] = ()) -> ChainStage:
    """Make one board for a plan. Any boards that are `ready` planted are tried first."""
    in_the_way: Counter[str] = Counter()
    boards = chain(ready, _planted(plan, plan.rivals, rng), _spare(plan))
    for board, targets in _best_first(boards):
        if faces := board.fill(rng):
            return plan.stage(faces, targets)
        in_the_way.update(board.in_the_way)
    worst = ", ".join(word for word, _times in in_the_way.most_common(_WORDS_NAMED))
    named = worst and f": its spare tiles keep spelling words such as {worst}"
    words = [target.label or target.value for target in plan.words]
    cause = Cause.NO_CLEAN_BOARD.of(stage=plan.number, in_the_way=named, words=words)
    raise SettingError(("word", "ban"), cause)


def _best_first(boards: Iterable["_Board"]) -> Iterator[tuple["_Board", list[Target]]]:
    """Boards with their targets. One on which a word gets no misspelling waits for a better one."""
    waiting: list[tuple[_Board, list[Target]]] = []
    for board in boards:
        waiting.append((board, board.with_misspellings()))
        waiting.sort(key=lambda each: each[0].lacking)
        if not board.lacking or len(waiting) == _BOARDS_COMPARED:
            yield waiting.pop(0)
    yield from waiting


def _planted(plan: WordPlan, rivals: tuple[str, ...], rng: Rng) -> Iterator["_Board"]:
    """Clean boards that hold the words and nothing else."""
    lengths = [len(str(word.value)) for word in plan.words]
    for _ in range(_TRIES):
        board = _Board(plan, rivals)
        laid = lay_out(plan.size, lengths, plan.bend, rng, board.plant, holes=plan.holes)
        if laid and not board.unfit_line():
            yield board


def _spare(plan: WordPlan) -> Iterator["_Board"]:
    for _ in range(_TRIES if plan.spare_layout else 0):
        board = _Board(plan, plan.rivals)
        if all(starmap(board.plant, enumerate(plan.spare_layout))):
            yield board


class _Board:
    """A board in the making. It takes no letter that would complete a blocked word or a rival."""

    def __init__(self, plan: WordPlan, rivals: tuple[str, ...]) -> None:
        self._plan = plan
        self._letters = Letters(plan.size, plan.blocked.on_board)
        self._around = neighbours(plan.size, plan.holes)
        self._rivals = Rivals(rivals, plan.values, self._around, plan.alphabet)
        self._faces = [["", ""] for _ in range(plan.size**2)]
        self._paths: list[Path] = [()] * len(plan.words)
        self._ruled_out = [""] * plan.size**2
        """For each cell, the letters that made an unfit line there."""
        self._steps_left = 0
        self.in_the_way: list[str] = []
        """A blocked word for each filler letter that was ruled out."""
        self.lacking = 0
        """The words that have misspellings, of which none could be planted."""

    @property
    def layout(self) -> Witnesses:
        return tuple(self._paths)

    def plant(self, index: int, path: Path) -> bool:
        """Write one of the words along a path, unless that spells too much."""
        target = self._plan.words[index]
        word, before = str(target.value), self._letters.saved()
        # Most paths fail on a blocked word, so the rivals, which cost more, are followed last.
        if not (self._spells(target, path) and self._rivals.add_word(path, word)):
            self._letters.restore(before)
            return False
        self._paths[index] = path
        for cell, letter in zip(path, word, strict=True):
            self._faces[cell][_FRONT] = letter
        return True

    def _spells(self, target: Target, path: Path) -> bool:
        """Note a path's letters, as far as the first letter that would complete a blocked word."""
        word = str(target.value)
        for cell, letter in zip(path, word, strict=True):
            for blocked, cells in self._letters.completed_by(cell, letter):
                if not target.exempt or cells & ~mask_of(path) or not hidden_in(word, [blocked]):
                    return False
            self._letters.add(cell, letter)
        return True

    def unfit_line(self) -> Path:
        """The cells of an unfit word in a row or a column, if there is one."""
        plan = self._plan
        shown = [front or " " for front, _back in self._faces]
        for hole in plan.holes:
            shown[hole] = " "
        found = Lines(shown, plan.size, ROWS_AND_COLUMNS).blocked(plan.blocked.in_sight)
        return next((cells for cells in found if not is_inside(cells, self._paths)), ())

    def with_misspellings(self) -> list[Target]:
        """The targets, each with its witness and the misspellings that could be planted."""
        words = self._plan.words
        offered: list[list[str]] = [[] for _ in words]
        waiting = [iter(word.misspellings) for word in words]
        for _ in range(_MOST_MISSPELLINGS):  # in turns, so that each word gets some free tiles
            for own, likely in zip(offered, waiting, strict=True):
                own += islice(filter(self._offer, likely), 1)
        self.lacking = sum(
            bool(word.misspellings) and not own for word, own in zip(words, offered, strict=True)
        )
        each = zip(words, self._paths, offered, strict=True)
        return [replace(word, path=path, misspellings=tuple(own)) for word, path, own in each]

    def fill(self, rng: Rng) -> list[tuple[Face, Face]] | None:
        """Letter every other face. None if the board will not come clean."""
        planted = {cell for cell, (front, _) in enumerate(self._faces) if front}
        self._plant_false_starts(rng)
        empty = [(cell, _FRONT) for cell in rng.shuffled([*self._free(), *self._plan.holes])]
        empty += [(cell, _BACK) for cell in range(len(self._faces))]
        for _ in range(_REDRAWS):
            if not all(self._draw(side, rng) for side in empty):
                return None
            if not (line := self.unfit_line()):
                return [(front, back) for front, back in self._faces]
            loose = rng.choice([cell for cell in line if cell not in planted])
            self._ruled_out[loose] += self._faces[loose][_FRONT]
            empty = [(loose, _FRONT)]
            self._clear(empty)
        return None

    def _free(self) -> list[int]:
        holes = self._plan.holes
        return [c for c, (front, _) in enumerate(self._faces) if not front and c not in holes]

    def _plant_false_starts(self, rng: Rng) -> None:
        """Write the first two letters of some words on free cells that touch."""
        for word in rng.shuffled(str(target.value) for target in self._plan.words):
            if len(word) > 2 and rng.chance(self._plan.false_starts):
                cells = self._free()
                for letter in word[:2]:
                    taking = (c for c in rng.shuffled(cells) if self._put((c, _FRONT), letter))
                    if (cell := next(taking, None)) is None:
                        break
                    cells = [c for c in self._around[cell] if not self._faces[c][_FRONT]]

    def _offer(self, wrong: str) -> bool:
        """Make a misspelling traceable with the fewest new tiles, if the board stays clean."""
        cells = [cell for cell in range(len(self._faces)) if cell not in self._plan.holes]
        for new_tiles in range(_MOST_NEW_TILES + 1):
            self._steps_left = _STEPS_TRIED
            for path in islice(self._chains(wrong, (), cells, new_tiles), _CHAINS_TRIED):
                written = zip(path, wrong, strict=True)
                new = {(c, _FRONT): letter for c, letter in written if not self._faces[c][_FRONT]}
                if all(starmap(self._put, new.items())) and not self.unfit_line():
                    return True
                self._clear(new)
        return False

    def _chains(self, word: str, path: Path, cells: Sequence[int], spare: int) -> Iterator[Path]:
        """Chains that would spell a word, once so many free cells were lettered."""
        if len(path) == len(word):
            yield path
            return
        wanted = word[len(path)]
        for cell in cells:
            front = self._faces[cell][_FRONT]
            fits = front == wanted if front else spare > 0
            if fits and self._steps_left and cell not in path:
                self._steps_left -= 1
                yield from self._chains(
                    word, (*path, cell), self._around[cell], spare - (not front)
                )

    def _draw(self, side: _Side, rng: Rng) -> bool:
        """Put a filler letter on an empty face, unless it can take none."""
        unwanted = "".join([*self._faces[side[0]], self._ruled_out[side[0]]])
        for letters in (self._plan.filler, self._plan.spare_filler):
            while letters:
                letter = rng.choice(letters)
                if letter not in unwanted and self._put(side, letter):
                    return True
                letters = letters.replace(letter, "")
        return False

    def _put(self, side: _Side, letter: str) -> bool:
        cell, face = side
        for blocked, _cells in self._letters.completed_by(cell, letter):
            self.in_the_way.append(blocked)
            return False
        if cell not in self._plan.holes and not self._rivals.add(cell, letter):
            return False
        self._letters.add(cell, letter)
        self._faces[cell][face] = letter
        return True

    def _clear(self, sides: Iterable[_Side]) -> None:
        for cell, face in sides:
            if self._faces[cell][face]:
                self._faces[cell][face] = ""
                self._letters.rewrite(cell, left := "".join(self._faces[cell]))
                self._rivals.rewrite(cell, left)
