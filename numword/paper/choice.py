"""Which modes and stages go on a worksheet."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from numword.config.project import Project
from numword.engines.chain.mode import ChainMode
from numword.errors import InputError, suggest
from numword.modes import MODES
from numword.pack import MAX_STAGES, ChainStage, Pack, QuizStage, Span
from numword.pipeline import how_to_switch_on

USUAL_STAGES = 10
"""Printed of each mode, unless stages are chosen or it is a practice game."""
_STAGES = re.compile(
    r"\s*(?:(?P<mode>\w+)\s*:\s*)?(?P<low>[0-9]{1,9})\s*(?:[-–]\s*(?P<high>[0-9]{1,9})\s*)?"
)


def printable_modes() -> dict[str, ChainMode[Any, Any]]:
    """The modes that can be played on paper."""
    return {name: mode for name, mode in MODES.items() if isinstance(mode, ChainMode)}


def is_printable(mode: str) -> bool:
    """Those, and the quiz, which is printed as a written test."""
    return mode in printable_modes() or (mode in MODES and MODES[mode].stage_type is QuizStage)


def named_modes(wanted: Sequence[str]) -> list[str]:
    """Read each `--mode`."""
    return list(dict.fromkeys(re.findall(r"[^,\s]+", ",".join(wanted).lower())))


def with_printable_modes(
    project: Project, wanted: Sequence[str], *, frozen: bool = False, option: str = "--mode"
) -> Project:
    """The project with only the wanted modes, or else all that can be played on paper.

    Stages that are `frozen` in a pack may be of any mode, unless the settings list theirs.
    """
    document = project.document
    any_mode = frozen and wanted and "modes" not in document.values
    modes = tuple(MODES) if any_mode else project.game.modes
    printable = list(filter(is_printable, modes))
    chosen = named_modes(wanted)
    if not printable:
        raise InputError(
            f"No mode of this game ({', '.join(modes)}) can be played on paper. "
            "Add another to `modes`, or give --words or --sums."
        )
    for mode in (mode for mode in chosen if mode not in printable):
        cause = "cannot be played on paper" if mode in modes else "is not a mode of this game"
        advice = is_printable(mode) and how_to_switch_on(mode, project, alone=not chosen[1:])
        raise InputError(f"{option}: `{mode}` {cause}. {advice or suggest(mode, printable)}")
    game = replace(project.game, modes=tuple(chosen or printable))
    if frozen and chosen:  # a pack brings its other modes along, unless the settings list some
        document = replace(document, values={**document.values, "modes": [*chosen]})
    return replace(project, game=game, document=document)


def unprinted_notices(project: Project) -> list[str]:
    """A notice for each mode that was asked to be kept, but has no form on paper."""
    kept = project.settings.practice.keep or ()
    unprinted = (mode for mode in kept if mode not in printable_modes())
    return [f"`{mode}` cannot be played on paper, and is left out." for mode in unprinted]


def stage_spans(typed: str) -> dict[str, list[Span]]:
    """Read `1-6,10`, or `math:1-10,classic:5-20,25`. Stages of every mode are under ""."""
    spans: dict[str, list[Span]] = {}
    mode = ""
    for part in typed.lower().split(","):
        found = _STAGES.fullmatch(part)
        if not (found and 1 <= int(found["low"]) <= int(found["high"] or found["low"])):
            raise InputError(
                "--stages: must be stage numbers from 1 up, as in 5 or 1-6,10, "
                "or those of each mode, as in math:1-10,classic:5-20."
            )
        mode = found["mode"] or mode
        spans.setdefault(mode, []).append((int(found["low"]), int(found["high"] or found["low"])))
    return spans


def modes_asked_for(wanted: Sequence[str], spans: Mapping[str, object]) -> list[str]:
    """Those of `--mode`, and any that `--stages` names. None means all."""
    is_for_all = "" in spans and not wanted
    return [] if is_for_all else named_modes([*spans, *wanted])


def chosen_stages(
    pack: Pack, spans: Mapping[str, Sequence[Span]], wanted: Sequence[str], *, book: bool
) -> dict[str, list[ChainStage | QuizStage]]:
    """By mode, the stages to print. A mode that is shorter than another gives those it has.

    The quiz comes with a whole worksheet. A book, or a choice of stages, has it only by name.
    """
    named = named_modes(wanted)
    stages = [
        stage
        for stage in pack.stages
        if isinstance(stage, ChainStage | QuizStage)
        and (isinstance(stage, ChainStage) or stage.mode in named or not (named or spans or book))
    ]
    for mode, own in spans.items():
        numbers = [stage.number for stage in stages or pack.stages if mode in ("", stage.mode)]
        if not numbers:
            raise InputError(f"--stages: `{mode}` is not printed. {suggest(mode, pack.tiers)}")
        if (high := max(high for _, high in own)) > (last := max(numbers)):
            stage_name = f"{mode} stage {high:,}".strip()
            raise InputError(f"--stages: there is no {stage_name}. Choose from 1 to {last:,}.")
    whole = [mode for mode in pack.tiers if pack.only((mode,)).is_practice]
    chosen: dict[str, list[ChainStage | QuizStage]] = {}
    for stage in stages:
        usual = [(1, MAX_STAGES if stage.mode in whole else USUAL_STAGES)]
        if any(a <= stage.number <= b for a, b in spans.get(stage.mode) or spans.get("") or usual):
            chosen.setdefault(stage.mode, []).append(stage)
    return chosen
