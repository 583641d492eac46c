"""The built-in word lists, in capitals."""

from collections.abc import Iterable
from functools import cache

from numword.files import BUILT_IN

FOLDER = BUILT_IN / "wordlists"


@cache
def _read(name: str) -> tuple[str, ...]:
    lines = (FOLDER / name).read_text(encoding="utf-8").upper().splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


def targets() -> tuple[str, ...]:
    """Words that a stage may ask for."""
    return _read("targets.txt")


def accepted() -> tuple[str, ...]:
    """Words that earn a bonus."""
    return _read("accepted.txt")


def never_on_board() -> tuple[str, ...]:
    """Words that no chain on any board may spell."""
    return _read("blocked/never-on-board.txt")


def never_accepted() -> tuple[str, ...]:
    """Words that earn no bonus, the stronger level included."""
    return never_on_board() + _read("blocked/never-accepted.txt")


def hidden_in(word: str, blocked: Iterable[str]) -> list[str]:
    """The blocked words that a word holds, forwards or backwards: no board can show it cleanly."""
    both_ways = f"{word} {word[::-1]}"
    return [other for other in blocked if other in both_ways]


def commonest_first(words: Iterable[str], language: str = "en") -> list[str]:
    """Rank words by how often people use them. Ties, and unknown words, go by the alphabet."""
    from wordfreq import get_frequency_list  # slow to import, and only Word needs it

    bands = get_frequency_list(language, wordlist="small")
    band_of = {word: index for index, band in enumerate(bands) for word in band}
    return sorted(words, key=lambda word: (band_of.get(word.casefold(), len(bands)), word))
