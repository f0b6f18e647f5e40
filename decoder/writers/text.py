"""The formats that show a board row by row. `grid` is in encoder/notation.py."""

from pencilsat.encoder.board import BLACK, Board
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.geometry import spell
from pencilsat.encoder.notation import Paint, join_rows, unpainted
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.encoder.puzzles.kurotto import Kurotto
from pencilsat.encoder.puzzles.registry import Kind
from pencilsat.encoder.puzzles.sudoku import Sudoku
from pencilsat.encoder.puzzles.sudoku_alphabets import FROM_ONE
from pencilsat.encoder.readers.frame import CLUES


def frame_text(board: Board, paint: Paint = unpainted) -> str:
    puzzle = board.puzzle
    require_kind(puzzle, "frame", Kurotto)
    tokens = ["#" if value == BLACK else " " for value in board.cells]
    for cell, number in puzzle.clues.items():
        if number is None or number >= len(CLUES):
            raise cannot_hold_clue(puzzle, "frame", cell)
        tokens[cell] = CLUES[number]
    border = f"+{'-' * board.num_cols}+"
    return "\n".join(
        [border, *(f"|{row}|" for row in join_rows(paint(board, tokens), board.num_cols, "")), border]
    )


def course_text(board: Board, paint: Paint = unpainted) -> str:
    symbols = board.puzzle.style.symbols
    return "\n".join([" ".join(symbols.values()), f"{board.num_cols} {board.num_rows}", *_rows(board, paint)])


def old_course_text(board: Board, paint: Paint = unpainted) -> str:
    return "\n".join([str(board.num_cols), *_rows(board, paint)])


def line_text(board: Board, paint: Paint = unpainted) -> str:
    return "".join(paint(board, _characters(board, "line")))


def sdk_text(board: Board, paint: Paint = unpainted) -> str:
    return "\n".join(join_rows(paint(board, _characters(board, "sdk")), board.num_cols, ""))


def ss_text(board: Board, paint: Paint = unpainted) -> str:
    box_cols, box_rows = board.puzzle.box
    thirds = join_rows(paint(board, _characters(board, "ss")), box_cols, "")
    rows = join_rows(thirds, board.num_cols // box_cols, "|")
    ruling = "+".join(["-" * box_cols] * (board.num_cols // box_cols))
    return f"\n{ruling}\n".join(join_rows(rows, box_rows, "\n"))


def require_kind(puzzle: Puzzle, format: str, *kinds: Kind) -> None:
    if not isinstance(puzzle, kinds):
        names = ", ".join(kind.name for kind in kinds)
        raise InputError(f"the {format} format holds {names}, not {puzzle.name}; try --to grid")


def cannot_hold_clue(puzzle: Puzzle, format: str, cell: int) -> InputError:
    number = puzzle.clues[cell]
    clue = "clue with no number" if number is None else f"clue {number}"
    where = spell(puzzle.geometry.position(cell))
    return InputError(f"the {format} format cannot hold the {clue} at {where}; try --to grid")


def _rows(board: Board, paint: Paint) -> list[str]:
    return join_rows(paint(board, board.puzzle.tokens(board, board.puzzle.style.symbols)), board.num_cols)


def _characters(board: Board, format: str) -> list[str]:
    """One for each cell: the input's own if it was packed too, else 1-9 and then A-Z."""
    require_kind(board.puzzle, format, Sudoku)
    if board.num_cols > len(FROM_ONE):
        raise InputError(f"the {format} format cannot hold values above {len(FROM_ONE)}; try --to grid")
    own_format, symbols = board.puzzle.style
    if own_format not in ("line", "sdk", "ss") or any(len(symbol) > 1 for symbol in symbols.values()):
        symbols = dict(enumerate(FROM_ONE, 1))
    return [symbols.get(value, ".") for value in board.cells]
