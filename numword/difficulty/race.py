"""Ranks a stage's boards, and plays each only for as long as it is likely enough to come next."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import ceil, sqrt

from numword.contract.difficulty import Aim
from numword.contract.score import Outcome, Score
from numword.difficulty.trial import Trial
from numword.pack import Stage

_LEGS = 16
"""A board's games are played in so many parts. Its chances are weighed after each."""
_STANDARD_ERRORS = 2
"""A board waits while it would need more luck than this in the rest of its games."""


class Entrant:
    """A board, and those of its games that have been played."""

    def __init__(self, board: int, stage: Stage, trial: Trial, aim: Aim) -> None:
        self.board = board
        self.distance = 0.0
        """From the aim. Until it has finished, the least that it is likely to end with."""
        self._stage, self._trial, self._aim = stage, trial, aim
        self._games = trial.games(stage)
        self._played: list[Outcome] = []

    @property
    def finished(self) -> bool:
        return len(self._played) == self._trial.plays

    @property
    def score(self) -> Score:
        return self._trial.score(self._stage, self._played)

    def advance(self) -> None:
        """Play some more games, or all of them if the aim cannot be judged by fewer."""
        plays, least_distance = self._trial.plays, self._aim.least_distance
        leg = ceil(plays / _LEGS) if least_distance else plays
        self._played += islice(self._games, min(leg, plays - len(self._played)))
        if least_distance and not self.finished:
            self.distance = least_distance(self._played, _margin(len(self._played), plays))
        else:
            self.distance = self._aim.distance(self.score)


def _margin(played: int, plays: int) -> float:
    """How far a share of the games so far may be from that share of them all."""
    return _STANDARD_ERRORS * sqrt(1 / played - 1 / plays) / 2


def race(entrants: Sequence[Entrant]) -> Iterator[Entrant]:
    """The nearest to the aim first, each played to the end. Ties keep their order."""
    waiting = sorted((entrant.distance, place) for place, entrant in enumerate(entrants))
    while waiting:
        _, place = heappop(waiting)
        if (leader := entrants[place]).finished:
            yield leader
        else:
            leader.advance()
            heappush(waiting, (leader.distance, place))
