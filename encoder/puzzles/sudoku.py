"""Sudoku: fill the grid so that each row, column and box holds every value once.

The rule `box` gives the shape of the boxes, as COLSxROWS.

    1 - | - -      1 2 | 3 4
    - 4 | - 2      3 4 | 1 2
    ----+----      ----+----
    2 - | 4 -      2 1 | 4 3
    - 3 | - 1      4 3 | 2 1
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, final

from pencilsat.encoder.board import Board, Value, Violation
from pencilsat.encoder.cell_variables import CellVariables, Choices
from pencilsat.encoder.constraints.all_values import EachValueOnce
from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.geometry import geometry_of
from pencilsat.encoder.limits import MAX_SUDOKU_SIDE
from pencilsat.encoder.puzzles.base import Puzzle, Rule, Token
from pencilsat.encoder.puzzles.sudoku_alphabets import SUDOKU_BLANKS, guess_alphabet, numerals

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


@final
class Sudoku(Puzzle):
    """Put every value once in each row, column and box."""

    aliases: ClassVar = {"s": {}, "solo": {}}
    known_rules: ClassVar = {
        "box": Rule("COLSxROWS; by default square, or the nearest shape wider than high", None)
    }

    def check_shape(self) -> None:
        side = self.num_cols
        if side != self.num_rows:
            raise InputError(f"a Sudoku is square, and this board is {side}x{self.num_rows}")
        if side > MAX_SUDOKU_SIDE:
            raise InputError(
                f"{side}x{side} is too large: the limit for Sudoku is {MAX_SUDOKU_SIDE} cells a side"
            )
        self.box = _read_box(self.rules["box"], side) if "box" in self.rules else usual_box(side)
        if self.box[1] == 1 and "box" not in self.rules:
            raise InputError(f"no boxes fit a side of {side}; for a Latin square, add --rule box={side}x1")
        self.rules["box"] = "{}x{}".format(*self.box)
        self.values = range(1, side + 1)

    @property
    def units(self) -> list[Sequence[int]]:
        """The rows, the columns and the boxes."""
        return _units(*self.box)

    def violations(self, board: Board) -> Iterator[Violation]:
        cells, side = board.cells, self.num_cols
        for index, unit in enumerate(self.units):
            values = [cells[cell] for cell in unit]
            if len(set(values)) < side:
                where = self.geometry.line_name(index) if index < 2 * side else "a box"
                for value in self.values:
                    if values.count(value) > 1:
                        message = f"{self.style.symbols[value]} stands more than once in {where}"
                        yield self.violation(message, (cell for cell in unit if cells[cell] == value))

    def constraints(self, formula: Formula) -> None:
        formula.require(EachValueOnce(self.units))

    def cell_variables(self, fixed: Sequence[Value]) -> CellVariables:
        """No variable for a value that a given in the same unit rules out."""
        taken = [0] * len(self.units)  # as bits
        homes = _units_of_cells(*self.box)
        for value, units in zip(fixed, homes):
            if value:
                for unit in units:
                    taken[unit] |= 1 << value
        side = self.num_cols
        return Choices([
            (value,) if value else _values_but(taken[row] | taken[column] | taken[box], side)
            for value, (row, column, box) in zip(fixed, homes)
        ])  # fmt: skip

    @classmethod
    def resembles(cls, num_cols: int, num_rows: int, tokens: Sequence[str]) -> bool:
        used = set(tokens) - SUDOKU_BLANKS
        numbers = all(token.isdigit() for token in used) and not ("0" in tokens and used <= {"1"})
        letters = len({token for token in used if token.isalpha()}) > 3
        return num_cols == num_rows and (numbers or letters)

    @classmethod
    def guess_symbols(cls, num_cols: int, tokens: Sequence[str]) -> Sequence[str]:
        return guess_alphabet(num_cols, tokens)

    def read_symbols(self, symbols: Sequence[str]) -> Mapping[Value, str]:
        side = self.num_cols
        if not symbols:
            return dict(enumerate(numerals(side), 1))
        if len(set(symbols)) != side or len(symbols) != side:
            raise InputError(
                f"a {side}x{side} Sudoku needs {side} different symbols, not {len(set(symbols))}"
            )
        if set(symbols) == set(numerals(side)):
            return {int(symbol): symbol for symbol in symbols}
        return dict(enumerate(symbols, 1))

    def read_token(self, token: str) -> Token:
        for spelling in (token, token.swapcase(), token.lstrip("0")):
            for value, symbol in self.style.symbols.items():
                if symbol == spelling:
                    return Token(value)
        if token in SUDOKU_BLANKS:
            return Token()
        first, *_, last = [*self.style.symbols.values()] * 2
        raise InputError(f"{quoted(token)} is not a value of this Sudoku, which has {first} to {last}")

    def settings(self) -> Mapping[str, str]:
        return self.rules


def usual_box(side: int) -> tuple[int, int]:
    height = max(rows for rows in range(1, math.isqrt(side) + 1) if side % rows == 0)
    return side // height, height


def _read_box(text: str, side: int) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,3})[xX×]([0-9]{1,3})", text)
    if not match or int(match[1]) * int(match[2]) != side:
        raise InputError(f"the rule box must be COLSxROWS with {side} cells in a box, not {quoted(text)}")
    return int(match[1]), int(match[2])


@lru_cache(maxsize=16)
def _units(box_cols: int, box_rows: int) -> list[Sequence[int]]:
    side = box_cols * box_rows
    boxes = [
        [(top + row) * side + left + col for row in range(box_rows) for col in range(box_cols)]
        for top in range(0, side, box_rows)
        for left in range(0, side, box_cols)
    ]
    return [*map(list, geometry_of(side, side).lines), *boxes]


@lru_cache(maxsize=16)
def _units_of_cells(box_cols: int, box_rows: int) -> list[list[int]]:
    homes: list[list[int]] = [[] for _ in range((box_cols * box_rows) ** 2)]
    for index, unit in enumerate(_units(box_cols, box_rows)):
        for cell in unit:
            homes[cell].append(index)
    return homes


@lru_cache(maxsize=4096)
def _values_but(taken: int, side: int) -> tuple[int, ...]:
    return tuple([value for value in range(1, side + 1) if not taken >> value & 1])
