"""The `grid` notation: how a board shows itself as text, whatever its kind."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pencilsat.encoder.board import Board
    from pencilsat.encoder.puzzles.base import Puzzle

EMPTY = "-"

# Dresses up a board's tokens, one for each cell, with colour, padding or marks.
Paint = Callable[["Board", list[str]], list[str]]


def unpainted(board: Board, tokens: list[str]) -> list[str]:
    return tokens


def kind_line(puzzle: Puzzle) -> str:
    settings = (f"{name}={value}" for name, value in puzzle.settings().items())
    return " ".join(["#", puzzle.name, *settings])


def join_rows(tokens: Sequence[str], num_cols: int, separator: str = " ") -> list[str]:
    return [separator.join(tokens[start : start + num_cols]) for start in range(0, len(tokens), num_cols)]


def grid_text(board: Board, paint: Paint = unpainted) -> str:
    rows = join_rows(paint(board, board.puzzle.tokens(board, {})), board.num_cols)
    return "\n".join([kind_line(board.puzzle), f"{board.num_rows} {board.num_cols}", *rows])
