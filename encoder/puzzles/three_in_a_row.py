"""3-in-a-row (Unruly): make half of each row and column black, with never three alike in a row.

Under the rule `distinct-lines` (Binairo, Takuzu), no two rows are alike, and no two columns.

    B B - -      B B W W
    - - - -      W W B B
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, final

from pencilsat.encoder.board import BLACK, WHITE, Board, Value, Violation
from pencilsat.encoder.constraints.adjacency import NoThreeAlike
from pencilsat.encoder.constraints.balance import DistinctLines, HalfBlack
from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.puzzles.base import BLANKS, Rule, Token
from pencilsat.encoder.puzzles.shading import TILES, ShadingPuzzle

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula

COLOURS = {BLACK: "black", WHITE: "white"}


@final
class ThreeInARow(ShadingPuzzle):
    """Colour half of each line black, with never three alike in a row."""

    name = "three-in-a-row"
    aliases: ClassVar = {
        "3": {},
        "3-in-a-row": {},
        "unruly": {},
        "binairo": {"distinct-lines": "yes"},
        "takuzu": {"distinct-lines": "yes"},
    }
    known_rules: ClassVar = {"distinct-lines": Rule("no two rows are alike, and no two columns", "no")}
    look = "discs"
    tiles: ClassVar = TILES | dict.fromkeys("1Xx", BLACK) | dict.fromkeys("0Oo", WHITE)

    def check_shape(self) -> None:
        if self.num_cols % 2 or self.num_rows % 2:
            raise InputError(
                f"3-in-a-row needs even sides, and this board is {self.num_cols}x{self.num_rows}"
            )

    def violations(self, board: Board) -> Iterator[Violation]:
        name = self.geometry.line_name
        first_alike: dict[tuple[bool, tuple[Value, ...]], int] = {}
        for index, (line, values) in enumerate(zip(self.geometry.lines, board.rows + board.columns)):
            for colour, word in COLOURS.items():
                if 2 * values.count(colour) > len(line):
                    cells = (cell for cell, value in zip(line, values) if value == colour)
                    yield self.violation(f"more than half of {name(index)} is {word}", cells)
            for start, (a, b, c) in enumerate(zip(values, values[1:], values[2:])):
                if a == b == c is not None:
                    yield self.violation(f"three {COLOURS[a]} cells in a row", line[start : start + 3])
            if self.rules["distinct-lines"] == "yes" and None not in values:
                twin = first_alike.setdefault((index < self.num_rows, values), index)
                if twin != index:
                    yield self.violation(
                        f"{name(index)} repeats {name(twin)}", [*self.geometry.lines[twin], *line]
                    )

    def constraints(self, formula: Formula) -> None:
        formula.require(NoThreeAlike())
        formula.require(HalfBlack())
        if self.rules["distinct-lines"] == "yes":
            formula.require(DistinctLines())

    @classmethod
    def resembles(cls, num_cols: int, num_rows: int, tokens: Sequence[str]) -> bool:
        used = set(tokens) - BLANKS
        return bool(used) and any(used <= set(alphabet) for alphabet in (TILES, "10", "XxOo"))

    @classmethod
    def guess_symbols(cls, num_cols: int, tokens: Sequence[str]) -> Sequence[str]:
        first = next((token for token in tokens if token in cls.tiles), "B")
        return next((pair for pair in ("10", "XO", "xo", "▣▢") if first in pair), ())

    def read_token(self, token: str) -> Token:
        # Beside B and W, or X and O, a 0 may as well mean an empty cell.
        black = self.style.symbols[BLACK]
        if token in self.tiles and (token in "01") != (black == "1"):
            raise InputError(
                f"{quoted(token)} does not go with the tiles {black} and {self.style.symbols[WHITE]}"
            )
        return super().read_token(token)
