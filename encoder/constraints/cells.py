"""What every board requires of its cell variables, whatever its rules."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from pencilsat.encoder.cell_variables import Choices
from pencilsat.encoder.constraints import cardinality
from pencilsat.encoder.constraints.base import Constraint

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class FixedShades(Constraint):
    """A cell whose shade is known has it."""

    def size(self, formula: Formula) -> int:
        return len(formula.fixed) - formula.fixed.count(None)

    def encode(self, formula: Formula) -> None:
        formula.clauses += [
            (variable if black else -variable,)
            for variable, black in enumerate(formula.fixed, 1)
            if black is not None
        ]

    def witnesses(self, formula: Formula, black: int) -> list[int]:
        return [1 << cell for cell, value in enumerate(formula.fixed) if value is not None]


class OneValueEach(Constraint):
    """A cell has exactly one of its candidates."""

    meaning = "counters for 'each cell has one value'"

    def size(self, formula: Formula) -> int:
        lengths = Counter(map(len, choices_of(formula).candidates))
        name = formula.plan.cardinality
        return sum(times * cardinality.size(name, length, 1) for length, times in lengths.items())

    def encode(self, formula: Formula) -> None:
        cardinality.add_one_of_each(formula, "equals", choices_of(formula).groups())


def choices_of(formula: Formula) -> Choices:
    assert isinstance(formula.cells, Choices)
    return formula.cells
