"""Clauses learned from a puzzle's `has_conflict` alone."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from pencilsat.encoder.board import Board
from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.constraints.base import Constraint
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.limits import Deadline

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class NoConflict(Constraint):
    """Shrinks each conflict in a model to a few cells, and forbids those."""

    def size(self, formula: Formula) -> int:
        return 0

    def encode(self, formula: Formula) -> None:
        raise InputError(
            f"{formula.puzzle.name} states its rules through has_conflict, which can test a board but not "
            "list clauses; to export it, state all its rules in a constraints method"
        )

    def start(self, formula: Formula) -> None:
        """Nothing is known before the first model."""

    def refine(self, formula: Formula, model: Model) -> bool:
        puzzle, cells = formula.puzzle, list(formula.cells.read(model))
        written = len(formula.clauses)
        while puzzle.has_conflict(board := Board(puzzle, tuple(cells))):
            conflict = shrink_conflict(board, formula.plan.deadline)
            formula.clauses.append([-formula.literal(cell, cells[cell]) for cell in conflict])
            if not conflict:
                break
            cells[conflict[-1]] = None  # and look for another in the same model
        return len(formula.clauses) > written


def shrink_conflict(board: Board, deadline: Deadline) -> list[int]:
    """A few of the board's cells that conflict by themselves. Drops halves, then quarters, and so on."""
    puzzle = board.puzzle
    bare = puzzle.keeping(()).board.cells

    def conflicts(kept: Collection[int]) -> bool:
        deadline.check()
        cells = list(bare)
        for cell in kept:
            cells[cell] = board.cells[cell]
        return puzzle.has_conflict(Board(puzzle, tuple(cells)))

    kept = [cell for cell, value in enumerate(board.cells) if value is not None and bare[cell] is None]
    for power in reversed(range(len(kept).bit_length())):
        step, start = 1 << power, 0
        while start < len(kept):
            rest = kept[:start] + kept[start + step :]
            if conflicts(rest):
                kept = rest
            else:
                start += step
    return kept
