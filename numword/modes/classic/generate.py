"""Makes a classic grid: lay the words, fill the rest, and redraw what spells too much."""

from dataclasses import dataclass, replace

from numword.engines.chain.grid import Directions
from numword.engines.chain.lines import Lines, is_inside
from numword.engines.chain.plan import ChainPlan, Witnesses
from numword.engines.chain.steps import STRAIGHT
from numword.modes.classic.layout import lay_words
from numword.modes.classic.stage import ClassicStage
from numword.pack import Face
from numword.rng import Rng

_LAYOUTS = 25
_REDRAWS = 40


@dataclass(frozen=True)
class Grid:
    """A letter for each cell, a space for each hole, and where the words lie."""

    letters: str
    layout: Witnesses


@dataclass(frozen=True, kw_only=True)
class ClassicPlan(ChainPlan):
    directions: Directions
    filler: str
    blocked: tuple[str, ...]
    rivals: tuple[str, ...] = ()
    """The other real words that fit a prompt. No line may spell one."""
    spare: Grid | None = None
    """The grid that showed that the words fit. It is board 0, and stands in if another fails."""

    @property
    def values(self) -> tuple[Face, ...]:
        return tuple(word.value for word in self.words)

    def first_board(self) -> ClassicStage | None:
        return _stage_on(self.spare, self) if self.spare and not self.is_repeat else None


def with_spare(plan: ClassicPlan) -> ClassicPlan | None:
    """The plan, if its words can share a clean grid."""
    grid = _clean_grid(plan, Rng(plan.seed, plan.mode, plan.size, "".join(map(str, plan.values))))
    return replace(plan, spare=grid) if grid else None


def make_classic(plan: ClassicPlan, rng: Rng) -> ClassicStage:
    """One stage, from a plan that has its spare."""
    assert plan.spare
    grid = _clean_grid(plan, rng) or _filled(plan, plan.spare.layout, rng) or plan.spare
    return _stage_on(grid, plan)


def _stage_on(grid: Grid, plan: ClassicPlan) -> ClassicStage:
    faces = [plan.filler[0] if letter == " " else letter for letter in grid.letters]
    targets = [replace(w, path=path) for w, path in zip(plan.words, grid.layout, strict=True)]
    stage = plan.stage([(face, face) for face in faces], targets)
    return ClassicStage(**vars(stage), directions=plan.directions)


def _clean_grid(plan: ClassicPlan, rng: Rng) -> Grid | None:
    words = list(map(str, plan.values))
    for _ in range(_LAYOUTS):
        layout = lay_words(words, plan.size, plan.holes, plan.directions, rng)
        if layout and (grid := _filled(plan, layout, rng)):
            return grid
    return None


def _filled(plan: ClassicPlan, layout: Witnesses, rng: Rng) -> Grid | None:
    """None if the words themselves line up to spell a stray, which no filler can mend."""
    words = list(map(str, plan.values))
    fixed = dict.fromkeys(plan.holes, " ")
    for word, path in zip(words, layout, strict=True):
        fixed.update(zip(path, word, strict=True))
    letters = [fixed.get(cell) or rng.choice(plan.filler) for cell in range(plan.size**2)]
    redrawn: list[int] = []
    for _ in range(_REDRAWS):
        lines, redrawn = Lines(letters, plan.size, STRAIGHT, through=redrawn), []
        for path in (*lines.spelling([*words, *plan.rivals]), *lines.blocked(plan.blocked)):
            if loose := [cell for cell in path if cell not in fixed]:
                letter, cell = rng.choice(plan.filler), rng.choice(loose)
                letters[cell] = letter
                redrawn.append(cell)
            elif not is_inside(path, layout):
                return None
        if not redrawn:
            return Grid("".join(letters), layout)
    return None
