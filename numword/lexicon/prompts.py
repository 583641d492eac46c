"""Prompts: what is shown in place of a word, be it built in or a teacher's. None may look rude."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, pairwise
from operator import itemgetter
from typing import Literal

from numword.lexicon.real_words import BLANK, RealWords
from numword.lexicon.spelling import bare, letters_of
from numword.rng import Rng

PromptKind = Literal["whole", "gap", "gaps", "half", "jumble", "initial"]
SHORTEST_INITIAL = 5
"""A letter and three blanks is how swear words are printed."""

_SHUFFLES = 12
_FEWEST_MOVED = 3
"""With only two letters swapped, a jumble would read as a misspelling."""
_SHORTEST_HINTED = 4
"""Inside a longer word, a blocked one of this length is still seen with a letter missing."""
_CHOICES_TRIED = 200
_VOWELS = "aeiouyäöüáéíóúàèìòùâêîôûãõıαεηιουωάέήίόύώаеёиоуыэюя"


def is_told_by_initial(word: str, topic: Iterable[str]) -> bool:
    """Whether its first letter and its length set a word apart from the rest of its topic."""
    alike = (other for other in topic if other[0] == word[0] and len(other) == len(word))
    return len(word) >= SHORTEST_INITIAL and all(other == word for other in alike)


def fits_any(pattern: str, words: Iterable[str]) -> bool:
    """Whether any of some words, which are of its length, could be a word with gaps."""
    shown, letters = _shown_in(pattern)
    return letters in map(shown, words)


@lru_cache(maxsize=64)
def _shown_in(pattern: str) -> tuple[Callable[[str], object], object]:
    """What reads a word at the places that a pattern shows, and what it reads in the pattern."""
    shown = itemgetter(*[at for at, letter in enumerate(pattern) if letter != BLANK])
    return shown, shown(pattern)


class Prompter:
    """Hides words of one language."""

    def __init__(self, real: RealWords, unfit: Iterable[str], blocked: Iterable[str]) -> None:
        """No prompt suggests an `unfit` word, or holds a `blocked` one even in disguise."""
        self._real = real
        self._unfit = {form for word in unfit for form in (word, bare(word))}
        self._unfit_like: dict[tuple[str, int], list[str]] = defaultdict(list)
        """By what a prompt starts with, and its length."""
        for word in self._unfit:
            self._unfit_like[word[0], len(word)].append(word)
            self._unfit_like[BLANK, len(word)].append(word)
        hinted = [bare(word) for word in blocked if len(word) >= _SHORTEST_HINTED]
        self._blocked_like: dict[tuple[str, int], list[str]] = defaultdict(list)
        for word in hinted:
            self._blocked_like[word[0], len(word)].append(word)
        self._censored = {_blanked(word, (at,)) for word in hinted for at in range(len(word))}
        self._misspelt = {
            _muddled(word[:at] + word[at + 1 :])
            for word in hinted
            for at in (*range(1, len(word) - 1), len(word))
        }

    def hide(self, word: str, kind: PromptKind, topic: Iterable[str], rng: Rng) -> str | None:
        """A prompt that no other word of the topic fits, or None if there is no such prompt."""
        if kind == "initial":
            prompt = word[0].ljust(len(word), BLANK)
            is_fair = is_told_by_initial(word, topic) and not self._has_own_rival(word, prompt)
            return prompt if is_fair else None
        others = [other for other in topic if len(other) == len(word) and other != word]
        if kind == "jumble":
            if any(sorted(other) == sorted(word) for other in others):
                return None
            return None if self._real.is_another(word[::-1], word) else self._jumble(word, rng)
        places = rng.shuffled(combinations(range(1, len(word)), _gap_count(word, kind)))
        patterns = (_blanked(word, at) for at in places if all(b - a > 1 for a, b in pairwise(at)))
        if kind == "half":
            patterns = (pattern for pattern in patterns if not self._starts_rudely(pattern))
        return next((p for p in patterns if self._suits(p, word, others)), None)

    def hide_hardest(
        self, text: str, language: str, is_unclear: Callable[[str], bool]
    ) -> str | None:
        """An entry as typed, without the letters that are hardest to spell, or failing that others.

        `is_unclear` tells whether a prompt's tiles have a second answer. None if no gaps will do.
        """
        word = letters_of(text, language)
        for places in _gap_choices(text):
            prompt = _blanked(text, places)
            pattern = letters_of(prompt, language)
            if not pattern.strip(BLANK) or is_unclear(pattern):
                continue
            pieces = {letters_of(piece, language) for piece in re.split("[ -]", prompt)} - {pattern}
            is_rude = any(self._looks_rude(piece, word) for piece in pieces if BLANK in piece)
            if not is_rude and self._suits(pattern, word, ()):
                return prompt
        return None

    def _suits(self, pattern: str, word: str, others: Iterable[str]) -> bool:
        if not pattern.strip(BLANK) or fits_any(pattern, others):
            return False
        return not self._looks_rude(pattern, word) and not self._has_own_rival(word, pattern)

    def _has_own_rival(self, word: str, pattern: str) -> bool:
        """Whether its own tiles give a second answer, as those of STOPS give SPOTS."""
        return fits_any(pattern, [word[::-1]]) and self._real.is_another(word[::-1], word)

    def _looks_rude(self, pattern: str, word: str) -> bool:
        """A teacher may list WAR, or BITE, which is rude in French: it may fit its own gaps."""
        pattern, word = bare(pattern), bare(word)
        if not pattern.strip(BLANK):
            return False
        joined = re.sub(f"{BLANK}+", BLANK, pattern)  # gaps that touch are seen as one: SH__T
        alike = self._unfit_like[pattern[0], len(pattern)]
        return (
            fits_any(pattern, filter(word.__ne__, alike))
            or not self._unfit.isdisjoint(pattern.split(BLANK))  # as in BUM_ER
            or not self._censored.isdisjoint([joined, *_parts(pattern)])
        )

    def _starts_rudely(self, pattern: str) -> bool:
        """With so few letters to go by, the eye stops early: F_C_O_Y is not read as FACTORY."""
        start = bare(pattern)
        return any(
            fits_any(start[:length], self._blocked_like[start[0], length])
            for length in range(_SHORTEST_HINTED, len(start))
        )

    def _jumble(self, word: str, rng: Rng) -> str | None:
        for _ in range(_SHUFFLES):
            jumble = "".join(rng.shuffled(word))
            moved = sum(a != b for a, b in zip(jumble, word, strict=True))
            if moved >= _FEWEST_MOVED and jumble not in self._real.words and self._is_tame(jumble):
                return jumble
        return None

    def _is_tame(self, jumble: str) -> bool:
        parts = _parts(bare(jumble))
        holds_one = not self._unfit.isdisjoint([*parts, *(part[::-1] for part in parts)])
        return not holds_one and self._misspelt.isdisjoint(map(_muddled, parts))


def _gap_count(word: str, kind: PromptKind) -> int:
    if kind == "half":
        return len(word) // 2
    return 2 if kind == "gaps" and len(word) > 4 else 1


def _gap_choices(text: str) -> Iterator[Sequence[int]]:
    """Two letters in five, or else fewer. The first stays, as a place to start, if it can."""

    def ease(index: int) -> int:
        sign, beside = text[index].lower(), (text[index - 1] + text[index + 1 : index + 2]).lower()
        if sign in _VOWELS:
            return 0 if any(other in _VOWELS for other in beside) else 2
        return 1 if sign in beside else 3

    first, *rest = (index for index, sign in enumerate(text) if sign.isalpha())
    hardest_first = sorted(rest, key=ease)
    for gaps in range(max(2 * (len(rest) + 1) // 5, 1), 0, -1):
        yield from islice(combinations(hardest_first, gaps), _CHOICES_TRIED)
    yield (first,)


def _blanked(word: str, places: Iterable[int]) -> str:
    letters = list(word)
    for at in places:
        letters[at] = BLANK
    return "".join(letters)


def _muddled(word: str) -> str:
    """The same for every spelling that keeps a word's ends: the eye reads them all as the word."""
    return "".join([word[0], *sorted(word[1:-1]), word[-1]])


def _parts(text: str) -> list[str]:
    """Every run of three or more characters."""
    return [text[start:end] for end in range(3, len(text) + 1) for start in range(end - 2)]
