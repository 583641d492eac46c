"""A lesson: sections of items, and remarks on the lists that they came from."""

import re
from dataclasses import dataclass
from typing import Literal

from numword.findings import Finding, quoted

ASKS = re.compile(r"[\d?½¼¾]| \S+ ")
"""In `acht = 8` the word is the answer. A question has a number, a `?`, or three words."""


@dataclass(frozen=True)
class Entry:
    """Text that stands where an item should."""

    line: int
    text: str
    clue: str = ""


@dataclass(frozen=True)
class Heading:
    """Text that names the entries below it."""

    line: int
    text: str
    is_marked_up: bool = False


@dataclass(frozen=True)
class Word:
    line: int
    text: str
    letters: str
    """As tiles spell it."""
    clue: str = ""
    """Its meaning or its sentence, as typed."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Question:
    """One that has a whole number for its answer."""

    line: int
    text: str
    answer: str

    @property
    def letters(self) -> str:
        return self.answer

    @property
    def clue(self) -> str:
        return self.text

    @property
    def sides(self) -> tuple[str, str]:
        """As a list has them. One that would be read as a word has its answer first: `8 = acht`."""
        is_turned = self.text and self.answer[-1:].isdecimal() and not ASKS.search(self.text)
        return (self.answer, self.text) if is_turned else (self.text, self.answer)

    def __str__(self) -> str:
        return " = ".join(self.sides)


Item = Word | Question


@dataclass(frozen=True)
class Section:
    """Items that are practised together. A lone list that is not cut into sections has no name."""

    name: str
    items: tuple[Item, ...]
    source: str = ""
    """The list's name. Number facts come from none."""
    line: int = 1


@dataclass(frozen=True)
class Remark:
    """Something that the teacher should know about a line."""

    line: int
    kind: Literal["skipped", "guess", "advice"]
    finding: Finding
    source: str = ""
    subject: Item | Entry | Heading | str | None = None
    """What it is about, unless that is the whole list. Plain text was not taken for an entry."""

    @property
    def text(self) -> str:
        """As the terminal words it."""
        if self.kind != "skipped":
            return str(self.finding)
        named = self.subject.text if isinstance(self.subject, Entry | Heading) else self.subject
        return f"skipped {quoted(named)}: {self.finding}."

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: {self.text}" if self.source else self.text


@dataclass(frozen=True)
class Lesson:
    sections: tuple[Section, ...] = ()
    remarks: tuple[Remark, ...] = ()
    language: str = "en"
    as_listed: tuple[Heading | Item | Remark, ...] = ()
    """The lists in their own order: headings, items, and the remark on each skipped entry."""
    guesses: tuple[Finding, ...] = ()
    """What the reader decided, and thought too plain for a remark."""


def skipped(
    line: int, subject: Item | Entry | Heading | str, reason: Finding, source: str = ""
) -> Remark:
    """Report text that is not in the game."""
    return Remark(line, "skipped", reason, source, subject)
