"""Kurotto: shade land, so that each clue is the total area of the islands that touch it.

An island is a group of land cells joined by edges. It counts once for a clue, however many of the
clue's edges it touches. Clue cells are water, and a circle with no number is only that.

    3 - -      3 B B
    - - 2      B W 2
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, final

from pencilsat.encoder.board import BLACK, WHITE, Board, Value, Violation
from pencilsat.encoder.constraints.islands.areas import IslandAreas
from pencilsat.encoder.puzzles.shading import NumberedShadingPuzzle, clue_count

if TYPE_CHECKING:
    from random import Random

    from pencilsat.encoder.formula import Formula

# The largest size that an island of a new puzzle may grow to is drawn from these.
ISLAND_SIZES = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6)


@final
class Kurotto(NumberedShadingPuzzle):
    """Shade islands whose areas add up to the clues that they touch."""

    aliases: ClassVar = {"k": {}}
    look = "circled"

    def violations(self, board: Board) -> Iterator[Violation]:
        numbers = self.numbers
        certain = possible = self.areas(board, numbers)
        if None in board.cells:
            all_land = Board(self, tuple(BLACK if value is None else value for value in board.cells))
            possible = self.areas(all_land, numbers)
        for cell, number in numbers.items():
            if certain[cell] > number or possible[cell] < number:
                found = certain[cell] if certain[cell] > number else possible[cell]
                yield self.violation(f"the clue {number} touches islands with an area of {found}", [cell])

    def constraints(self, formula: Formula) -> None:
        formula.require(IslandAreas(self.numbers))

    def areas(self, board: Board, clues: Iterable[int]) -> dict[int, int]:
        """For each of these cells, the area of the islands that touch it."""
        islands = self.regions([cell for cell, value in enumerate(board.cells) if value == BLACK])
        island_of = {cell: index for index, island in enumerate(islands) for cell in island}
        areas = {}
        for clue in clues:
            touching = {island_of[cell] for cell in self.geometry.neighbours[clue] if cell in island_of}
            areas[clue] = sum([len(islands[index]) for index in touching])
        return areas

    def board_as_played(self) -> Board:
        return self.with_blanks_white()

    @classmethod
    def resembles(cls, num_cols: int, num_rows: int, tokens: Sequence[str]) -> bool:
        return 0 < clue_count(tokens) < len(tokens)

    def wishes(self, rng: Random) -> list[tuple[int, Value]]:
        """Islands of mixed sizes, packed until no other fits."""
        neighbours, area = self.geometry.neighbours, self.geometry.area
        shades: dict[int, int] = {}
        for seed in rng.sample(range(area), area):
            size, shore = rng.choice(ISLAND_SIZES), [seed]
            while size and (shore := [cell for cell in shore if cell not in shades]):
                land = rng.choice(shore)
                shades[land] = BLACK
                shore += neighbours[land]
                size -= 1
            shades |= {cell: WHITE for cell in shore if cell not in shades}
        return list(shades.items())

    def numbers_for(self, solution: Board, sites: Sequence[int], rng: Random) -> Mapping[int, int]:
        return self.areas(solution, sites)
