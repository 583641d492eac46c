"""Makes a Word board on which no blocked word can be traced, whichever faces are up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, starmap

from numword.engines.chain.layout import lay_out, mask_of
from numword.engines.chain.plan import ChainPlan, Layout
from numword.engines.chain.steps import neighbours
from numword.errors import SettingError
from numword.lexicon.blocked import hidden_in
from numword.modes.word.blocklist import Letters
from numword.pack import ChainStage, Face, Path, Target
from numword.rng import Rng

_TRIES = 40
_WORDS_NAMED = 3


@dataclass(frozen=True, kw_only=True)
class WordPlan(ChainPlan):
    words: tuple[Target, ...]
    """The targets, as yet without witnesses."""
    filler: str
    """Letters to fill the board from, each as many times as it should be likely."""
    false_starts: int
    """Percent of the words whose first letters are also planted where they lead nowhere."""
    blocked: tuple[str, ...]
    spare_layout: Layout = ()
    """A clean layout, found when the words were drawn, for a board that finds none of its own."""

    @property
    def values(self) -> tuple[Face, ...]:
        return tuple(word.value for word in self.words)


def clean_layout(plan: WordPlan, rng: Rng) -> Layout | None:
    """A layout in which the plan's words do not combine into a blocked one."""
    return next((layout for _board, layout in _planted(plan, rng)), None)


def make_word(plan: WordPlan, rng: Rng) -> ChainStage:
    """Make one board for a plan."""
    in_the_way: Counter[str] = Counter()
    for board, layout in chain(_planted(plan, rng), _spare(plan)):
        if faces := board.fill(rng):
            targets = [replace(w, path=path) for w, path in zip(plan.words, layout, strict=True)]
            return plan.stage(faces, targets)
        in_the_way.update(board.in_the_way)
    cause = f"leaves no clean board for stage {plan.number}"
    if worst := ", ".join(word for word, _times in in_the_way.most_common(_WORDS_NAMED)):
        cause += f": its spare tiles keep spelling words such as {worst}"
    raise SettingError(("word", "ban"), f"{cause}. Ban fewer words.")


def _planted(plan: WordPlan, rng: Rng) -> Iterator[tuple["_Board", Layout]]:
    """Clean boards that hold the words and nothing else."""
    lengths = [len(str(word.value)) for word in plan.words]
    for _ in range(_TRIES):
        board = _Board(plan)
        if layout := lay_out(plan.size, lengths, plan.bend, rng, board.plant, holes=plan.holes):
            yield board, layout


def _spare(plan: WordPlan) -> Iterator[tuple["_Board", Layout]]:
    board = _Board(plan)
    if plan.spare_layout and all(starmap(board.plant, enumerate(plan.spare_layout))):
        yield board, plan.spare_layout


class _Board:
    """A board in the making. It is clean after every word and every letter of filler."""

    def __init__(self, plan: WordPlan) -> None:
        self._plan = plan
        self._letters = Letters(plan.size, plan.blocked)
        self._fronts = [""] * plan.size**2
        self.in_the_way: list[str] = []
        """A blocked word for each filler letter that was ruled out."""

    def plant(self, index: int, path: Path) -> bool:
        """Write one of the words along a path, unless that spells a blocked word."""
        target = self._plan.words[index]
        word, witness = str(target.value), mask_of(path)
        for cell, letter in zip(path, word, strict=True):
            for blocked, cells in self._letters.completed_by(cell, letter):
                its_own = target.exempt and hidden_in(word, [blocked])
                if not its_own or cells & ~witness:
                    self._letters.erase(witness, word)
                    return False
            self._letters.add(cell, letter)
        for cell, letter in zip(path, word, strict=True):
            self._fronts[cell] = letter
        return True

    def fill(self, rng: Rng) -> list[tuple[Face, Face]] | None:
        """Letter every other face. None if one of them can take no letter at all."""
        self._plant_false_starts(rng)
        for cell in rng.shuffled([*self._free(), *self._plan.holes]):
            self._fronts[cell] = self._draw(cell, rng)
        faces: list[tuple[Face, Face]] = [
            (front, self._draw(cell, rng)) for cell, front in enumerate(self._fronts)
        ]
        return faces if all(front and back for front, back in faces) else None

    def _free(self) -> list[int]:
        holes = self._plan.holes
        return [cell for cell, front in enumerate(self._fronts) if not front and cell not in holes]

    def _plant_false_starts(self, rng: Rng) -> None:
        """Write the first two letters of some words on free cells that touch."""
        around = neighbours(self._plan.size, self._plan.holes)
        for word in rng.shuffled(str(target.value) for target in self._plan.words):
            if len(word) > 2 and rng.chance(self._plan.false_starts):
                cells = self._free()
                for letter in word[:2]:
                    cell = next((c for c in rng.shuffled(cells) if self._put(c, letter)), None)
                    if cell is None:
                        break
                    self._fronts[cell] = letter
                    cells = [c for c in around[cell] if not self._fronts[c]]

    def _draw(self, cell: int, rng: Rng) -> str:
        """Put a filler letter on a cell's next empty face, and return it."""
        letters = self._plan.filler
        while letters:
            letter = rng.choice(letters)
            if letter != self._fronts[cell] and self._put(cell, letter):
                return letter
            letters = letters.replace(letter, "")
        return ""

    def _put(self, cell: int, letter: str) -> bool:
        for blocked, _cells in self._letters.completed_by(cell, letter):
            self.in_the_way.append(blocked)
            return False
        self._letters.add(cell, letter)
        return True
