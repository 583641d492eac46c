import hashlib
import json
import multiprocessing
import os
import re
from collections import Counter
from dataclasses import replace
from functools import partial
from unittest.mock import Mock

import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st

from numword import load, pipeline, planning
from numword.config.wordlists import ENGLISH
from numword.contract.verify import Failure
from numword.errors import InputError, UnprovenError
from numword.modes import MODES
from numword.packfile import dump_pack
from numword.pipeline import generate, make_stage, one_stage, schedule, verify
from numword.system.outputs import PACK
from tests.samples import REPOSITORY, SHORT, project


def targets(stages):
    return [target.value for stage in stages for target in stage.targets]


def test_the_default_pack_is_the_pinned_one(default_pack):
    pinned = (REPOSITORY / "tests/default-pack.sha256").read_text(encoding="ascii").strip()
    digest = hashlib.sha256(PACK.sealed(dump_pack(default_pack))).hexdigest()
    assert digest == pinned, "The default stages changed. If you meant that, run `make digest`."


def test_the_default_pack_is_proven(default_pack, default_project):
    assert verify(default_pack, default_project.game) == []


@pytest.mark.parametrize("mode", ["math", "word"])
def test_a_mode_has_300_stages_in_twelve_tiers_on_grids_of_4_to_6(default_pack, mode):
    stages = default_pack.stages_of(mode)
    assert [stage.number for stage in stages] == list(range(1, 301))
    assert {stage.tier for stage in stages} == set(range(1, 13))
    assert {stage.size for stage in stages} == {4, 5, 6}


def test_sums_run_from_8_to_85(default_pack):
    sums = targets(default_pack.stages_of("math"))
    assert (min(sums), max(sums)) == (8, 85)


def test_no_set_of_sums_comes_twice_in_a_default_tier(default_pack):
    sets = Counter((s.tier, *sorted(targets([s]))) for s in default_pack.stages_of("math"))
    assert max(sets.values()) == 1


def test_every_word_is_of_a_topic_and_comes_once(default_pack):
    words = targets(default_pack.stages_of("word"))
    assert len(words) == len(set(words))
    assert set(words) <= {word for topic in ENGLISH.topics() for word in topic.words}
    assert set(map(len, words)) == set(range(3, 9))


def test_another_seed_gives_other_boards():
    one, other = (generate(project(f"{SHORT}seed: {seed}")).stages for seed in "ab")
    assert all(a.faces != b.faces for a, b in zip(one, other, strict=True))


def test_switching_a_mode_off_changes_no_stage_of_another():
    alone = generate(project("modes: [word]\nstages_per_tier: 2"))
    assert alone.stages == generate(project(SHORT)).stages_of("word")


def test_another_board_number_keeps_the_targets():
    for planned in schedule(project(SHORT)).values():
        for plan in planned.plans:
            one, other = make_stage(plan, 0), make_stage(plan, 1)
            assert targets([one]) == targets([other])
            assert one.faces != other.faces


def test_one_stage_alone_is_the_packs(default_pack, default_project):
    for mode in default_pack.tiers:
        assert one_stage(default_project, mode, 11)[1] == default_pack.stages_of(mode)[10]


def test_banned_words_go_and_added_words_come(default_pack):
    banned = targets(default_pack.stages_of("word")[:3])
    own = project(f"modes: [word]\nword: {{ban: [{', '.join(banned)}], add: [quokka, Wombat]}}")
    pack = generate(own)
    assert verify(pack, own.game) == []  # which also proves that no board spells them
    assert not set(banned) & set(targets(pack.stages))
    assert {"QUOKKA", "WOMBAT"} <= set(targets(pack.stages))


def test_settings_that_allow_too_few_boards_are_refused_by_name():
    tier = "{name: A, stages: 600, grid: 3, tiles: 1-2, sums: 3, cap: 2, planted: 2, targets: 1}"
    with pytest.raises(InputError, match=r"yaml:2: math\.tiers\[1\]\.grid: .* came out alike"):
        generate(project(f"modes: [math]\nmath: {{tiers: [{tier}]}}"))


def test_a_twin_board_is_drawn_again_and_show_draws_the_same():
    tier = "{name: A, stages: 200, grid: 3, tiles: 1-3, sums: 4-6, cap: 3, planted: 2, targets: 1}"
    narrow = project(f"modes: [math]\nmath: {{tiers: [{tier}]}}")
    pack = pipeline.proven_pack(narrow)
    plans = pipeline.schedule(narrow)["math"].plans
    redrawn = [s for s, p in zip(pack.stages, plans, strict=True) if s != pipeline.make_stage(p, 0)]
    assert redrawn
    assert pipeline.one_stage(narrow, "math", redrawn[0].number)[1] == redrawn[0]


@pytest.fixture
def halves(monkeypatch, spawning):
    """Even a small game has two halves, and a process starts as it does on Windows and macOS."""
    monkeypatch.setattr(pipeline, "_WORTH_A_PROCESS", 1)


@pytest.mark.usefixtures("halves")
@pytest.mark.parametrize("sweep", ["true", "false"])
def test_days_that_are_made_in_a_second_process_are_the_same(sweep, monkeypatch):
    days = f"daily: {{weeks: 1, sweep: {sweep}}}"
    game = project(f"modes: [word, daily, math]\nstages_per_tier: 1\n{days}")
    alone = dump_pack(pipeline.proven_pack(game, jobs=1))
    monkeypatch.setattr(pipeline, "MODES", MODES | {"daily": replace(MODES["daily"], make=None)})
    assert dump_pack(pipeline.proven_pack(game, jobs=2)) == alone


@pytest.mark.usefixtures("halves")
def test_the_fault_that_is_named_does_not_depend_on_jobs(tmp_path):
    tier = "{name: A, stages: 600, grid: 3, tiles: 1-2, sums: 3, cap: 2, planted: 2, targets: 1}"
    settings = f"modes: [math, daily]\nmath: {{tiers: [{tier}]}}\ndaily: {{weeks: 1}}"
    (tmp_path / "tiers.yaml").write_text(settings, encoding="utf-8")
    (tmp_path / "tiers.boards.yaml").write_text("daily:\n  99: 1\n", encoding="utf-8")
    for jobs in (1, 2):
        with pytest.raises(InputError, match=r"boards\.yaml:2: daily: has no stage 99"):
            pipeline.proven_pack(load(tmp_path / "tiers.yaml"), jobs)


@pytest.mark.usefixtures("halves")
def test_a_day_that_is_the_twin_of_another_modes_stage_is_drawn_again():
    tier = "{name: A, stages: 100, grid: 3, tiles: 1-2, sums: 3-4, cap: 3, planted: 2, targets: 1}"
    game = project(f"modes: [math, daily]\nmath: {{tiers: [{tier}]}}\ndaily: {{weeks: 4}}")
    pack = pipeline.proven_pack(game, jobs=2)
    assert pack == pipeline.proven_pack(game, jobs=1)
    assert pack.stages_of("daily") != generate(game, 1, ["daily"]).stages


@pytest.mark.usefixtures("forking")
@pytest.mark.parametrize("mode", ["math", "daily"])
def test_a_fault_in_either_half_stops_the_build(mode, monkeypatch):
    faulty = replace(MODES[mode], check=lambda *_: [Failure(mode, 1, "is wrong")])
    monkeypatch.setattr(pipeline, "MODES", MODES | {mode: faulty})
    monkeypatch.setattr(pipeline, "_WORTH_A_PROCESS", 1)
    game = project("modes: [math, daily]\nstages_per_tier: 1\ndaily: {weeks: 1}")
    for make in (pipeline.proven_pack, partial(pipeline.proven_pack_and, dump_pack)):
        with pytest.raises(UnprovenError, match=f"{mode} stage 1: is wrong"):
            make(game, jobs=2)
    assert pipeline.pack_and_failures(game, jobs=2)[1] == [Failure(mode, 1, "is wrong")]


@pytest.mark.usefixtures("spawning")
def test_only_a_command_starts_a_process_unasked(default_project, monkeypatch):
    monkeypatch.setattr(pipeline, "all_cores", lambda: 4)
    monkeypatch.setattr(multiprocessing, "Process", None)
    assert pipeline.jobs_for_a_command(default_project) == 2
    for small in ("stages_per_tier: 1", "daily: {weeks: 2}", "practice: {sums: 20}"):
        assert pipeline.jobs_for_a_command(project(small)) is None
    monkeypatch.setattr(pipeline, "all_cores", lambda: 1)
    assert pipeline.jobs_for_a_command(default_project) is None
    monkeypatch.setattr(pipeline, "_WORTH_A_PROCESS", 1)
    assert pipeline.proven_pack(project("modes: [gems, daily]\ndaily: {weeks: 1}")).stages


@pytest.mark.parametrize(("forks", "jobs"), [(True, 2), (False, None)])
def test_600_stages_are_shared_out_only_where_a_process_is_ready_at_once(monkeypatch, forks, jobs):
    monkeypatch.setattr(pipeline, "all_cores", lambda: 4)
    monkeypatch.setattr(pipeline, "forks", lambda: forks)
    assert pipeline.jobs_for_a_command(project("modes: [math, word]")) == jobs


@pytest.mark.usefixtures("forking")
def test_a_pack_is_used_during_its_proof_but_gives_nothing_if_that_fails(monkeypatch):
    def where(pack):
        return os.getpid(), pack

    pack, (process, used) = pipeline.proven_pack_and(where, project(SHORT), jobs=2)
    assert process != os.getpid()
    assert pack == used == pipeline.proven_pack(project(SHORT), jobs=1)
    monkeypatch.setattr(pipeline, "verify", lambda *_: [Failure("math", 1, "is wrong")])
    with pytest.raises(UnprovenError, match="math stage 1: is wrong"):
        pipeline.proven_pack_and(where, project(SHORT), jobs=2)


@pytest.mark.parametrize("start", ["forking", "spawning"])
@pytest.mark.parametrize("options", [{"ask": "gaps"}, {"sweep": True}])
def test_a_list_that_two_processes_plan_is_the_same(start, options, request, monkeypatch):
    request.getfixturevalue(start)
    monkeypatch.setattr(planning, "_WORTH_A_FORK", 1)
    monkeypatch.setattr(planning, "_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(multiprocessing, "Process", starts := Mock(wraps=multiprocessing.Process))
    alone, shared = (load(words=ENGLISH.targets()[:80], jobs=n, **options) for n in (1, 2))
    assert (shared.practice, shared.notices) == (alone.practice, alone.notices)
    assert starts.call_count == 1


def test_a_window_that_outlasts_the_words_is_refused_by_name():
    tier = "{name: A, stages: 400, grid: 4, lengths: [3, 3], cap: 3, window: 300}"
    with pytest.raises(InputError, match=r"yaml:2: word\.tiers\[1\]\.window: leaves too few words"):
        generate(project(f"modes: [word]\nword: {{tiers: [{tier}]}}"))


@st.composite
def math_tiers(draw):
    grid, count = draw(st.integers(3, 8)), draw(st.integers(1, 5))
    most = draw(st.integers(2, max(2, min(16, grid * grid // count))))
    fewest = draw(st.integers(2, most))
    low = draw(st.integers(0, 20))
    high = low + draw(st.integers(1, 20))
    first = draw(st.integers(max(1, fewest * low), most * high))
    last = draw(st.integers(min(first + count - 1, most * high), most * high))
    return {
        "grid": grid,
        "targets": count,
        "cap": draw(st.integers(most, 16)),
        "planted": [fewest, most],
        "tiles": [low, high],
        "sums": [first, last],
        "window": draw(st.integers(0, max(0, (last - first + 1) // count - 1))),
    }


@st.composite
def word_tiers(draw):
    lengths = draw(st.lists(st.integers(3, 8), min_size=1, max_size=8))
    smallest = next(grid for grid in range(3, 9) if grid * grid >= sum(lengths))
    return {
        "lengths": lengths,
        "grid": draw(st.integers(smallest, 8)),
        "cap": draw(st.integers(max(lengths), 16)),
        "window": draw(st.integers(0, 40)),
        "false_starts": draw(st.integers(0, 100)),
    }


@st.composite
def games(draw):
    mode, tiers = draw(st.sampled_from([("math", math_tiers()), ("word", word_tiers())]))
    common = st.fixed_dictionaries(
        {"name": st.just("Tier"), "stages": st.integers(1, 6), "bend": st.integers(0, 100)}
    )
    chosen = [tier | draw(common) for tier in draw(st.lists(tiers, min_size=1, max_size=3))]
    return {"seed": str(draw(st.integers())), "modes": [mode], mode: {"tiers": chosen}}


@settings(max_examples=80)
@given(games())
def test_any_settings_give_a_proven_pack_or_a_refusal_that_names_the_setting(game):
    try:
        own = project(json.dumps(game))
        pack = generate(own)
    except InputError as refusal:
        event("refused")
        lines = refusal.args
    else:
        event("proven")
        lines = ()
        assert verify(pack, own.game) == []
    assert all(re.search(r"yaml:1: (math|word)\.tiers\[\d\]\.\w+: \w", line) for line in lines)
