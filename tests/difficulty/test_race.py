"""Tuning stops playing a board that has all but lost, and still finds the best."""

from dataclasses import replace
from itertools import product

import pytest

from numword import pipeline
from numword.contract.difficulty import Candidates
from numword.contract.score import Outcome, summarise
from numword.difficulty.race import Entrant, race
from numword.difficulty.trial import Trial
from numword.engines.chain.difficulty import BY_TIME
from numword.engines.match3.difficulty import BY_WINS
from numword.modes import MODES
from tests.samples import project


def field(mode, plays):
    """A late stage's entrants, and the distance of each after all its games."""
    own = project("seed: race")
    schedule = pipeline.schedule(own, [mode])[mode]
    plan, stars = schedule.plans[-2], [tier.stars for tier in schedule.tiers]
    trial = Trial(seed="", purpose="test", plays=plays, costs=own.settings.player, stars=stars)
    stages = {board: pipeline.make_stage(plan, board) for board in range(8)}
    scores = {board: trial.run(stage) for board, stage in stages.items()}
    [aim] = MODES[mode].difficulty.aims([Candidates(plan.tier, scores)])
    entrants = [Entrant(board, stage, trial, aim) for board, stage in stages.items()]
    return entrants, [aim.distance(score) for score in scores.values()]


FIELDS = [("math", 16), ("math", 35), ("math", 160), ("word", 64), ("gems", 5), ("sweets", 64)]


@pytest.mark.parametrize(("mode", "plays"), FIELDS)
def test_every_board_comes_once_with_its_full_score_and_the_best_first(mode, plays):
    entrants, distances = field(mode, plays)
    ranked = [(each.board, each.distance) for each in race(entrants)]
    assert sorted(ranked) == list(enumerate(distances))
    assert ranked[0][1] == pytest.approx(min(distances))


@pytest.mark.parametrize(("mode", "plays"), FIELDS[:2] + FIELDS[3:5])
def test_with_room_for_any_luck_boards_come_in_the_order_of_their_scores(mode, plays, monkeypatch):
    monkeypatch.setattr("numword.difficulty.race._STANDARD_ERRORS", 100)
    entrants, distances = field(mode, plays)
    expected = sorted(enumerate(distances), key=lambda each: each[1])
    assert [(each.board, each.distance) for each in race(entrants)] == expected


@pytest.mark.parametrize("mode", ["math", "sweets"])
def test_the_winner_is_known_before_every_board_has_finished(mode):
    entrants, _ = field(mode, 64)
    assert next(race(entrants)).finished
    assert not all(each.finished for each in entrants)


@pytest.mark.parametrize("limits", [BY_TIME, BY_WINS])
@pytest.mark.parametrize("plays", [4, 5])
def test_the_least_distance_is_no_more_than_the_distance_and_falls_with_the_margin(limits, plays):
    ideal = Outcome(won=True, seconds=20, left=50)
    [aim] = limits.aims([Candidates(1, {0: summarise([ideal], (0, 0))})])
    kinds = [replace(ideal, seconds=seconds, won=seconds < 50) for seconds in (1, 20, 39, 90)]
    for games in product(kinds, repeat=plays):
        distances = [aim.least_distance(games, margin) for margin in (1, 0.5, 0.2, 0)]
        distances.append(aim.distance(summarise(games, (0, 0))))
        assert distances == sorted(distances)
        assert distances[0] == 0
