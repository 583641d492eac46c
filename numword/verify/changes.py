"""Compares a pack with the one that players already have."""

from collections.abc import Iterator
from dataclasses import dataclass, fields

from numword.pack import Pack, Stage


@dataclass(frozen=True)
class Change:
    """How one stage differs from the published pack."""

    mode: str
    stage: int
    change: str

    def __str__(self) -> str:
        return f"{self.mode} stage {self.stage}: {self.change}"


def changes(published: Pack, pack: Pack) -> Iterator[Change]:
    """Each stage that is new, gone or different."""
    for mode in {**published.tiers, **pack.tiers}:
        old = {stage.number: stage for stage in published.stages_of(mode)}
        new = {stage.number: stage for stage in pack.stages_of(mode)}
        for number in sorted(old.keys() | new.keys()):
            if old.get(number) != new.get(number):
                yield Change(mode, number, _difference(old.get(number), new.get(number)))


def _difference(old: Stage | None, new: Stage | None) -> str:
    if old is None or new is None:
        return "added" if old is None else "removed"
    keys = [f.name for f in fields(new) if getattr(old, f.name) != getattr(new, f.name)]
    return f"changed ({', '.join(keys)})"
