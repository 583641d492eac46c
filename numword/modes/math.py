"""Math Sums."""

from functools import partial

from numword.difficulty.by_time import BY_TIME
from numword.difficulty.chain import play_chain
from numword.difficulty.sums import SUM_RULES
from numword.generate.math import MathPlan, make_math, plan_math
from numword.modes.chain import draw_chain_stage, sketch_chain_stage
from numword.modes.mode import Mode
from numword.pack import ChainStage, MathTier
from numword.verify.math import check_math

MATH: Mode[MathPlan, MathTier, ChainStage] = Mode(
    name="math",
    family="chain",
    tier_type=MathTier,
    stage_type=ChainStage,
    plan=plan_math,
    make=make_math,
    check=lambda tiers, stages, _settings: check_math(tiers, stages),
    draw=partial(draw_chain_stage, joiner=" + "),
    play=partial(play_chain, rules=SUM_RULES),
    yardstick=BY_TIME,
    sketch=sketch_chain_stage,
)
