"""How the second modelled player looks for a sum. Tuning never uses it.

It takes one target at a time, in the banner's order, and notices no other. It starts on the largest
tile, and goes on to the largest that still fits, until one finishes the sum. It goes over only
where a minus tile next door could bring it back. After a few dead ends it tries the next start.
"""

from collections.abc import Sequence
from functools import lru_cache

from numword.engines.chain.view import VIEWS_KEPT, Effort, View
from numword.modes.math.pursuit import STEPS_BACK, Pursuit, Ratings, sizes_in
from numword.pack import Path
from numword.rng import Rng


def find_sum_largest_first(view: View[int], effort: Effort, rng: Rng) -> Path | None:
    """A chain that makes the first open sum, or None if the player gives up."""
    pursuit = _pursuit(view, rng)
    via, steps_back = pursuit.target.via, STEPS_BACK
    cells = view.cells if via is None else view.around[via]
    while True:
        effort.seconds += len(cells) * effort.costs.look
        starts = [cell for _, cell in sorted(pursuit.rate(cells, (), 0))]
        for start in starts if via is None else (via, *starts):
            if chain := pursuit.follow(start, steps_back, effort):
                return chain
            if effort.exhausted:
                break
        if effort.exhausted:
            return None
        steps_back += STEPS_BACK


@lru_cache(VIEWS_KEPT)
def _pursuit(view: View[int], rng: Rng) -> Pursuit:
    tiles, target, fraction = view.tiles, view.wanted[0], rng.fraction
    lowest, _, highest, blur = sizes_in(view)
    # Where two lie beside a cell, the later one counts, as it takes away more.
    minus = [
        (each, dict.fromkeys(view.around[each], tiles[each]))
        for each in sorted(view.undoing, key=tiles.__getitem__, reverse=True)
    ]

    def by_size(cells: Sequence[int], chain: Path, total: int) -> Ratings:
        """The cells after which the target is still in reach, the largest rated best."""
        room = (target.tiles or view.max_chain) - len(chain) - 1
        if room < 1:
            return []
        least, most = lowest * (room if target.tiles else 1), room * highest
        way_back: dict[int, int] = {}
        for each, beside in minus:
            if each not in chain:
                way_back |= beside
        missing, ratings = target.value - total, []
        for cell in cells:
            if way_back.get(cell, least) <= missing - (tile := tiles[cell]) <= most:
                ratings.append((fraction() * blur - tile, cell))
        return ratings

    return Pursuit(view, target, (target,), by_size)
