"""No number stands twice among the white cells of a line."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pencilsat.encoder.constraints import cardinality
from pencilsat.encoder.constraints.base import Constraint

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class NoWhiteRepeats(Constraint):
    meaning = "counters for 'at most one of a line's equal numbers is white'"

    def __init__(self, numbers: Mapping[int, int], num_cols: int) -> None:
        # For each line and number that it holds twice or more: the literals "that cell is white".
        groups: dict[tuple[int, int], list[int]] = {}
        for cell, number in numbers.items():
            groups.setdefault((cell // num_cols, number), []).append(-cell - 1)
            groups.setdefault((~(cell % num_cols), number), []).append(-cell - 1)
        self.groups = [group for group in groups.values() if len(group) > 1]

    def size(self, formula: Formula) -> int:
        name = formula.plan.cardinality
        return sum(cardinality.size(name, len(group), 1) if len(group) > 2 else 1 for group in self.groups)

    def encode(self, formula: Formula) -> None:
        groups = self.groups
        if formula.plan.removable:
            # A cell counts only while it is white and still has its number.
            shown = {-cell - 1: formula.new_variable() for cell in formula.selectors}
            for white, variable in shown.items():
                formula.add_for_clue(-white - 1, [(-white, variable)])
            groups = [[shown[white] for white in group] for group in groups]
        cardinality.add_one_of_each(formula, "atmost", groups)
