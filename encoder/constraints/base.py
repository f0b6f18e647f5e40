"""What a shared constraint can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pencilsat.encoder.cell_variables import Model
    from pencilsat.encoder.formula import Formula

Clause = Sequence[int]


class Constraint(ABC):
    """One rule as clauses, in a complete form and, where that is faster, a lazy one.

    The lazy form is `start` followed by `refine` on every model until it finds no fault.
    """

    # What its helper variables stand for, as the DIMACS header says it.
    meaning = ""
    # Whether it needs a cardinality encoding that takes bounds above one.
    counts_past_one = False

    @abstractmethod
    def size(self, formula: Formula) -> int:
        """About how many clauses it will write, found without writing them."""

    @abstractmethod
    def encode(self, formula: Formula) -> None:
        """Write the complete form."""

    def start(self, formula: Formula) -> None:
        """Write the clauses that the lazy form begins with."""
        self.encode(formula)

    def refine(self, formula: Formula, model: Model) -> bool:
        """If the model breaks the rule, add clauses that exclude it, and return True."""
        return False

    def witnesses(self, formula: Formula, black: int) -> list[int] | None:
        """For each local part of the rule, the cells that show a solution to keep it, as bits.

        Any board that agrees on those cells keeps that part and has the same witness for it.
        None if the rule is not a sum of local parts.
        """
        return None

    def break_symmetry(self, formula: Formula) -> int:
        """Add clauses that keep one solution of every n alike ones, and return n."""
        return 1
