"""A puzzle's CNF while it is being written."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pencilsat.encoder.board import Value
from pencilsat.encoder.constraints import cardinality
from pencilsat.encoder.constraints.base import Clause, Constraint
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.limits import MAX_CLAUSES, Deadline

if TYPE_CHECKING:
    from pencilsat.encoder.puzzles.base import Puzzle


class Plan(NamedTuple):
    """How a formula is to be written."""

    deadline: Deadline
    cardinality: str | None = None
    max_clauses: int = MAX_CLAUSES
    # No clause is left for refinement to add: the form for export.
    complete: bool = False
    # Each round of refinement starts a program from nothing, so there should be few.
    few_rounds: bool = False
    # Each clue and given holds only while its selector variable is true.
    removable: bool = False


class Formula:
    """What `Puzzle.constraints` writes to.

    Public: `cell`, `new_variable`, `add`, `exactly`, `at_most` and `at_least`.
    """

    def __init__(self, puzzle: Puzzle, plan: Plan) -> None:
        self.plan = plan
        # What may be taken away is hidden from the rules, so that none builds it in as a constant.
        bare = puzzle.keeping(()) if plan.removable else puzzle
        self.puzzle = puzzle.filled(bare.givens, puzzle.clues) if plan.removable else puzzle
        self.fixed = bare.board.cells
        self.cells = puzzle.cell_variables(self.fixed)
        self.top = self.cells.count
        self.clauses: list[Clause] = []
        self.constraints: list[Constraint] = []
        self.meanings: list[tuple[range, str]] = []
        self.selectors: dict[int, int] = {}
        self._false = 0
        if plan.removable:
            self._add_selectors(puzzle)
        self._add_rules()

    def cell(self, col: int, row: int, value: Value) -> int:
        """The literal that is true when the cell at (col, row) has `value`."""
        return self.literal(self.puzzle.geometry.cell(col, row), value)

    def new_variable(self) -> int:
        self.top += 1
        return self.top

    def add(self, clause: Iterable[int]) -> None:
        """Require that one of the literals is true."""
        self.clauses.append(self._checked(clause))
        self.check_limits()

    def exactly(self, bound: int, literals: Iterable[int]) -> None:
        self._count("equals", bound, literals)

    def at_most(self, bound: int, literals: Iterable[int]) -> None:
        self._count("atmost", bound, literals)

    def at_least(self, bound: int, literals: Iterable[int]) -> None:
        self._count("atleast", bound, literals)

    def require(self, constraint: Constraint) -> None:
        """Note a shared constraint. None is written until the size of all is known to be bearable."""
        self.constraints.append(constraint)

    def literal(self, cell: int, value: Value) -> int:
        literal = self.cells.literal(cell, value)
        if literal is None and not self._false:
            self._false = self.new_variable()
            self.clauses.append((-self._false,))
        return literal or self._false

    def new_variables(self, count: int) -> range:
        self.top += count
        return range(self.top - count + 1, self.top + 1)

    def add_for_clue(self, cell: int, clauses: Iterable[Clause]) -> None:
        """Add clauses that lapse when the clue or given in `cell` is taken away."""
        if self.plan.removable:
            lapsed = -self.selectors[cell]
            clauses = [(*clause, lapsed) for clause in clauses]
        self.clauses.extend(clauses)

    def check_limits(self, upcoming: int = 0) -> None:
        self.plan.deadline.check()
        size = len(self.clauses) + upcoming
        if size > self.plan.max_clauses:
            raise InputError(
                f"the formula would have about {size:,} clauses, and the limit is "
                f"{self.plan.max_clauses:,}; raise it with --max-clauses"
            )

    def _add_selectors(self, puzzle: Puzzle) -> None:
        self.selectors = {cell: self.new_variable() for cell in puzzle.removable_cells()}
        for cell, value in enumerate(puzzle.board.cells):
            if value is not None and cell in self.selectors:
                self.add_for_clue(cell, [(self.literal(cell, value),)])

    def _add_rules(self) -> None:
        puzzle = self.puzzle
        for constraint in puzzle.cell_constraints():
            self.require(constraint)
        first = self.top + 1
        puzzle.constraints(self)
        self.meanings.append((range(first, self.top + 1), "helpers of the puzzle's own constraints"))
        for constraint in self.constraints:
            if constraint.counts_past_one:
                cardinality.check_any_bound(self.plan.cardinality, puzzle.name)
        self.check_limits(sum(constraint.size(self) for constraint in self.constraints))
        for constraint in self.constraints:
            first = self.top + 1
            if self.plan.complete:
                constraint.encode(self)
            else:
                constraint.start(self)
            self.meanings.append((range(first, self.top + 1), constraint.meaning))
            self.plan.deadline.check()

    def _count(self, relation: cardinality.Relation, bound: int, literals: Iterable[int]) -> None:
        literals = self._checked(literals)
        if not isinstance(bound, int):
            raise InputError(f"the bound of a counting constraint is an int, not {bound!r}")
        if bound > 1:
            cardinality.check_any_bound(self.plan.cardinality, self.puzzle.name)
        self.check_limits(cardinality.size(self.plan.cardinality, len(literals), bound))
        self.clauses.extend(cardinality.clauses(self, relation, bound, literals))

    def _checked(self, literals: Iterable[int]) -> Sequence[int]:
        literals = tuple(literals)
        for literal in literals:
            if type(literal) is not int or not 0 < abs(literal) <= self.top:
                raise InputError(f"{literal!r} is not a literal from formula.cell or formula.new_variable")
        return literals
