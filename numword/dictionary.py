"""The bonus words as the browser gets them: front-coded, which halves their gzipped size.

Words are sorted. Each is one digit, the number of letters that it shares with the word before, and
then its other letters: `0CAT3S2W` is CAT, CATS, CAW.
"""

import re
from collections.abc import Iterable

_MOST_SHARED = 9


def encode(words: Iterable[str]) -> str:
    """Front-code distinct words."""
    parts = []
    before = ""
    for word in sorted(words):
        shared = min(len(before), _MOST_SHARED)
        while not word.startswith(before[:shared]):
            shared -= 1
        parts.append(f"{shared}{word[shared:]}")
        before = word
    return "".join(parts)


def decode(coded: str) -> list[str]:
    """The words again."""
    words = [""]
    for shared, rest in re.findall(r"([0-9])([^0-9]*)", coded):
        words.append(words[-1][: int(shared)] + rest)
    return words[1:]
