"""What `check` finds on a board that somebody filled in."""

from typing import NamedTuple

from pencilsat.encoder.board import Board, Violation
from pencilsat.encoder.checker import violations
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.model.answers import BLACK, Shading
from pencilsat.encoder.model.places import Cell
from pencilsat.encoder.puzzle import Puzzle


class Report(NamedTuple):
    """True if the board is solved. One that is not may be wrong, not finished, or both."""

    solved: bool
    finished: bool
    violations: list[Violation]

    def __bool__(self) -> bool:
        return self.solved


def report_on(board: Board) -> Report:
    found = list(violations(board))
    return Report(board.finished and not found, board.finished, found)


def as_played(puzzle: Puzzle) -> Board:
    """The board read as somebody's answer. People mark the blacks or lines, and often nothing else."""
    layout, answer = puzzle.layout, puzzle.layout.answer
    if answer.plain is None:
        return puzzle.board
    filled = Board(puzzle, layout.with_blanks_plain().fixed)
    only_marks = answer.plain not in layout.givens
    if not answer.hides_plain:
        return filled if answer.blanks_are_plain or only_marks else puzzle.board
    # Here it is usual to cross out some places and not others.
    return filled if (only_marks and any(layout.givens)) or report_on(filled) else puzzle.board


def islands_of(board: Board) -> list[list[Cell]]:
    """The groups of black cells that are joined by edges, in reading order."""
    if not isinstance(board.layout.answer, Shading):
        raise InputError(f"{board.layout.name} has no black cells, and so no islands")
    return list(map(list, board.grid.pieces(cell for cell, value in board.items() if value == BLACK)))
