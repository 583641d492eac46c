"""Gem Swap and Sweets: deal boards until the modelled player wins one, and keep its swaps.

That player cannot see the pieces to come, so the stored solution is one that a person could find.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from numword.config.match3 import GemLevel, GemTierSettings, SweetLevel, SweetTierSettings
from numword.config.models import Settings
from numword.errors import Setting, SettingError
from numword.generate.plan import Plan, Schedule
from numword.match3.board import Board
from numword.match3.chance import SEED_LIMIT, Chance
from numword.match3.engine import Rules, reshuffle
from numword.match3.pieces import HOLE
from numword.match3.player import play
from numword.match3.shapes import outline
from numword.match3.stage import HOLE_SIGN, Match3Stage
from numword.pack import Tier
from numword.rng import Rng

_MOST_DEALS = 150
_MOST_SWAPS = 3_000


@dataclass(frozen=True, kw_only=True)
class Match3Plan(Plan):
    level: GemLevel | SweetLevel
    setting: Setting
    """Where the level stands in the settings."""


def plan_gems(settings: Settings) -> Schedule:
    """One stage for each level of Gem Swap."""
    return _plan("gems", settings.seed, settings.gems.tiers)


def plan_sweets(settings: Settings) -> Schedule:
    """One stage for each level of Sweets."""
    return _plan("sweets", settings.seed, settings.sweets.tiers)


def _plan(mode: str, seed: str, tiers: Sequence[GemTierSettings | SweetTierSettings]) -> Schedule:
    plans: list[Match3Plan] = []
    for tier_index, tier in enumerate(tiers):
        levels: Sequence[GemLevel | SweetLevel] = tier.levels
        for index, level in enumerate(levels):
            plan = Match3Plan(
                seed=seed,
                mode=mode,
                number=len(plans) + 1,
                tier=tier_index + 1,
                level=level,
                setting=(mode, "tiers", tier_index, "levels", index),
            )
            plans.append(plan)
    packed = (Tier(name=tier.name, stages=len(tier.levels), stars=tier.stars) for tier in tiers)
    return Schedule(tuple(packed), tuple(plans))


def make_match3(plan: Match3Plan, rng: Rng, *, rules: Rules) -> Match3Stage:
    """Make one stage. Each deal gets one game, so a fair board is likelier to be kept."""
    best = deals = swaps = 0
    while deals < _MOST_DEALS and swaps < _MOST_SWAPS:
        stage = deal(plan, rng, rules)
        game = play(rules, stage, Chance(rng.below(SEED_LIMIT)))
        if game.won:
            return replace(stage, solution=game.swaps)
        best, deals, swaps = max(best, game.score), deals + 1, swaps + len(game.swaps)
    cause = (
        f"is out of reach: the best of {deals} modelled games scored {best}. "
        "Lower it, allow more moves or time, or use fewer kinds."
    )
    raise SettingError((*plan.setting, "goal"), cause)


def deal(plan: Match3Plan, rng: Rng, rules: Rules) -> Match3Stage:
    """A stage whose board has no line and at least one move. It has no solution yet."""
    level, size = plan.level, plan.level.grid
    cells = (rng.below(level.kinds) if inside else HOLE for inside in outline(level.shape, size))
    board = Board(size, bytearray(cells))
    reshuffle(board, rules, level.kinds, Chance(rng.below(SEED_LIMIT)))
    signs = "".join(HOLE_SIGN if piece == HOLE else str(piece) for piece in board.cells)
    stage = Match3Stage(
        mode=plan.mode,
        number=plan.number,
        tier=plan.tier,
        size=size,
        kinds=level.kinds,
        goal=level.goal,
        moves=level.moves,
        seed=rng.below(SEED_LIMIT),
        board=tuple(signs[start : start + size] for start in range(0, len(signs), size)),
        solution=(),
    )
    return _with_gem_rules(stage, level, board, rng) if isinstance(level, GemLevel) else stage


def _with_gem_rules(stage: Match3Stage, level: GemLevel, board: Board, rng: Rng) -> Match3Stage:
    # Two gems that make a line stay free of ice, so that the board keeps a move.
    kept_free = rng.choice(board.lining_swaps())
    others = (at for at, piece in enumerate(board.cells) if piece != HOLE and at not in kept_free)
    places = rng.shuffled(others)
    iced, poisoned = (round(len(places) * share / 100) for share in (level.ice, level.poison))
    return replace(
        stage,
        seconds=level.seconds,
        turns=level.turns,
        ice=tuple(sorted(places[:iced])),
        poison=tuple(sorted(places[iced : iced + poisoned])),
        poison_percent=level.poison,
        bombs=level.bombs,
        quake_frames=level.quake_frames,
        blast_every=level.blast_every,
    )
