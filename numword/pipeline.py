"""From settings to a proven pack: plan, make, verify."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import TypeVar

from numword.config.boards import Boards, board_numbers
from numword.config.game import Game
from numword.config.practice import PracticeSettings
from numword.config.project import Project
from numword.contract.mode import Plan, Schedule
from numword.contract.verify import Failure, check_numbering
from numword.errors import (
    InputError,
    SettingError,
    UnprovenError,
    count,
    option_name,
    suggest,
)
from numword.findings import Cause
from numword.modes import MODES
from numword.pack import ChainStage, Pack, QuizStage, Stage, Tier, is_practice
from numword.system.parallel import all_cores, forks, meanwhile, shared_out

R = TypeVar("R")

_WORTH_SHARING = 2_000
"""With fewer stages than this, starting processes costs more than it saves."""
_WORTH_A_FORK = 250
"""Stages for each process, where one starts as a copy of the first."""
_WORTH_A_PROCESS = 150
"""The days get a process of their own if they, and the other stages, are each as many."""
_MOST_DRAWS = 200
"""For a board that no earlier stage has."""


def schedule(project: Project, modes: Sequence[str] = ()) -> dict[str, Schedule]:
    """The tiers and plans of these modes, or else of each that is on."""
    modes = modes or project.game.modes
    planned: dict[str, Schedule] = {}
    for mode in sorted(modes, key=lambda mode: bool(MODES[mode].plan_beside)):
        planned[mode] = _schedule_of(mode, project, planned)
    return {mode: planned[mode] for mode in modes}


def _schedule_of(mode: str, project: Project, others: Mapping[str, Schedule]) -> Schedule:
    with project.locating():
        if plan_beside := MODES[mode].plan_beside:
            return plan_beside(project.game, others)
        return project.practice.get(mode) or MODES[mode].plan(project.game)


def make_stage(plan: Plan, board: int) -> Stage:
    """One stage. Another board number gives another board for the same targets."""
    made = None if board else plan.first_board()
    stage: Stage = made or MODES[plan.mode].make(plan, plan.rng(board))
    return stage


def generate(project: Project, jobs: int | None = None, modes: Sequence[str] = ()) -> Pack:
    """Make every stage of these modes, or else of each that is on. The pack is not yet proven."""
    schedules = schedule(project, modes)
    return make_pack(project, schedules, chosen_boards(project, schedules), jobs)


def chosen_boards(project: Project, schedules: Mapping[str, Schedule]) -> Boards:
    """The board numbers that apply."""
    return board_numbers(project, {mode: len(own.plans) for mode, own in schedules.items()})[0]


def boards_of(project: Project, pack: Pack) -> Boards:
    """The board numbers with which a project's pack was made."""
    return board_numbers(project, {mode: len(pack.stages_of(mode)) for mode in pack.tiers})[0]


def make_pack(
    project: Project, schedules: Mapping[str, Schedule], boards: Boards, jobs: int | None
) -> Pack:
    """Make each planned stage on its given board."""
    orders = [
        order
        for mode, planned in schedules.items()
        for order in zip(planned.plans, boards[mode], strict=True)
    ]
    jobs = jobs or (all_cores() if len(orders) >= _WORTH_SHARING else 1)
    with project.locating():
        made = shared_out("Making stages", _fill_order, orders, jobs)
        stages = tuple(_without_twins(made, orders, practice=bool(project.practice)))
    return Pack({mode: planned.tiers for mode, planned in schedules.items()}, stages)


def require_mode(project: Project, mode: str) -> None:
    """Refuse a mode that the user named, unless it is on."""
    if mode not in (modes := project.game.modes):
        advice = how_to_switch_on(mode, project) or suggest(mode, modes)
        raise InputError(f"`{mode}` is not a mode of this game. {advice}")


def how_to_switch_on(mode: str, project: Project, *, alone: bool = True) -> str | None:
    """Advice on a mode that is off, unless there is no such mode. It may be wanted with others."""
    if mode not in MODES:
        return None
    if MODES[mode].stage_type is QuizStage:
        return "Leave out --no-quiz." if project.practice else "Add --words FILE or --times 3."
    if mode in PracticeSettings.model_fields and (alone or project.practice):
        return f"Add {option_name(mode)}."
    return f"Add --keep {mode}." if project.practice else "Add it to `modes`."


def one_stage(project: Project, mode: str, number: int) -> tuple[Tier, Stage]:
    """One stage of the pack, and its tier, without making the later ones."""
    require_mode(project, mode)
    planned = _schedule_of(mode, project, {})
    if not 1 <= number <= len(planned.plans):
        raise InputError(f"{mode} has no stage {number}. Choose 1 to {len(planned.plans)}.")
    boards = chosen_boards(project, {mode: planned})[mode]
    so_far = Schedule(planned.tiers, planned.plans[:number])
    stage = make_pack(project, {mode: so_far}, {mode: boards[:number]}, None).stages[-1]
    return planned.tiers[stage.tier - 1], stage


def _fill_order(order: tuple[Plan, int]) -> Stage:
    return make_stage(*order)


def _without_twins(
    stages: Iterable[Stage], orders: Sequence[tuple[Plan, int]], *, practice: bool
) -> Iterator[Stage]:
    """Boards are made apart from each other, so narrow settings can give one twice. Draw again."""
    shown: set[object] = set()
    for first, (plan, board) in zip(stages, orders, strict=True):
        for stage in chain([first], _further_draws(plan, board)):
            if (opening := _opening(stage)) not in shown:
                break
        else:
            raise _too_few_boards(plan, practice=practice)
        shown.add(opening)
        yield stage


def _too_few_boards(plan: Plan, *, practice: bool) -> SettingError:
    if practice:
        return SettingError(("practice", "rounds"), Cause.TOO_FEW_BOARDS.of(stage=plan.number))
    cause = (
        f"allows so few boards that stage {plan.number} and an earlier one came out alike. "
        "Use a larger grid, more tile values or fewer stages."
    )
    return SettingError((plan.mode, "tiers", plan.tier - 1, "grid"), cause)


def _further_draws(plan: Plan, board: int) -> Iterator[Stage]:
    rng = plan.rng(board)
    for _ in range(_MOST_DRAWS):
        yield MODES[plan.mode].make(plan, rng)


def _opening(stage: Stage) -> object:
    if isinstance(stage, ChainStage):
        return stage.opening
    return stage


def in_language_of(pack: Pack, game: Game) -> Game:
    """The game with the bonus and blocked words that go with a pack's own words."""
    worded = (stage for stage in pack.stages if isinstance(stage, ChainStage | QuizStage))
    # Answers in digits belong to no language.
    spelt = (stage for stage in worded if any(map(str.isalpha, _answers_of(stage))))
    if not (first := next(spelt, None)):
        return game
    is_listed = any(map(is_practice, pack.tiers[first.mode]))
    return game.with_words_in(first.language or "en", listed=is_listed)


def _answers_of(stage: ChainStage | QuizStage) -> str:
    if isinstance(stage, QuizStage):
        return "".join(question.answer for question in stage.questions)
    return "".join(str(target.value) for target in stage.targets)


def verify(pack: Pack, game: Game, modes: Sequence[str] = ()) -> list[Failure]:
    """Every failure in these modes, or else in all. Of the settings, only banned words matter."""
    game = in_language_of(pack, game)
    return [
        failure
        for mode in modes or pack.tiers
        for failure in sorted(_check(pack, mode, game), key=lambda f: f.stage or 0)
    ]


def _check(pack: Pack, mode: str, game: Game) -> Iterator[Failure]:
    tiers, stages = pack.tiers[mode], pack.stages_of(mode)
    yield from check_numbering(mode, tiers, stages, by_turns=MODES[mode].dated)
    placed = [stage for stage in stages if 1 <= stage.tier <= len(tiers)]
    yield from MODES[mode].check(tiers, placed, game)
    yield from MODES[mode].check_beside(pack)


def require_none(failures: Sequence[Failure]) -> None:
    """Stop before anything is written if a stage failed."""
    if failures:
        summary = f"Verification found {count(len(failures), 'failure')}. Nothing was written."
        raise UnprovenError(*map(str, failures), summary)


def proven(pack: Pack, game: Game, modes: Sequence[str] = ()) -> Pack:
    """The pack, once these modes are proven, or else all."""
    require_none(verify(pack, game, modes))
    return pack


def proven_pack(project: Project, jobs: int | None = None) -> Pack:
    """Generate a pack and prove it."""
    pack, failures = pack_and_failures(project, jobs)
    require_none(failures)
    return pack


def pack_and_failures(project: Project, jobs: int | None = None) -> tuple[Pack, list[Failure]]:
    """Generate a pack, and list all that fails in it."""
    pack, unproven = _made(project, jobs)
    return pack, verify(pack, project.game, unproven)


def proven_pack_and(
    use: Callable[[Pack], R], project: Project, jobs: int | None = None
) -> tuple[Pack, R]:
    """The same, and what `use` makes of it. It may run during the proof, so must write nothing."""
    if not jobs or jobs == 1 or not forks():
        pack = proven_pack(project, jobs)
        return pack, use(pack)
    pack, unproven = _made(project, jobs)
    with meanwhile(partial(use, pack)) as results:
        return proven(pack, project.game, unproven), results()[0]


def jobs_for_a_command(project: Project) -> int | None:
    """A command may start a process unasked. A script that has no `__main__` guard may not."""
    if all_cores() > 1 and _has_two_halves(project):
        return 2
    jobs = min(_stage_count(project, project.game.modes) // _WORTH_A_FORK, all_cores())
    return jobs if jobs > 1 and forks() else None


def _stage_count(project: Project, modes: Iterable[str]) -> int:
    practice, sections = project.practice, project.settings.sections
    return sum(
        len(practice[m].plans) if m in practice else sum(sections[m].stage_counts(project.game))
        for m in modes
    )


def _made(project: Project, jobs: int | None) -> tuple[Pack, Sequence[str]]:
    """A pack, and those of its modes that are still to be proven."""
    if jobs and jobs > 1 and _has_two_halves(project):
        # A half cannot know which of several faults is the first, so the whole game names them.
        with suppress(InputError, UnprovenError):
            dated, undated = _halves(project)
            with meanwhile(partial(generate, project, 1, dated)) as made:
                others = proven(generate(project, jobs - 1, undated), project.game)
                (days,) = made()
            both = Pack({**others.tiers, **days.tiers}, others.stages + days.stages)
            if len(set(map(_opening, both.stages))) == len(both.stages):
                return both.only(project.game.modes), dated
    return generate(project, jobs), project.game.modes


def _halves(project: Project) -> tuple[list[str], list[str]]:
    """The modes of days, and the others."""
    days = [mode for mode in project.game.modes if MODES[mode].dated]
    return days, [mode for mode in project.game.modes if mode not in days]


def _has_two_halves(project: Project) -> bool:
    """A larger game gains more by sharing out its boards."""
    if project.practice:
        return False
    sizes = [_stage_count(project, half) for half in _halves(project)]
    return min(sizes) >= _WORTH_A_PROCESS and sum(sizes) < _WORTH_SHARING
