"""Turns a project that names words or sums into a practice game."""

import hashlib
import json
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from numword import wordlists
from numword.config.models import Settings
from numword.config.practice import language_code
from numword.config.project import Project
from numword.config.site import DEFAULT_ID
from numword.console import count
from numword.errors import InputError
from numword.generate.math import MathPlan
from numword.generate.plan import ChainPlan
from numword.generate.wordboard import WordPlan
from numword.pack import ChainStage, Face, Pack
from numword.practice.entries import Remark, quoted, skipped
from numword.practice.rounds import Part, in_rounds
from numword.practice.spelling import script_of
from numword.practice.sums import plan_sums
from numword.practice.wordlist import WordList, read_word_list
from numword.practice.words import plan_words
from numword.text import project_text

_WIDTH = 100


def practice_game(project: Project) -> tuple[Project, list[str]]:
    """The project with its practice stages, if it asks for any, and what to tell the teacher."""
    settings, practice = project.settings, project.settings.practice
    parts: dict[str, list[Part]] = {}
    notices: list[str] = []
    if practice.sums:
        parts["math"] = plan_sums(practice.sums, settings)
    if practice.words:
        parts["word"], notices = _word_parts(practice.words, settings)
    if not parts:
        return project, []
    text = project_text(project.folder, settings.site.text)["practice"]
    with project.locating():
        schedules = {mode: in_rounds(own, practice.rounds, text) for mode, own in parts.items()}
    settings = settings.model_copy(update={"modes": tuple(parts)})
    plans = (plan for own in parts.values() for part in own for plan in part.plans)
    content = ((value, plan.min_chain) for plan in plans for value in _values(plan))
    return _named_after(content, replace(project, settings=settings, practice=schedules)), notices


def with_own_id(project: Project, pack: Pack) -> Project:
    """For a frozen practice pack, the project with the `site.id` that its game had when made."""
    stages = (stage for stage in pack.stages if isinstance(stage, ChainStage))
    content = ((target.value, stage.min_chain) for stage in stages for target in stage.targets)
    return _named_after(content, project) if pack.is_practice else project


def _named_after(content: Iterable[tuple[Face, int | None]], project: Project) -> Project:
    """Name the saves after the targets and their fewest tiles, so a new list starts unstarred."""
    if project.settings.site.id != DEFAULT_ID:
        return project
    digest = hashlib.sha256(" ".join(sorted(set(map(json.dumps, content)))).encode()).hexdigest()
    site = project.settings.site.model_copy(update={"id": f"practice_{digest[:12]}"})
    return replace(project, settings=project.settings.model_copy(update={"site": site}))


def _values(plan: ChainPlan) -> Iterator[Face]:
    if isinstance(plan, MathPlan):
        yield from plan.sums
    elif isinstance(plan, WordPlan):
        yield from (word.value for word in plan.words)


def _word_parts(path: Path, settings: Settings) -> tuple[list[Part], list[str]]:
    practice = settings.practice
    usual = language_code(settings.site.lang) or "en"
    listed = read_word_list(path, practice.column, practice.language, usual)
    parts, unplaced = plan_words(listed, settings) if listed.words else ([], [])
    lost = [
        skipped(word, "however it is laid, its tiles spell a blocked word") for word in unplaced
    ]
    listed = replace(listed, words=tuple(word for word in listed.words if word not in unplaced))
    remarks = sorted([*listed.remarks, *lost, *_blocked(listed, settings)], key=lambda r: r.line)
    lines = [f"{path}:{remark.line}: {remark.message}" for remark in remarks]
    if not parts:
        raise InputError(*lines, f"{path}: has no words. Write one word on each line.")
    return parts, [*_words_read(listed, path), *lines, *_language_notice(listed)]


def _blocked(listed: WordList, settings: Settings) -> Iterator[Remark]:
    blocked = {*wordlists.never_on_board(), *settings.word.ban}
    for word in listed.words:
        if word.letters in blocked:
            message = f"{quoted(word.text)} is a blocked word, but is in the game as you listed it."
            yield Remark(word.line, message)


def _words_read(listed: WordList, path: Path) -> list[str]:
    # A line may break only between entries, so their own spaces are held together meanwhile.
    words = ", ".join(word.text.replace(" ", "\0") for word in listed.words)
    lines = textwrap.wrap(words, _WIDTH, break_on_hyphens=False)
    head = f"Read {count(len(listed.words), 'word')} from {path}:"
    return [head, *(f"  {line}".replace("\0", " ") for line in lines)]


def _language_notice(listed: WordList) -> Iterator[str]:
    english_only = "Bonus words and the list of blocked words are English only"
    if listed.language.partition("-")[0] != "en":
        yield f"The list's language is `{listed.language}`. {english_only}: look over the boards."
    elif any(script_of(word.letters[0]) != "LATIN" for word in listed.words):
        yield f"{english_only}. Name the list's language with --language, as in --language el."
