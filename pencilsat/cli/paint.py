"""Boards for the eye: aligned and coloured on a terminal, with some cells marked."""

import os
from collections.abc import Collection

from pencilsat.encoder.board import BLACK, WHITE, Board
from pencilsat.encoder.notation import Paint, unpainted

_BOLD, _DIM, _REVERSE, _BLUE, _MARK = "1", "2", "7", "36", "1;37;41"


def painter(on_terminal: bool, marked: Collection[int] = ()) -> Paint:
    """Marked cells get brackets, which show without colour too."""
    if not (on_terminal or marked):
        return unpainted
    coloured = on_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"

    def paint(board: Board, tokens: list[str]) -> list[str]:
        width = max(map(len, tokens))
        tokens = [token.rjust(width) for token in tokens]
        if marked:
            tokens = [f"[{token}]" if cell in marked else f" {token} " for cell, token in enumerate(tokens)]
        if coloured:
            styles = (_MARK if cell in marked else _style(board, cell) for cell in range(len(tokens)))
            tokens = [f"\x1b[{style}m{token}\x1b[0m" for style, token in zip(styles, tokens)]
        return tokens

    return paint


def _style(board: Board, cell: int) -> str:
    puzzle, value = board.puzzle, board.cells[cell]
    if puzzle.look != "symbols" and value == BLACK:
        return _REVERSE
    if cell in puzzle.clues or puzzle.givens[cell] is not None:
        return _BOLD
    return _DIM if value is None or (puzzle.look != "symbols" and value == WHITE) else _BLUE
