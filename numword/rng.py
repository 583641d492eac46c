"""Seeded chance that gives the same results on every Python."""

import hashlib
import json
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """The stream for one purpose in one stage.

    Python promises to keep only `Random.random()` the same from version to version, so all else is
    built on it here.
    """

    def __init__(self, seed: str, mode: str, number: int, purpose: str) -> None:
        digest = hashlib.sha256(json.dumps([seed, mode, number, purpose]).encode()).digest()
        self.fraction = random.Random(int.from_bytes(digest)).random

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: float) -> bool:
        """True so many times in a hundred."""
        return self.fraction() * 100 < percent

    def choice(self, items: Sequence[T]) -> T:
        """One of the items."""
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a new order."""
        return sorted(items, key=lambda _: self.fraction())
