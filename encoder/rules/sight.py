"""Rules about what can be seen along a row or column."""

from collections.abc import Collection, Iterator, Mapping

from pencilsat.encoder.board import Board, Violation
from pencilsat.encoder.board_formula import BoardFormula
from pencilsat.encoder.cnf.variables import Value
from pencilsat.encoder.constraints.sight import SightCounts
from pencilsat.encoder.model.answers import BLACK, WHITE
from pencilsat.encoder.model.places import Cell
from pencilsat.encoder.rules.base import Rule, numbered


class SeenCounts(Rule):
    """Each clue is white, and counts itself and the white cells that it sees along its row and column."""

    def __init__(self, numbers: Mapping[Cell, int | None]) -> None:
        self.numbers = numbered(numbers)

    @staticmethod
    def seen(board: Board, clue: Cell, clear: Collection[Value] = (WHITE,)) -> int:
        """The clue's own cell, and those in view through cells with a `clear` value."""
        values, seen, grid = board.values, 1, board.grid
        for ray in grid.lattice.rays(grid.index[clue]):
            for index in ray:
                if values[index] not in clear:
                    break
                seen += 1
        return seen

    def violations(self, board: Board) -> Iterator[Violation]:
        finished, values, index = board.finished, board.values, board.grid.index
        for cell, number in self.numbers.items():
            certain = self.seen(board, cell)
            possible = certain if finished else self.seen(board, cell, (WHITE, None))
            if values[index[cell]] == BLACK:
                yield Violation(f"the clue {number} is black", (cell,))
            elif certain > number:
                yield Violation(f"the clue {number} sees {certain} cells", (cell,))
            elif possible < number:
                yield Violation(f"the clue {number} can see only {possible} cells", (cell,))

    def constrain(self, formula: BoardFormula) -> None:
        grid = formula.grid
        numbers = {grid.index[cell]: number for cell, number in self.numbers.items()}
        black = formula.literals(BLACK)
        formula.require(SightCounts(grid.lattice, black, numbers, formula.conditions(self.numbers)))
