"""What is settled about a chain stage before its board is made."""

from dataclasses import dataclass, fields
from typing import Any, Self

from numword.contract.mode import Plan
from numword.pack import ChainStage, Face, Hiding, Path, Target


@dataclass(frozen=True, kw_only=True)
class ChainPlan(Plan):
    """What the plans of every chain mode share."""

    size: int
    seconds: int
    max_chain: int
    bend: int
    """Percent of a witness's steps that change direction by choice."""
    min_chain: int | None = None
    language: str | None = None
    topic: str | None = None
    ask: Hiding | None = None
    sweep: bool = False
    holes: tuple[int, ...] = ()
    words: tuple[Target, ...] = ()
    """Targets that are spelt, as yet without witnesses, each with all its likely misspellings."""
    is_repeat: bool = False
    """An earlier stage of a practice game has the same words, and keeps what planning laid."""

    @classmethod
    def of(cls, stage: ChainStage, **own: Any) -> Self:
        """A plan for another board of a stage that has been made."""
        shared = {field.name for field in fields(ChainPlan)} & vars(stage).keys()
        return cls(seed="", **{name: getattr(stage, name) for name in shared}, **own)

    @property
    def values(self) -> tuple[Face, ...]:
        """What its targets make."""
        raise NotImplementedError

    def stage(self, faces: list[tuple[Face, Face]], targets: list[Target]) -> ChainStage:
        """The finished stage."""
        return ChainStage(
            mode=self.mode,
            number=self.number,
            tier=self.tier,
            size=self.size,
            seconds=self.seconds,
            max_chain=self.max_chain,
            min_chain=self.min_chain,
            language=self.language,
            topic=self.topic,
            ask=self.ask,
            sweep=self.sweep,
            holes=self.holes,
            faces=tuple(faces),
            targets=tuple(targets),
        )


Witnesses = tuple[Path, ...]
"""A witness for each target, in the targets' order."""
