"""What a list is read into."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

_LONGEST_QUOTE = 50
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]")


@dataclass(frozen=True)
class Entry:
    """Some text from the list: a line, a cell or a word."""

    line: int
    text: str
    meaning: str = field(default="", kw_only=True)
    """The other side of `Katze = cat`, or the next column."""


@dataclass(frozen=True)
class Heading:
    """Text that names the entries below it."""

    line: int
    text: str
    is_reported: bool = field(default=False, compare=False)
    """Whether another remark covers it, as one covers a whole row of columns' headings."""
    lines: int = field(default=1, compare=False)
    """Two if it takes in the topic below it."""


@dataclass(frozen=True)
class Remark:
    """Something that the teacher should know about a line, such as why it was skipped."""

    line: int
    message: str
    is_of_a_heading: bool = field(default=False, compare=False)


Item = Entry | Heading | Remark


@dataclass(frozen=True)
class Word(Entry):
    """An entry that can be a target."""

    letters: str


@dataclass(frozen=True)
class WordList:
    words: tuple[Word, ...]
    remarks: tuple[Remark, ...]
    language: str


@dataclass(frozen=True)
class Section:
    """Entries that belong together. Those above a list's first heading have none."""

    heading: Heading | None
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Listing:
    """All that a list holds."""

    sections: tuple[Section, ...]
    remarks: tuple[Remark, ...] = ()

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]


@dataclass(frozen=True)
class GivenList:
    """A list that comes from no file: one string an entry."""

    texts: tuple[str, ...]
    name: str = "words"

    def __str__(self) -> str:
        return self.name


def tidy(text: str) -> str:
    """One form for text that looks alike: no loose accents, ligatures or unseen characters."""
    # An acute accent on its own is typed for an apostrophe, and NFKC would make it a space.
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).replace("´", "’"))
    return text.replace("\u02bc", "’")  # Ukrainian's apostrophe, which Unicode counts as a letter


def skipped(entry: Entry | Heading, reason: str) -> Remark:
    """Report text that is not in the game."""
    return Remark(entry.line, f"skipped {quoted(entry.text)}: {reason}.")


def skipped_heading(heading: Entry | Heading) -> Remark:
    """Report a heading, which is in the game only if it comes to name a section."""
    return replace(skipped(heading, "it looks like a heading"), is_of_a_heading=True)


def quoted(text: str) -> str:
    """Text from the list, short enough for a message."""
    return f"`{text[:_LONGEST_QUOTE]}{'...' * (len(text) > _LONGEST_QUOTE)}`"
