"""What a word list is read into."""

from dataclasses import dataclass

HEADING = "it looks like a heading"

_LONGEST_QUOTE = 50


@dataclass(frozen=True)
class Entry:
    """Some text from the list: a line, a cell or a word."""

    line: int
    text: str


@dataclass(frozen=True)
class Remark:
    """Something that the teacher should know about a line, such as why it was skipped."""

    line: int
    message: str


@dataclass(frozen=True)
class Word(Entry):
    """An entry that can be a target."""

    letters: str


def skipped(entry: Entry, reason: str) -> Remark:
    """Report an entry that is not in the game."""
    return Remark(entry.line, f"skipped {quoted(entry.text)}: {reason}.")


def quoted(text: str) -> str:
    """Text from the list, short enough for a message."""
    return f"`{text[:_LONGEST_QUOTE]}{'...' * (len(text) > _LONGEST_QUOTE)}`"
