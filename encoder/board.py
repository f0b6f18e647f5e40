"""A puzzle's grid with some or all of its cells decided."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from pencilsat.encoder.geometry import Position
from pencilsat.encoder.notation import grid_text

if TYPE_CHECKING:
    from pencilsat.encoder.puzzles.base import Puzzle

# An int in the built-in kinds. A puzzle of one's own may also use strings.
Value = Any
WHITE, BLACK = 0, 1


class Violation(NamedTuple):
    """A broken rule, and the positions of the cells that break it."""

    message: str
    cells: tuple[Position, ...]


class Board:
    """`board[col, row]` is that cell's value, or None while it is undecided."""

    __slots__ = ("cells", "puzzle")

    def __init__(self, puzzle: Puzzle, cells: tuple[Value, ...]) -> None:
        self.puzzle = puzzle
        self.cells = cells

    @property
    def num_cols(self) -> int:
        return self.puzzle.num_cols

    @property
    def num_rows(self) -> int:
        return self.puzzle.num_rows

    @property
    def rows(self) -> list[tuple[Value, ...]]:
        cells, width = self.cells, self.puzzle.num_cols
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    @property
    def columns(self) -> list[tuple[Value, ...]]:
        cells, width = self.cells, self.puzzle.num_cols
        return [cells[col::width] for col in range(width)]

    @property
    def clues(self) -> Mapping[Position, int | None]:
        """The number at each clue's position; None for a clue without a number."""
        position = self.puzzle.geometry.position
        return {position(cell): number for cell, number in self.puzzle.clues.items()}

    def __getitem__(self, position: Position) -> Value:
        return self.cells[self.puzzle.geometry.cell(*position)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self.num_cols == other.num_cols and self.cells == other.cells

    def __hash__(self) -> int:
        return hash(self.cells)

    def __str__(self) -> str:
        return grid_text(self)

    def __repr__(self) -> str:
        return f"<{self.puzzle.name} board {self.rows}>"

    def _repr_svg_(self) -> str:
        from pencilsat.encoder.picture import draw, sheet

        return sheet([draw(self)])
