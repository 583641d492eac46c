"""The bonus words as the browser gets them: front-coded, which halves their gzipped size.

Words are sorted. Each is one digit, the number of letters that it shares with the word before, and
then its other letters: `0CAT3S2W` is CAT, CATS, CAW.
"""

import re
from collections.abc import Iterable
from string import digits

_NEXT_WORD = re.compile(r"(.{0,9}).*+\n(?=\1(.*))")
"""In a list of lines: the start that a word shares with the next one, and the rest of that one."""


def encode(words: Iterable[str]) -> str:
    """Front-code distinct words."""
    lines = "\n".join(["", *sorted(words)])
    return "".join([digits[len(shared)] + rest for shared, rest in _NEXT_WORD.findall(lines)])


def decode(coded: str) -> list[str]:
    """The words again."""
    words = [""]
    for shared, rest in re.findall(r"([0-9])([^0-9]*)", coded):
        words.append(words[-1][: int(shared)] + rest)
    return words[1:]
