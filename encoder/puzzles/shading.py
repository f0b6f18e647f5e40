"""What the kinds with black and white cells share."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Self

from pencilsat.encoder.board import BLACK, WHITE, Board, Value, Violation
from pencilsat.encoder.cell_variables import CellVariables, Shades
from pencilsat.encoder.constraints.base import Constraint
from pencilsat.encoder.constraints.cells import FixedShades
from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.limits import is_number, read_number
from pencilsat.encoder.notation import EMPTY
from pencilsat.encoder.puzzles.base import BLANKS, Look, Puzzle, Token

if TYPE_CHECKING:
    from random import Random

TILES = dict.fromkeys("Bb#▣■█", BLACK) | dict.fromkeys("Ww▢□", WHITE)
CIRCLES = frozenset("oO?○")


class ShadingPuzzle(Puzzle):
    """Each cell is to be black or white."""

    values = (WHITE, BLACK)
    tiles: ClassVar[Mapping[str, int]] = TILES

    def cell_variables(self, fixed: Sequence[Value]) -> CellVariables:
        return Shades(self.geometry.area)

    def cell_constraints(self) -> list[Constraint]:
        return [FixedShades()]

    @classmethod
    def guess_symbols(cls, num_cols: int, tokens: Sequence[str]) -> Sequence[str]:
        return "▣▢" if "▣" in tokens or "▢" in tokens else ()

    def read_symbols(self, symbols: Sequence[str]) -> Mapping[Value, str]:
        found = {self.tiles.get(symbol): symbol for symbol in symbols or "BW"}
        if symbols and (len(symbols) != 2 or set(found) != {BLACK, WHITE}):
            listed = quoted(" ".join(symbols))
            raise InputError(
                f"{self.name} is played with a black and a white tile, such as B W, not {listed}"
            )
        return found

    def read_token(self, token: str) -> Token:
        if token in BLANKS:
            return Token()
        if token in self.tiles:
            return Token(self.tiles[token])
        raise InputError(f"{quoted(token)} is not a cell of {self.name}")

    def tokens(self, board: Board, symbols: Mapping[Value, str]) -> list[str]:
        spelling = {None: EMPTY, BLACK: "B", WHITE: "W", **symbols}
        return [spelling[value] for value in board.cells]

    def settings(self) -> Mapping[str, str]:
        return self.rules


class NumberedShadingPuzzle(ShadingPuzzle):
    """Shading by numbered clues. Tiles on such a board are a player's entries."""

    look: ClassVar[Look] = "shaded"
    clues_are_white: ClassVar[bool] = True

    @property
    def numbers(self) -> dict[int, int]:
        """The clues that have a number."""
        return {cell: number for cell, number in self.clues.items() if number is not None}

    @property
    def board(self) -> Board:
        cells = list(self.givens)
        if self.clues_are_white:
            for cell in self.clues:
                cells[cell] = WHITE
        return Board(self, tuple(cells))

    def board_as_played(self) -> Board:
        """People often shade only the blacks: if no cell is marked white, every blank is."""
        return self.board if WHITE in self.givens else self.with_blanks_white()

    def with_blanks_white(self) -> Board:
        return Board(self, tuple(value or WHITE for value in self.givens))

    def clue_value(self, cell: int) -> Value:
        return WHITE if self.clues_are_white and cell in self.clues else None

    def clue_cells(self) -> list[int]:
        return sorted(self.clues)

    def read_token(self, token: str) -> Token:
        if is_number(token):
            return Token(None, True, read_number(token))
        if token in CIRCLES:
            return Token(None, True)
        clue, tile = token[:-1], token[-1:]
        if tile in TILES and (is_number(clue) or clue in CIRCLES):
            if self.clues_are_white:
                raise InputError(
                    f"{quoted(token)} is a clue with a tile on it, and {self.name} has none such"
                )
            return self.read_token(clue)._replace(given=TILES[tile])
        return super().read_token(token)

    def tokens(self, board: Board, symbols: Mapping[Value, str]) -> list[str]:
        tokens = super().tokens(board, symbols)
        for cell, number in self.clues.items():
            shade = "" if self.clues_are_white or board.cells[cell] is None else tokens[cell]
            tokens[cell] = f"{'o' if number is None else number}{shade}"
        return tokens

    def clue_sites(self, solution: Board) -> Iterable[int]:
        return (cell for cell, black in enumerate(solution.cells) if not (black and self.clues_are_white))

    def set_from(self, solution: Board, sites: Collection[int], rng: Random) -> Self:
        return self.filled(self.givens, self.numbers_for(solution, sorted(sites), rng))

    def numbers_for(self, solution: Board, sites: Sequence[int], rng: Random) -> Mapping[int, int]:
        """A number for each site that the solution bears out."""
        raise NotImplementedError

    def loosened(self, solution: Board, cells: Collection[int]) -> Board:
        if not self.clues_are_white:
            return solution
        return Board(self, tuple(WHITE if cell in cells else v for cell, v in enumerate(solution.cells)))

    # Parts of checkers.

    def regions(self, cells: Iterable[int]) -> list[list[int]]:
        """The cells, grouped by connection through edges."""
        neighbours, unreached, regions = self.geometry.neighbours, set(cells), []
        while unreached:
            region = [unreached.pop()]
            for cell in region:
                for other in neighbours[cell]:
                    if other in unreached:
                        unreached.remove(other)
                        region.append(other)
            regions.append(region)
        return regions

    def touching_blacks(self, board: Board) -> Iterator[Violation]:
        cells = board.cells
        for first, second in self.geometry.edges:
            if cells[first] and cells[second]:
                yield self.violation("two black cells share an edge", (first, second))

    def cut_off_whites(self, board: Board) -> Iterator[Violation]:
        cells = board.cells
        regions = self.regions([cell for cell, value in enumerate(cells) if value != BLACK])
        if len(regions) > 1:
            regions.sort(key=lambda region: (-len(region), min(region)))
            whites = [sorted(cell for cell in region if cells[cell] == WHITE) for region in regions]
            for cut_off in [region for region in whites if region][1:]:
                yield self.violation("white cells are cut off from the others", cut_off)


def clue_count(tokens: Sequence[str]) -> int:
    return sum(is_number(token) or token in CIRCLES for token in tokens)
