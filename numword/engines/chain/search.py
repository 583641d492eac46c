"""The game's own search for a new witness, as in templates/js/chain/search.js."""

from collections.abc import Callable
from functools import cache, lru_cache

from numword.engines.chain.layout import cells_in, mask_of
from numword.engines.chain.operation import Operation, V
from numword.engines.chain.steps import StepRule
from numword.engines.chain.view import View, Wanted
from numword.pack import MAX_CHAIN, Path

_NODE_BUDGET = 5_000


def find_witness(
    view: View[V], target: Wanted[V], operation: Operation[V], steps: StepRule, faces: frozenset[V]
) -> Path | None:
    """The first in a fixed order, if the budget holds one. The browser finds the same.

    The browser tries every chain. Here, those that are sure to fail are only charged to the budget.
    """
    tiles, near, undoing, goal = view.tiles, view.near, view.undoing, target.value
    combine, leads_to, straight = operation.combine, operation.leads_to, steps.straight
    room_needed, budget = _room_needed(operation, faces, goal), _NODE_BUDGET
    chain: list[int] = []
    # What it cost to search on from a chain, by the cells it left free, its end and its value.
    # Many chains take the same cells in another order, and only the first is searched.
    dead_ends: dict[tuple[int, int, V], int] = {}

    def extend(free: int, so_far: V, cells: Path, room: int) -> Path | None:
        """The first witness that goes on with one of these cells, and then at most `room` more."""
        nonlocal budget
        for cell in cells:
            budget -= 1
            value = combine(so_far, tiles[cell])
            if value == goal and len(chain) + 1 >= view.min_chain and target.allows((*chain, cell)):
                return (*chain, cell) if budget >= 0 else None
            if room and (
                leads_to(value, goal)
                or (undoing and leads_to(_undone(view, combine, free ^ 1 << cell, value), goal))
            ):
                left = free ^ 1 << cell
                onward = near[cell] & left
                if straight:
                    onward = mask_of(steps.onward((*chain, cell), view.around))
                if room < room_needed(value):
                    budget -= onward.bit_count()
                elif (reached := (left, cell, value)) in dead_ends:
                    budget -= dead_ends[reached]
                elif (before := budget) > 0:
                    chain.append(cell)
                    if found := extend(left, value, cells_in(onward), room - 1):
                        return found
                    chain.pop()
                    dead_ends[reached] = before - budget
        return None

    return extend(view.free, operation.nothing, view.cells, (target.tiles or view.max_chain) - 1)


def _undone(view: View[V], combine: Callable[[V, V], V], free: int, value: V) -> V:
    """What a chain would make with every undoing tile that is still free."""
    for cell in view.undoing:
        if free >> cell & 1:
            value = combine(value, view.tiles[cell])
    return value


@lru_cache(maxsize=256)
def _room_needed(operation: Operation[V], faces: frozenset[V], goal: V) -> Callable[[V], int]:
    """For a chain of some value: 1 if one of these faces would end it, and 2 if it could go on."""

    @cache
    def room_needed(value: V) -> int:
        made = [operation.combine(value, face) for face in faces]
        if goal in made:
            return 1
        goes_on = any(map(operation.undoes, faces)) or any(
            operation.leads_to(v, goal) for v in made
        )
        return 2 if goes_on else MAX_CHAIN

    return room_needed
