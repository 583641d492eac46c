"""Chooses each stage's board: all candidates get a few games, and the best of them get many.

The stages that are then lost most often get a second round, with more games and perhaps boards.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from math import ceil
from operator import attrgetter
from pathlib import Path

from numword import pipeline
from numword.config.boards import ModeBoards, made_for, path_for, read_boards, write_boards
from numword.config.models import Settings
from numword.config.project import Project
from numword.contract.difficulty import Aim, Candidates
from numword.contract.mode import Plan, Schedule
from numword.contract.settings import GameSettings
from numword.difficulty.race import Entrant, race
from numword.difficulty.trial import Progress, Trial
from numword.errors import InputError, SettingError
from numword.modes import MODES
from numword.pack import Pack, Stage
from numword.system.parallel import map_in_order

_HEAT_PLAYS = 16
_FINALISTS = 4
_FINAL_PLAYS = 64

_DOUBT = 0.25
"""The best of a few boards is often just the luckiest, so a rate this near the limit is checked."""
_MOST_DOUBTED = 0.2
"""Of a mode's stages. If more are in doubt, the tiers or the clock are at fault, not the boards."""
_MORE_BOARDS = 3
"""In a batch of the second round, for each board of the first."""
_MOST_BATCHES = 8
_CLOSE = 0.11
"""A stage this near the limit gets another batch. No board would save one far below it."""
_SURE_PLAYS = 320

_Entry = tuple[Plan, Aim, Sequence[int]]
"""A stage, and the boards that reached its final."""


def tunable(project: Project, modes: Sequence[str]) -> dict[str, Schedule]:
    """The schedules of these modes, or of all that are on, but for those that are graded."""
    if project.practice:
        raise InputError("A practice game has no curve to tune. Measure it with `numword report`.")
    for mode in modes:
        pipeline.require_mode(project, mode)
    wanted = pipeline.schedule(project, [m for m in project.game.modes if m in modes])
    with project.locating():
        return {m: own for m, own in wanted.items() if not _is_graded(own.plans[0], project.game)}


def _is_graded(first: Plan, settings: GameSettings) -> bool:
    """Only days may be of either kind."""
    if (mode := MODES[first.mode]).dated:
        return mode.grade(pipeline.make_stage(first, 0), settings) is not None
    return not mode.play


def games_to_tune(schedules: Mapping[str, Schedule], boards: int) -> int:
    """About how many modelled games the first round of tuning will play."""
    stages = sum(len(schedule.plans) for schedule in schedules.values())
    return stages * (boards * _HEAT_PLAYS + min(boards, _FINALISTS) * _FINAL_PLAYS)


def tune(
    project: Project,
    schedules: Mapping[str, Schedule],
    *,
    boards: int,
    jobs: int,
    progress: Progress,
) -> tuple[Path, Pack]:
    """Choose boards, prove them, and record them. The numbers of other modes are kept."""
    path, settings = path_for(project), project.settings
    sections, _ = read_boards(path)  # a mistake in the file should not cost the wait
    with project.locating():
        chosen = {
            mode: _choose(mode, schedule, settings, boards, jobs, progress)
            for mode, schedule in schedules.items()
        }
    pack = pipeline.proven(pipeline.make_pack(project, schedules, chosen, jobs), project.game)
    for mode in schedules:
        sections[mode] = ModeBoards(made_for(mode, settings), dict(enumerate(chosen[mode], 1)))
    write_boards(path, sections, tuned=schedules)
    return path, pack


def _choose(
    mode: str, schedule: Schedule, settings: Settings, boards: int, jobs: int, progress: Progress
) -> list[int]:
    """The best of so many boards for each stage of a mode. `jobs` does not change the result."""
    plans, stars = schedule.plans, [tier.stars for tier in schedule.tiers]
    heat = Trial(
        seed=settings.seed, purpose="heat", plays=_HEAT_PLAYS, costs=settings.player, stars=stars
    )
    everyone = []
    for candidates in map_in_order(partial(_play_heat, heat, boards), plans, jobs):
        everyone.append(candidates)
        progress(heat.plays * len(candidates.scores))
    aims = MODES[mode].difficulty.aims(everyone)

    final = replace(heat, purpose="final", plays=_FINAL_PLAYS)
    finalists = [ranking[:_FINALISTS] for ranking in map(_best_first, everyone, aims)]
    entries = list(zip(plans, aims, finalists, strict=True))
    chosen, rates = [], []
    winners = map_in_order(partial(_play_final, final), entries, jobs)
    for played, (board, rate) in zip(finalists, winners, strict=True):
        chosen.append(board)
        rates.append(rate)
        progress(final.plays * len(played))

    if (least := MODES[mode].difficulty.tuned_clear_rate) is None:
        return chosen
    doubted = _in_doubt(rates, least)
    doubts = [(entries[at], chosen[at]) for at in doubted]
    second_round = map_in_order(partial(_look_further, heat, boards, least), doubts, jobs)
    for at, board in zip(doubted, second_round, strict=True):
        chosen[at] = board
    return chosen


def _in_doubt(rates: Sequence[float], least: float) -> list[int]:
    """The places of the stages that may be cleared less often than they should be."""
    worst = sorted(range(len(rates)), key=rates.__getitem__)[: ceil(_MOST_DOUBTED * len(rates))]
    return [at for at in worst if rates[at] < least + _DOUBT]


def _play_heat(heat: Trial, boards: int, plan: Plan) -> Candidates:
    """The aims depend on every board, so each is played to the end."""
    scores = {board: heat.run(stage) for board, stage in _made(plan, range(boards))}
    return Candidates(plan.tier, scores)


def _play_final(final: Trial, entry: _Entry) -> tuple[int, float]:
    """The best of a stage's finalists, and how often it is cleared."""
    plan, aim, finalists = entry
    winner = next(race([Entrant(*each, final, aim) for each in _made(plan, finalists)]))
    return winner.board, winner.score.clear_rate


def _look_further(heat: Trial, boards: int, least: float, doubt: tuple[_Entry, int]) -> int:
    """A final's winner if new games show that it is safe, or else the best of more boards."""
    (plan, aim, finalists), winner = doubt
    sure = replace(heat, purpose="second round", plays=_SURE_PLAYS)
    rivals = [Entrant(*each, sure, aim) for each in _made(plan, finalists)]
    if next(race([rivals[finalists.index(winner)]])).score.clear_rate >= least + _CLOSE:
        return winner
    batch = boards * _MORE_BOARDS
    for first in range(boards, boards + _MOST_BATCHES * batch, batch):
        # With a finalist last, there is a board to play even if none of the new ones can be made.
        more = dict(_made(plan, [*range(first, first + batch), finalists[0]]))
        ranked = race([Entrant(*each, heat, aim) for each in more.items()])
        new = [each.board for each in islice(ranked, _FINALISTS) if each.board >= first]
        rivals += [Entrant(board, more[board], sure, aim) for board in new]
        best = next(race(sorted(rivals, key=attrgetter("board"))))
        if abs(best.score.clear_rate - least) >= _CLOSE:
            break
        rivals = [best]
    return best.board


def _made(plan: Plan, boards: Sequence[int]) -> Iterator[tuple[int, Stage]]:
    """Each of these boards that can be made. It is a fault if none can."""
    any_made = False
    for board in boards:
        try:
            stage = pipeline.make_stage(plan, board)
        except SettingError:  # settings at the edge of the possible give only some boards
            if board == boards[-1] and not any_made:
                raise
        else:
            any_made = True
            yield board, stage


def _best_first(candidates: Candidates, aim: Aim) -> list[int]:
    return sorted(candidates.scores, key=lambda board: aim.distance(candidates.scores[board]))
