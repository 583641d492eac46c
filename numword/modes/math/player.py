"""How the modelled player looks for a sum.

It glances at a few tiles and starts on a likely one. At each step it looks at the tiles around,
takes one that finishes any open sum, and otherwise one of about the size that it needs. At a dead
end it steps back, and after a few of those it starts again elsewhere. It starts on or beside a
marked cell, and on a minus tile half of the time: it never sees which sums need one.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from operator import itemgetter

from numword.engines.chain.view import VIEWS_KEPT, Effort, View, Wanted
from numword.modes.math.pursuit import STEPS_BACK, Pursuit, Ratings, sizes_in
from numword.pack import Path
from numword.rng import Rng

_GLANCE = 4
"""Tiles looked at to choose a start."""


def find_sum(view: View[int], effort: Effort, rng: Rng) -> Path | None:
    """A chain that makes an open sum, or None if the player gives up."""
    tries = 0
    while not effort.exhausted:
        pursuit = _pursuit(view, view.wanted[tries % len(view.wanted)], rng)
        effort.seconds += _GLANCE * effort.costs.look
        start = _start(pursuit, rng)
        if start is not None and (chain := pursuit.follow(start, STEPS_BACK + tries, effort)):
            return chain
        tries += 1
    return None


def _start(pursuit: Pursuit, rng: Rng) -> int | None:
    """None if the glance found nothing of use."""
    view, via = pursuit.view, pursuit.target.via
    if via is not None:
        return via if rng.chance(50) else rng.choice(view.around[via] or (via,))
    if view.undoing and rng.chance(50):
        return rng.choice(view.undoing)
    glanced = [rng.choice(view.cells) for _ in range(_GLANCE)]
    useful = pursuit.rate(glanced, (), 0)
    return min(useful, key=itemgetter(0))[1] if useful else None


@lru_cache(VIEWS_KEPT)
def _pursuit(view: View[int], target: Wanted[int], rng: Rng) -> Pursuit:
    tiles, fraction = view.tiles, rng.fraction
    lowest, biggish, highest, blur = sizes_in(view)

    def by_fit(cells: Sequence[int], chain: Path, total: int) -> Ratings:
        """The cells that leave the target in reach, each by how far it is from the ideal size."""
        room, missing = (target.tiles or view.max_chain) - len(chain), target.value - total
        if room < 2:
            return []
        steps = room if target.tiles else ceil(missing / biggish)
        ideal = missing / (2 if steps < 2 else room if steps > room else steps)
        least, most = missing - (room - 1) * highest, missing - lowest
        ratings = []
        for cell in cells:
            if least <= (tile := tiles[cell]) <= most:
                ratings.append((abs(tile - ideal) + fraction() * blur, cell))
        return ratings

    return Pursuit(view, target, view.wanted, by_fit)
