"""What follows from a board: its forced cells, one next step, or why nothing can."""

from typing import NamedTuple

from pencilsat.encoder.board import Board, Value
from pencilsat.encoder.geometry import Position
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.search.effort import Effort
from pencilsat.search.engine import Engine
from pencilsat.search.enumeration import first_solution
from pencilsat.setter.clues import ClueEngine

# The cells whose first reason is shortest, and so worth shrinking.
HINTS_SHRUNK = 3


class Hint(NamedTuple):
    cell: Position
    value: Value
    # Clues and givens that force it, none of which can be dropped.
    because: list[Position]


def forced_cells(puzzle: Puzzle, effort: Effort) -> Board | None:
    """What all solutions share, or None if there is no solution."""
    with Engine(puzzle, effort) as engine:
        solution = engine.find()
        if solution is None:
            return None
        shared = list(solution.cells)
        # For each cell that has not differed yet, the literal "it differs".
        differs = dict(enumerate(engine.formula.cells.differ(shared)))
        engine.add(list(differs.values()))
        while other := engine.find():
            for cell in [cell for cell in differs if other.cells[cell] != shared[cell]]:
                shared[cell] = None
                del differs[cell]
            engine.add(list(differs.values()))
            engine.prefer(list(differs.values()))
    return Board(puzzle, tuple(shared))


def hint_from(forced: Board, effort: Effort) -> Hint | None:
    puzzle = forced.puzzle
    start, everything = puzzle.board.cells, puzzle.removable_cells()
    open_cells = [
        cell for cell, value in enumerate(forced.cells) if value is not None and start[cell] is None
    ]
    if not open_cells:
        return None
    with ClueEngine(puzzle, effort) as engine:
        otherwise = {cell: [-engine.formula.literal(cell, forced.cells[cell])] for cell in open_cells}
        # A refutation's core is a first reason, and far cheaper than a minimal one.
        reasons = {}
        for cell in open_cells:
            reasons[cell] = sorted(engine.refuting(everything, otherwise[cell]) or ())
            if len(reasons[cell]) <= 1:
                break
        promising = sorted(reasons, key=lambda cell: len(reasons[cell]))[:HINTS_SHRUNK]
        reasons = {cell: engine.minimal(reasons[cell], otherwise[cell]) for cell in promising}
    cell = min(reasons, key=lambda cell: len(reasons[cell]))
    position = puzzle.geometry.position
    return Hint(position(cell), forced.cells[cell], list(map(position, reasons[cell])))


def conflict_in(puzzle: Puzzle, effort: Effort) -> list[Position] | None:
    """Clues and givens that have no solution, though any fewer have one. None if the puzzle has one."""
    if first_solution(puzzle, effort):
        return None
    everything = puzzle.removable_cells()
    entries = set(everything) - set(puzzle.clue_cells())
    with ClueEngine(puzzle, effort) as engine:
        core = engine.refuting(everything) or set()
        return list(map(puzzle.geometry.position, engine.minimal(sorted(core | entries), spare=entries)))
