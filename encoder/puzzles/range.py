"""Range (Kurodoko): shade cells, so that each clue counts itself and the white cells that it sees.

A clue looks along its row and column, up to a black cell or the border. Clue cells are white, and
no two black cells share an edge. Under the rule `connected`, all white cells are joined by edges.

    2 - -      2 B W
    - 3 -      W 3 W
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, final

from pencilsat.encoder.board import BLACK, WHITE, Board, Value, Violation
from pencilsat.encoder.constraints.adjacency import BlacksApart
from pencilsat.encoder.constraints.connectivity import WhitesConnected
from pencilsat.encoder.constraints.sight import SightCounts
from pencilsat.encoder.puzzles.base import Rule
from pencilsat.encoder.puzzles.shading import NumberedShadingPuzzle, clue_count

if TYPE_CHECKING:
    from random import Random

    from pencilsat.encoder.formula import Formula

# Of a new puzzle's cells, this share is tried as black. About a fifth end up so, as in print.
TRIED_AS_BLACK = 0.36


@final
class Range(NumberedShadingPuzzle):
    """Shade cells so that each clue counts the white cells in its sight."""

    aliases: ClassVar = {"r": {}, "kurodoko": {}, "kuromasu": {}}
    known_rules: ClassVar = {
        "connected": Rule("all white cells are connected (no in course files)", "yes", "no")
    }

    def violations(self, board: Board) -> Iterator[Violation]:
        unfinished = None in board.cells
        for cell, number in self.numbers.items():
            certain = self.seen_from(board, cell, [WHITE])
            possible = self.seen_from(board, cell, [WHITE, None]) if unfinished else certain
            if certain > number:
                yield self.violation(f"the clue {number} sees {certain} cells", [cell])
            elif possible < number:
                yield self.violation(f"the clue {number} can see only {possible} cells", [cell])
        yield from self.touching_blacks(board)
        if self.rules["connected"] == "yes":
            yield from self.cut_off_whites(board)

    def constraints(self, formula: Formula) -> None:
        formula.require(SightCounts(self.numbers))
        formula.require(BlacksApart())
        if self.rules["connected"] == "yes":
            formula.require(WhitesConnected())

    def seen_from(self, board: Board, clue: int, clear: Collection[Value]) -> int:
        """The clue's own cell, and those in view through cells with a `clear` value."""
        cells, seen = board.cells, 1
        for ray in self.geometry.rays(clue):
            for cell in ray:
                if cells[cell] not in clear:
                    break
                seen += 1
        return seen

    @classmethod
    def resembles(cls, num_cols: int, num_rows: int, tokens: Sequence[str]) -> bool:
        return 0 < clue_count(tokens) < len(tokens) and "0" not in tokens

    def wishes(self, rng: Random) -> list[tuple[int, Value]]:
        cells = rng.sample(range(self.geometry.area), self.geometry.area)
        return [(cell, BLACK if i < TRIED_AS_BLACK * len(cells) else WHITE) for i, cell in enumerate(cells)]

    def numbers_for(self, solution: Board, sites: Sequence[int], rng: Random) -> Mapping[int, int]:
        return {cell: self.seen_from(solution, cell, [WHITE]) for cell in sites}
