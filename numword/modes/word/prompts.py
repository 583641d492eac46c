"""Prompts: what is shown in place of a word. None may look rude, or fit another of its topic."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from operator import itemgetter
from typing import Literal

from numword.rng import Rng

PromptKind = Literal["whole", "gap", "gaps", "jumble", "initial"]
SHORTEST_INITIAL = 5
"""A letter and three blanks is how swear words are printed."""

_BLANK = "_"
_SHUFFLES = 12
_FEWEST_MOVED = 3
"""With only two letters swapped, a jumble would read as a misspelling."""
_SHORTEST_HINTED = 4
"""Inside a longer word, a blocked one of this length is still seen with a letter missing."""


def is_told_by_initial(word: str, topic: Iterable[str]) -> bool:
    """Whether its first letter and its length set a word apart from the rest of its topic."""
    alike = (other for other in topic if other[0] == word[0] and len(other) == len(word))
    return len(word) >= SHORTEST_INITIAL and all(other == word for other in alike)


class Prompter:
    """Hides words of one language."""

    def __init__(self, real: Iterable[str], unfit: Iterable[str], blocked: Iterable[str]) -> None:
        """No prompt suggests an `unfit` word, or holds a `blocked` one even in disguise."""
        self._unfit = set(unfit)
        self._real = frozenset(real)
        self._unfit_like: dict[tuple[str, int], list[str]] = defaultdict(list)
        for word in self._unfit:
            self._unfit_like[word[0], len(word)].append(word)
        hinted = [word for word in blocked if len(word) >= _SHORTEST_HINTED]
        self._censored = {_blanked(word, (at,)) for word in hinted for at in range(len(word))}
        self._misspelt = {
            _muddled(word[:at] + word[at + 1 :])
            for word in hinted
            for at in (*range(1, len(word) - 1), len(word))
        }

    def hide(self, word: str, kind: PromptKind, topic: Iterable[str], rng: Rng) -> str | None:
        """A prompt that no other word of the topic fits, or None if there is no such prompt."""
        if kind == "initial":
            return word[0].ljust(len(word), _BLANK) if is_told_by_initial(word, topic) else None
        rivals = [other for other in topic if len(other) == len(word) and other != word]
        if kind == "jumble":
            if any(sorted(rival) == sorted(word) for rival in rivals):
                return None
            return next(self._jumbles(word, rng), None)
        patterns = self._gapped(word, 2 if kind == "gaps" and len(word) > 4 else 1, rng)
        return next((p for p in patterns if not _fits_any(p, rivals)), None)

    def _jumbles(self, word: str, rng: Rng) -> Iterator[str]:
        for _ in range(_SHUFFLES):
            jumble = "".join(rng.shuffled(word))
            moved = sum(a != b for a, b in zip(jumble, word, strict=True))
            if moved >= _FEWEST_MOVED and jumble not in self._real and self._is_decent(jumble):
                yield jumble

    def _is_decent(self, jumble: str) -> bool:
        parts = _parts(jumble)
        holds_one = not self._unfit.isdisjoint([*parts, *(part[::-1] for part in parts)])
        return not holds_one and self._misspelt.isdisjoint(map(_muddled, parts))

    def _gapped(self, word: str, gaps: int, rng: Rng) -> Iterator[str]:
        """The first letter stays, and no two gaps touch."""
        for places in rng.shuffled(combinations(range(1, len(word)), gaps)):
            if all(b - a > 1 for a, b in pairwise(places)):
                pattern = _blanked(word, places)
                unfit = _fits_any(pattern, self._unfit_like[word[0], len(word)])
                bared = not self._unfit.isdisjoint(pattern.split(_BLANK))  # as in BUM_ER
                if not unfit and not bared and self._censored.isdisjoint(_parts(pattern)):
                    yield pattern


def _blanked(word: str, places: Iterable[int]) -> str:
    letters = list(word)
    for at in places:
        letters[at] = _BLANK
    return "".join(letters)


def _muddled(word: str) -> str:
    """The same for every spelling that keeps a word's ends: the eye reads them all as the word."""
    return "".join([word[0], *sorted(word[1:-1]), word[-1]])


def _fits_any(pattern: str, words: Iterable[str]) -> bool:
    """The words are of the pattern's length."""
    shown = itemgetter(*(at for at, letter in enumerate(pattern) if letter != _BLANK))
    return shown(pattern) in map(shown, words)


def _parts(text: str) -> list[str]:
    """Every run of three or more characters."""
    return [text[start:end] for end in range(3, len(text) + 1) for start in range(end - 2)]
