"""Sweets."""

from functools import partial

from numword.difficulty.by_wins import BY_WINS
from numword.difficulty.match3 import play_match3
from numword.generate.match3 import Match3Plan, make_match3, plan_sweets
from numword.match3.stage import Match3Stage
from numword.match3.sweets import SWEET_RULES
from numword.modes.match3 import draw_match3_stage, sketch_match3_stage
from numword.modes.mode import Mode
from numword.pack import Tier
from numword.verify.match3 import check_sweets

SWEETS: Mode[Match3Plan, Tier, Match3Stage] = Mode(
    name="sweets",
    family="match3",
    bonus=True,
    tier_type=Tier,
    stage_type=Match3Stage,
    plan=plan_sweets,
    make=partial(make_match3, rules=SWEET_RULES),
    check=lambda _tiers, stages, _settings: check_sweets(stages),
    draw=partial(draw_match3_stage, rules=SWEET_RULES),
    play=partial(play_match3, rules=SWEET_RULES),
    yardstick=BY_WINS,
    sketch=partial(sketch_match3_stage, rules=SWEET_RULES),
)
