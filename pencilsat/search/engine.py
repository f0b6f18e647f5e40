"""The refinement loop (CEGAR): solve, add the clauses that the model breaks, and solve again."""

from collections.abc import Sequence
from typing import Self

from pencilsat.decoder.model import checked_board
from pencilsat.encoder.board import Board
from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.formula import Formula
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.search.effort import Effort
from pencilsat.search.incremental import Incremental


class Engine(Incremental):
    """Finds one puzzle's solutions. Use it in a `with` block."""

    def __init__(self, puzzle: Puzzle, effort: Effort, removable: bool = False) -> None:
        super().__init__(Formula(puzzle, effort.plan._replace(removable=removable)), effort)
        self.puzzle = puzzle

    def find(self, assumptions: Sequence[int] = ()) -> Board | None:
        """A checked solution in which the assumptions hold, or None if there is none."""
        formula = self.formula
        while (model := self.model(assumptions)) is not None:
            broken = [rule.refine(formula, model) for rule in formula.constraints]
            if not any(broken):
                self.effort.on_step()
                return checked_board(self.puzzle_in(model), formula.cells, model)
            self.effort.rounds += 1
        return None

    def block(self, board: Board) -> None:
        self.add(self.formula.cells.differ(board.cells))

    def puzzle_in(self, model: Model) -> Puzzle:
        """The puzzle that the model must solve."""
        return self.puzzle

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
