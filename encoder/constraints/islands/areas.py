"""The constraint, and which of its forms is used when."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.constraints.base import Constraint
from pencilsat.encoder.constraints.bitboard import bitboards_of
from pencilsat.encoder.constraints.islands.cuts import Cuts, first_clauses
from pencilsat.encoder.constraints.islands.reach import reach_clauses, reach_size
from pencilsat.encoder.constraints.islands.sizes import Sizes
from pencilsat.encoder.constraints.islands.terrain import Terrain

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula

# Rejected models in a row before the island sizes are added. A board of many thousand cells waits
# longer, since it has more chances of one slow clue and pays more for them.
PATIENCE = 250
AREA_PER_PATIENCE = 5000


class IslandAreas(Constraint):
    """Lazily: `cuts`, joined by `sizes` if they stall. Completely: `reach`."""

    meaning = "for each clue: 'this cell is land within k steps of it', then counters for that land"
    counts_past_one = True

    def __init__(self, numbers: Mapping[int, int]) -> None:
        self.numbers = numbers
        self._cuts: Cuts | None = None
        self._sizes: Sizes | None = None
        self._rejected = 0

    def size(self, formula: Formula) -> int:
        if not _needs_reach(formula):
            return 0
        return sum(reach_size(formula, number) for number in self.numbers.values())

    def encode(self, formula: Formula) -> None:
        terrain = Terrain(formula, self.numbers)
        for cell in self.numbers:
            formula.add_for_clue(cell, reach_clauses(formula, terrain, cell + 1))
            formula.plan.deadline.check()

    def start(self, formula: Formula) -> None:
        if _needs_reach(formula):
            self.encode(formula)
            return
        self._terrain = Terrain(formula, self.numbers)
        self._cuts = Cuts(self._terrain)
        for cell in self.numbers:
            formula.add_for_clue(cell, first_clauses(self._terrain, cell + 1))
            formula.plan.deadline.check()

    def refine(self, formula: Formula, model: Model) -> bool:
        if self._cuts is None:
            return False
        land = {literal for literal in model[: formula.cells.count] if literal > 0}
        lapsed = {cell + 1 for cell, selector in formula.selectors.items() if model[selector - 1] < 0}
        cuts = self._cuts.against(land, lapsed, formula.plan.deadline)
        self._rejected = self._rejected + 1 if cuts else 0
        if not cuts:
            return False
        if formula.selectors:
            for clue, cut in cuts.items():
                formula.add_for_clue(clue - 1, [cut])
        else:
            formula.clauses += cuts.values()
        if self._sizes:
            formula.clauses += self._sizes.cuts(land, lapsed, model)
        elif self._rejected == PATIENCE * max(1, formula.cells.count // AREA_PER_PATIENCE):
            sizes = Sizes(formula, self._terrain)
            if len(formula.clauses) + sizes.size() <= formula.plan.max_clauses:
                sizes.encode()
                self._sizes = sizes
        return True

    def witnesses(self, formula: Formula, black: int) -> list[int]:
        bitboards = bitboards_of(formula.puzzle.geometry)
        return [bitboards.spread(bitboards.flood(1 << cell, black)) for cell in self.numbers]


def _needs_reach(formula: Formula) -> bool:
    """The cuts take dozens of rounds, and do not count with CardEnc."""
    plan = formula.plan
    return plan.complete or plan.few_rounds or plan.cardinality is not None
