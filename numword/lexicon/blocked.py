"""The words that a child must not be shown, and which other words hold them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from numword.lexicon.spelling import bare

_STRUCK = "\0"


@dataclass(frozen=True)
class Blocked:
    """What one game keeps from its players. Generators and verifiers all go by it."""

    on_board: tuple[str, ...] = ()
    """No chain may spell these, whichever faces are up."""
    in_sight: tuple[str, ...] = ()
    """These and the milder ones: no straight line may spell them, and no prompt may fit them."""
    foreign: tuple[str, ...] = ()
    """What is rude in other languages. New boards avoid these too, but a frozen one may stay."""

    @cached_property
    def with_foreign(self) -> "Blocked":
        """What a new board avoids."""
        return Blocked(self.on_board + self.foreign, self.in_sight + self.foreign)

    def is_hidden_in(self, word: str) -> bool:
        """Whether a word holds one that no chain may spell."""
        runs = [
            text[start:end]
            for text in {word, bare(word)}
            for start, end in combinations(range(len(text) + 1), 2)
        ]
        return not self._either_way.isdisjoint(runs)

    @cached_property
    def _either_way(self) -> frozenset[str]:
        return frozenset(way for word in self.on_board for way in (word, word[::-1]))


def hidden_in(word: str, blocked: Iterable[str]) -> list[str]:
    """The blocked words that a word holds, forwards or backwards: no board can show it cleanly."""
    both_ways = _both_ways(word)
    return [other for other in blocked if other in both_ways]


def _both_ways(word: str) -> str:
    """Forwards and backwards, with its accents and without."""
    text = f"{word} {word[::-1]}"
    return text if text.isascii() else f"{text} {bare(text)}"


def showable(words: Iterable[str], blocked: Iterable[str]) -> list[str]:
    """The words that hold no blocked word."""
    listed = list(words)
    lines = "\n".join(word if word.isascii() else f"{word} {bare(word)}" for word in listed)
    for way in {way for word in blocked for way in (word, word[::-1])}:
        lines = lines.replace(way, _STRUCK)
    return [w for w, line in zip(listed, lines.split("\n"), strict=False) if _STRUCK not in line]
