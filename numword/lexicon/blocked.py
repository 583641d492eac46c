"""Which words a board can show without spelling a blocked one."""

import re
from collections.abc import Iterable

from numword.lexicon.spelling import bare


def hidden_in(word: str, blocked: Iterable[str]) -> list[str]:
    """The blocked words that a word holds, forwards or backwards: no board can show it cleanly."""
    both_ways = f"{word} {word[::-1]}"
    both_ways += f" {bare(both_ways)}"
    return [other for other in blocked if other in both_ways]


def showable(words: Iterable[str], blocked: Iterable[str]) -> list[str]:
    """The words that hold no blocked word."""
    listed = list(words)
    everything = " ".join(listed)
    everything += "" if everything.isascii() else f" {bare(everything)}"
    found = {way for word in blocked for way in (word, word[::-1]) if way in everything}
    if not found:
        return listed
    holds_one = re.compile("|".join(map(re.escape, found))).search
    return [word for word in listed if not holds_one(f"{word} {bare(word)}")]
