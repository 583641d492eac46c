"""Which words a board can show without spelling a blocked one."""

from collections.abc import Iterable

from numword.lexicon.spelling import bare

_STRUCK = "\0"


def hidden_in(word: str, blocked: Iterable[str]) -> list[str]:
    """The blocked words that a word holds, forwards or backwards: no board can show it cleanly."""
    both_ways = f"{word} {word[::-1]}"
    both_ways += f" {bare(both_ways)}"
    return [other for other in blocked if other in both_ways]


def showable(words: Iterable[str], blocked: Iterable[str]) -> list[str]:
    """The words that hold no blocked word."""
    listed = list(words)
    lines = "\n".join(word if word.isascii() else f"{word} {bare(word)}" for word in listed)
    for way in {way for word in blocked for way in (word, word[::-1])}:
        lines = lines.replace(way, _STRUCK)
    return [w for w, line in zip(listed, lines.split("\n"), strict=False) if _STRUCK not in line]
