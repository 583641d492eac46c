"""Tells the teacher each word that is in the game, and each entry that is not."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from numword.engines.chain.practice import Practice
from numword.errors import InputError, count
from numword.lists.clues import as_typed
from numword.lists.entries import Remark, Word, quoted, skipped
from numword.practice.sections import ReadList

_WIDTH = 100
_NO_WORDS = "has no words. Write one word on each line."
_ALL_SKIPPED = "has no words that can be used, for the reasons above."


def list_notices(lists: Sequence[ReadList], planned: Sequence[Practice]) -> list[str]:
    """What was read of each list. Some word of each must be in the game."""
    left_out = {word: reason for own in planned for word, reason in own.left_out.items()}
    doubts = {word: doubt for own in planned for word, doubt in own.doubts.items()}
    return [notice for read in lists for notice in _notices(read, left_out, doubts)]


def _notices(
    read: ReadList, left_out: Mapping[Word, str], doubts: Mapping[Word, str]
) -> Iterator[str]:
    remarks, shown, total = [*read.remarks], [], 0
    for section, line in zip(read.sections, read.lines, strict=True):
        words = section.words.words
        placed = [word for word in words if word not in left_out]
        remarks += section.words.remarks
        remarks += (skipped(word, left_out[word]) for word in words if word in left_out)
        remarks += (Remark(w.line, f"{quoted(w.text)} {doubts[w]}") for w in placed if w in doubts)
        if section.name and not placed:
            remarks.append(Remark(line, f"left out {quoted(section.name)}: it has no words."))
        shown += _wrapped(section.name, placed)
        total += len(placed)
    located = [f"{read.name}:{r.line}: {r.message}" for r in sorted(remarks, key=lambda r: r.line)]
    if not total:
        raise InputError(*located, f"{read.name}: {_ALL_SKIPPED if located else _NO_WORDS}")
    yield f"Read {count(total, 'word')} from {read.name}:"
    yield from shown
    yield from located


def _wrapped(name: str, words: Sequence[Word]) -> list[str]:
    # A line may break only between entries, so their own spaces are held together meanwhile.
    texts = ", ".join(as_typed(word).text.replace(" ", "\0") for word in words)
    lead = f"[{name}] " if name else ""
    lines = textwrap.wrap(texts, _WIDTH, initial_indent=lead, break_on_hyphens=False)
    return [f"  {line}".replace("\0", " ") for line in lines]
