"""What `check` finds on a board that somebody filled in."""

from typing import NamedTuple

from pencilsat.encoder.board import BLACK, Board, Violation
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.geometry import Position
from pencilsat.encoder.puzzles.shading import ShadingPuzzle


class Report(NamedTuple):
    """True if the board is solved. One that is not may be wrong, not finished, or both."""

    solved: bool
    finished: bool
    violations: list[Violation]

    def __bool__(self) -> bool:
        return self.solved


def report_on(board: Board) -> Report:
    violations = list(board.puzzle.violations(board))
    finished = None not in board.cells
    return Report(finished and not violations, finished, violations)


def islands_of(board: Board) -> list[list[Position]]:
    """The groups of black cells that are joined by edges, in reading order."""
    import networkx  # slow to import

    if not isinstance(board.puzzle, ShadingPuzzle):
        raise InputError(f"{board.puzzle.name} has no black cells, and so no islands")
    geometry = board.puzzle.geometry
    land: networkx.Graph[int] = networkx.Graph(geometry.edges)
    land.add_node(0)  # a board of one cell has no edge
    land.remove_nodes_from([cell for cell, value in enumerate(board.cells) if value != BLACK])
    islands = sorted(map(sorted, networkx.connected_components(land)))
    return [list(map(geometry.position, island)) for island in islands]
