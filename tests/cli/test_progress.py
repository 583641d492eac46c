"""Long work shows a bar on a terminal, and nowhere else."""

import io
import sys

import pytest

from numword import api
from numword.cli import console, main
from numword.cli.export import export
from numword.cli.worksheet import worksheet
from tests.samples import SHORT_MATH


def shown_by(work, monkeypatch, *, is_terminal=True, quiet_seconds=0):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(console, "_QUIET_SECONDS", quiet_seconds)
    work()
    return screen.getvalue()


def print_book():
    worksheet(["--stages", "1", "--book", "--svg", "pictures"], standalone_mode=False)


@pytest.fixture(autouse=True)
def short_game(folder):
    (folder / "tiers.yaml").write_text(SHORT_MATH, encoding="utf-8")


def test_a_long_book_has_bars_that_run_to_their_ends_and_the_api_has_none(monkeypatch):
    lines = shown_by(print_book, monkeypatch).split("\n")
    for label in ("Making stages", "Drawing pictures", "Drawing pages"):
        assert sum(label in line and "100%" in line for line in lines) == 1
    assert not shown_by(lambda: api.worksheet(api.load(), stages=1), monkeypatch)


@pytest.mark.parametrize("kind", [[], ["--sweep"], ["--classic"]])
def test_a_long_list_has_a_bar_for_each_wait(monkeypatch, folder, kind):
    (folder / "list.txt").write_text("pear\nplum\nmelon\n", encoding="utf-8")
    arguments = ["--words", "list.txt", "--out", "pack.json", *kind]
    lines = shown_by(lambda: export(arguments, standalone_mode=False), monkeypatch).split("\n")
    for label in ("Planning stages", "Planning the quiz", "Making stages", "Proving stages"):
        assert sum(label in line and "100%" in line for line in lines) == 1


@pytest.mark.parametrize("mode", ["classic", "word"])
def test_a_long_game_has_a_bar_while_its_words_are_drawn(monkeypatch, folder, mode):
    (folder / "tiers.yaml").write_text(f"modes: [{mode}]\nstages_per_tier: 2", encoding="utf-8")
    lines = shown_by(print_book, monkeypatch).split("\n")
    assert sum("Planning stages" in line and "100%" in line for line in lines) == 1


@pytest.mark.parametrize("line", ["verify", "show word 1", "report --plays 1", "tune --boards 1"])
def test_every_command_that_plans_a_long_game_has_that_bar(monkeypatch, folder, line):
    (folder / "tiers.yaml").write_text("modes: [word]\nstages_per_tier: 1", encoding="utf-8")
    name, *arguments = [*line.split(), "--jobs", "1"]
    shown = shown_by(lambda: main.commands[name](arguments, standalone_mode=False), monkeypatch)
    assert sum("Planning stages" in each and "100%" in each for each in shown.split("\n")) == 1


@pytest.mark.parametrize("case", [{"is_terminal": False}, {"quiet_seconds": 1_000}])
def test_neither_a_log_nor_short_work_gets_a_bar(monkeypatch, case):
    assert "Drawing" not in shown_by(print_book, monkeypatch, **case)
