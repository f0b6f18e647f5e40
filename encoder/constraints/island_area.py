"""A clue is the total area of the islands that touch it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pencilsat.encoder.board import WHITE
from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.constraints.base import Clause, Constraint
from pencilsat.encoder.constraints.bitboard import bitboards_of
from pencilsat.encoder.constraints.island_reach import reach_clauses, reach_size

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class IslandAreas(Constraint):
    meaning = "for each clue: 'this cell is land within k steps of it', then counters for that land"
    counts_past_one = True

    def __init__(self, numbers: Mapping[int, int]) -> None:
        self.numbers = numbers

    def size(self, formula: Formula) -> int:
        if not (formula.plan.complete or formula.plan.cardinality):
            return 0
        return sum(reach_size(formula, number) for number in self.numbers.values())

    def encode(self, formula: Formula) -> None:
        for cell, number in self.numbers.items():
            formula.add_for_clue(cell, reach_clauses(formula, cell, number))
            formula.plan.deadline.check()

    def start(self, formula: Formula) -> None:
        if formula.plan.cardinality:
            self.encode(formula)

    def refine(self, formula: Formula, model: Model) -> bool:
        written = len(formula.clauses)
        for cell, number in self.numbers.items():
            if not formula.selectors or model[formula.selectors[cell] - 1] > 0:
                cut = _cut(formula, model, cell, number)
                if cut is not None:
                    formula.add_for_clue(cell, [cut])
        return len(formula.clauses) > written

    def witnesses(self, formula: Formula, black: int) -> list[int]:
        bitboards = bitboards_of(formula.puzzle.geometry)
        return [bitboards.spread(bitboards.flood(1 << cell, black)) for cell in self.numbers]


def _cut(formula: Formula, model: Model, clue: int, number: int) -> Clause | None:
    neighbours, fixed = formula.puzzle.geometry.neighbours, formula.fixed
    reached, shore, seen = [clue], [], {clue}
    for cell in reached:
        for other in neighbours[cell]:
            if other not in seen:
                seen.add(other)
                if model[other] > 0:
                    reached.append(other)
                    if len(reached) > number + 1:
                        return [-land - 1 for land in reached[1:]]
                elif fixed[other] != WHITE:
                    shore.append(other + 1)
    return shore if len(reached) <= number else None
