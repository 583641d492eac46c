"""The game's own search for a new witness, as in templates/js/chain/search.js."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Generic

from numword.engines.chain.layout import cells_in, mask_of
from numword.engines.chain.operation import Operation, V
from numword.engines.chain.steps import StepRule
from numword.engines.chain.view import View, Wanted
from numword.pack import Path

_NODE_BUDGET = 5_000


def find_witness(
    view: View[V], target: Wanted[V], operation: Operation[V], steps: StepRule, faces: frozenset[V]
) -> Path | None:
    """The first in a fixed order, if the budget holds one. The browser finds the same.

    The browser tries every chain. Here, those that are sure to fail are only charged to the budget.
    """
    has_prospect = _prospects(operation, faces, target.value)
    search = _Search(view, target, operation, steps, has_prospect, _NODE_BUDGET)
    return search.extend((), view.free, operation.nothing, view.cells)


@lru_cache(maxsize=256)
def _prospects(operation: Operation[V], faces: frozenset[V], goal: V) -> Callable[[V, bool], bool]:
    """Whether one of these faces would end a chain of some value or, given room, let it go on."""

    @cache
    def has_prospect(value: V, has_room: bool) -> bool:
        made = [operation.combine(value, face) for face in faces]
        if goal in made or not has_room:
            return goal in made
        return any(map(operation.undoes, faces)) or any(operation.leads_to(v, goal) for v in made)

    return has_prospect


@dataclass(slots=True)
class _Search(Generic[V]):
    view: View[V]
    target: Wanted[V]
    operation: Operation[V]
    steps: StepRule
    has_prospect: Callable[[V, bool], bool]
    budget: int
    dead_ends: dict[tuple[int, int, V], int] = field(default_factory=dict)
    """What it cost to search on from a chain, by the cells it left free, its end and its value.

    Many chains take the same cells in another order, and only the first is searched.
    """

    def extend(self, chain: Path, free: int, so_far: V, cells: Path) -> Path | None:
        """The first witness that starts with this chain and one of these cells."""
        view, target = self.view, self.target
        combine, leads_to = self.operation.combine, self.operation.leads_to
        tiles, goal, length = view.tiles, target.value, len(chain) + 1
        room = (target.tiles or view.max_chain) - length
        for cell in cells:
            self.budget -= 1
            if self.budget < 0:
                return None
            value = combine(so_far, tiles[cell])
            if value == goal and length >= view.min_chain and target.allows((*chain, cell)):
                return (*chain, cell)
            if room > 0 and (
                leads_to(value, goal) or (view.undoing and self._can_undo(free ^ 1 << cell, value))
            ):
                left = free ^ 1 << cell
                onward = view.near[cell] & left
                if self.steps.straight:
                    onward = mask_of(self.steps.onward((*chain, cell), view.around))
                if not self.has_prospect(value, room > 1):
                    self.budget -= onward.bit_count()
                elif (reached := (left, cell, value)) in self.dead_ends:
                    self.budget -= self.dead_ends[reached]
                else:
                    before = self.budget
                    if found := self.extend((*chain, cell), left, value, cells_in(onward)):
                        return found
                    self.dead_ends[reached] = before - self.budget
        return None

    def _can_undo(self, free: int, value: V) -> bool:
        """Whether the undoing tiles that are still free could bring a chain back."""
        for cell in self.view.undoing:
            if free >> cell & 1:
                value = self.operation.combine(value, self.view.tiles[cell])
        return self.operation.leads_to(value, self.target.value)
