"""Hitori (Singles): shade cells, so that no number stands twice among the whites of a line.

No two black cells share an edge, and all white cells are joined by edges. A cell may be shaded
even if its number is not repeated.

    1 1 2      1B 1W 2W
    1 2 3      1W 2W 3W
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, final

from pencilsat.encoder.board import BLACK, WHITE, Board, Value, Violation
from pencilsat.encoder.constraints.adjacency import BlacksApart
from pencilsat.encoder.constraints.connectivity import WhitesConnected
from pencilsat.encoder.constraints.repeats import NoWhiteRepeats
from pencilsat.encoder.geometry import geometry_of
from pencilsat.encoder.puzzles.shading import NumberedShadingPuzzle, clue_count

if TYPE_CHECKING:
    from random import Random

    from pencilsat.encoder.formula import Formula


@final
class Hitori(NumberedShadingPuzzle):
    """Shade cells so that no line shows a number twice."""

    aliases: ClassVar = {"h": {}, "singles": {}}
    clues_are_white = False
    thinned = False

    def violations(self, board: Board) -> Iterator[Violation]:
        shown = {cell: n for cell, n in self.clues.items() if n is not None and board.cells[cell] == WHITE}
        for index, line in enumerate(self.geometry.lines):
            numbers = [shown[cell] for cell in line if cell in shown]
            if len(set(numbers)) < len(numbers):
                for number in sorted({n for n in numbers if numbers.count(n) > 1}):
                    message = f"{number} is white more than once in {self.geometry.line_name(index)}"
                    yield self.violation(message, (cell for cell in line if shown.get(cell) == number))
        yield from self.touching_blacks(board)
        yield from self.cut_off_whites(board)

    def constraints(self, formula: Formula) -> None:
        formula.require(NoWhiteRepeats(self.numbers, self.num_cols))
        formula.require(BlacksApart())
        formula.require(WhitesConnected())

    @classmethod
    def resembles(cls, num_cols: int, num_rows: int, tokens: Sequence[str]) -> bool:
        shaded = any(token[:1].isdigit() and not token.isdigit() for token in tokens)
        repeats = any(
            len(set(tokens[row.start : row.stop])) < num_cols for row in geometry_of(num_cols, num_rows).rows
        )
        full = clue_count(tokens) == len(tokens) and "0" not in tokens
        return shaded or (full and (repeats or num_cols != num_rows))

    def wishes(self, rng: Random) -> list[tuple[int, Value]]:
        """As many blacks as fit: with room for one more, there would be a second solution."""
        return [(cell, BLACK) for cell in rng.sample(range(self.geometry.area), self.geometry.area)]

    def numbers_for(self, solution: Board, sites: Sequence[int], rng: Random) -> Mapping[int, int]:
        """A Latin square on the whites. A black repeats a white of its row or column, or of both."""
        geometry, side = self.geometry, max(self.num_cols, self.num_rows)
        across, down, names = (rng.sample(range(side), side) for _ in range(3))
        positions = list(map(geometry.position, sites))
        numbers = [names[(across[col] + down[row]) % side] + 1 for col, row in positions]
        for cell, (col, row) in enumerate(positions):
            if solution.cells[cell] == BLACK:
                in_row, in_column = (
                    {numbers[other] for other in line if solution.cells[other] == WHITE}
                    for line in (geometry.rows[row], geometry.columns[col])
                )
                numbers[cell] = rng.choice(sorted(in_row & in_column or in_row | in_column or {1}))
        return dict(enumerate(numbers))
