"""Gem Swap."""

from functools import partial

from numword.difficulty.by_wins import BY_WINS
from numword.difficulty.match3 import play_match3
from numword.generate.match3 import Match3Plan, make_match3, plan_gems
from numword.match3.gems import GEM_RULES
from numword.match3.stage import Match3Stage
from numword.modes.match3 import draw_match3_stage, sketch_match3_stage
from numword.modes.mode import Mode
from numword.pack import Tier
from numword.verify.match3 import check_gems

GEMS: Mode[Match3Plan, Tier, Match3Stage] = Mode(
    name="gems",
    family="match3",
    bonus=True,
    tier_type=Tier,
    stage_type=Match3Stage,
    plan=plan_gems,
    make=partial(make_match3, rules=GEM_RULES),
    check=lambda _tiers, stages, _settings: check_gems(stages),
    draw=partial(draw_match3_stage, rules=GEM_RULES),
    play=partial(play_match3, rules=GEM_RULES),
    yardstick=BY_WINS,
    sketch=partial(sketch_match3_stage, rules=GEM_RULES),
)
