"""Every value stands exactly once in each unit: a row, a column or a box."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from pencilsat.encoder.constraints import cardinality
from pencilsat.encoder.constraints.base import Constraint
from pencilsat.encoder.constraints.cells import OneValueEach, choices_of

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class EachValueOnce(Constraint):
    """The values must be 1..n, and each unit n cells long."""

    meaning = "counters for 'each value stands once in each row, column and box'"

    def __init__(self, units: Sequence[Sequence[int]]) -> None:
        self.units = units

    def size(self, formula: Formula) -> int:
        # A value has about as many places in a unit as a cell has candidates.
        return OneValueEach().size(formula) * len(self.units) // len(formula.puzzle.values)

    def encode(self, formula: Formula) -> None:
        choices = choices_of(formula)
        options = [
            list(enumerate(candidates, first))
            for first, candidates in zip(choices.firsts, choices.candidates)
        ]
        for unit in self.units:
            places: list[list[int]] = [[] for _ in range(len(unit) + 1)]
            for cell in unit:
                for variable, value in options[cell]:
                    places[value].append(variable)
            cardinality.add_one_of_each(formula, "equals", places[1:])
            formula.plan.deadline.check()

    def break_symmetry(self, formula: Formula) -> int:
        """Values that no given uses can be renamed at will: keep them in order along the first unit."""
        used = set(formula.fixed)
        unused = [value for value in formula.puzzle.values if value not in used]
        for smaller, larger in pairwise(unused):
            earlier: list[int] = []
            for cell in self.units[0]:
                formula.clauses.append((-formula.literal(cell, larger), *earlier))
                earlier.append(formula.literal(cell, smaller))
        return math.factorial(len(unused))
