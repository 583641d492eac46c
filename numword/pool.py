"""The anti-repeat pool: which targets a stage may use, given the stages before it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import Generic, TypeVar

from numword.pack import Span
from numword.rng import Rng

T = TypeVar("T", int, str)

_BAND = 0.45
"""The share of a tier's range, around the rising centre, from which sums are mostly drawn."""
_SHORTLIST = 30
"""A word is drawn from this many at the head of the queue: enough for seeds to differ."""


class History(Generic[T]):
    """The stage in which each target was last used."""

    def __init__(self) -> None:
        self._last_used: dict[T, int] = {}
        self._stages = 0

    def is_free(self, target: T, window: int) -> bool:
        """Whether the next stage may use a target."""
        return target not in self._last_used or self._stages - self._last_used[target] >= window

    def record(self, targets: Iterable[T]) -> None:
        """Note the next stage's targets."""
        self._stages += 1
        self._last_used.update(dict.fromkeys(targets, self._stages))


class SumPool:
    """Draws the sums of one tier, from a band that rises from its first stage to its last."""

    def __init__(self, history: History[int], sums: Span, window: int, stages: int) -> None:
        self._history = history
        self._sums = sums
        self._window = window
        self._stages = stages
        self._drawn: set[frozenset[int]] = set()

    def draw(self, index: int, count: int, rng: Rng) -> tuple[int, ...] | None:
        """Sums for the tier's stage at `index`, or None if the window leaves too few."""
        wanted = self._best_first(index, rng)
        if len(wanted) < count:
            return None
        sets = map(frozenset, combinations(wanted, count))
        sums = next((sums for sums in sets if sums not in self._drawn), frozenset(wanted[:count]))
        self._drawn.add(sums)
        self._history.record(sums)
        return tuple(sorted(sums))

    def _best_first(self, index: int, rng: Rng) -> list[int]:
        low, high = self._sums
        centre = low + (high - low) * index / max(self._stages - 1, 1)
        # The tier opens with its lowest sum and closes with its highest, so its range is all used.
        ends = {end for end, at in ((low, 0), (high, self._stages - 1)) if at == index}

        def distance(value: int) -> float:
            blur = rng.fraction() * (high - low) * _BAND
            return -1 if value in ends else abs(value - centre) + blur

        free = (v for v in range(low, high + 1) if self._history.is_free(v, self._window))
        return sorted(free, key=distance)


class WordPool:
    """Draws words: the publisher's own, then unused ones by rank, then those used longest ago."""

    def __init__(self, own: Sequence[str], ranked: Sequence[str]) -> None:
        self._history: History[str] = History()
        self._queues: dict[int, tuple[list[str], list[str], list[str]]] = {}
        for rank, words in enumerate((own, ranked)):
            for word in words:
                self._queues.setdefault(len(word), ([], [], []))[rank].append(word)

    def propose(
        self, lengths: Sequence[int], window: int, rng: Rng, *, picky: bool = True
    ) -> tuple[str, ...] | None:
        """Words that suit each other, or None if too few are free. Nothing is used up yet.

        When not `picky`, any free word will do, however far back in the queue it stands.
        """
        words: list[str] = []
        for length in lengths:
            queues = self._queues.get(length, ())
            if picky:
                offers = chain.from_iterable(_near_head(q, rng) for q in queues if q)
            else:
                offers = chain(rng.shuffled(chain.from_iterable(queues)))
            word = next((word for word in offers if self._suits(word, words, window)), None)
            if word is None:
                return None
            words.append(word)
        return tuple(words)

    def take(self, words: Sequence[str]) -> None:
        """Give these words to the next stage."""
        self._history.record(words)
        for word in words:
            queues = self._queues[len(word)]
            next(queue for queue in queues if word in queue).remove(word)
            queues[-1].append(word)

    def _suits(self, word: str, beside: list[str], window: int) -> bool:
        clashes = any(word in other or other in word for other in beside)
        return not clashes and self._history.is_free(word, window)


def _near_head(queue: list[str], rng: Rng) -> Iterator[str]:
    """One of a queue's first few words, then those before it, then those behind it."""
    drawn = rng.below(min(_SHORTLIST, len(queue)))
    yield from queue[drawn::-1]
    yield from queue[drawn + 1 :]
