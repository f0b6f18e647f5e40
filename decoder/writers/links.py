"""puzz.link URLs and Simon Tatham's game IDs. Both hold a puzzle's clues, and no shading."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from string import ascii_lowercase

from pencilsat.decoder.writers.text import cannot_hold_clue, require_kind
from pencilsat.encoder.board import BLACK, WHITE, Board
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.geometry import spell
from pencilsat.encoder.notation import Paint, unpainted
from pencilsat.encoder.puzzles.hitori import Hitori
from pencilsat.encoder.puzzles.sudoku import Sudoku
from pencilsat.encoder.puzzles.three_in_a_row import ThreeInARow
from pencilsat.encoder.readers import puzzlink, tatham

_BASE_36 = tatham.SINGLES_DIGITS[:36]


def puzzlink_text(board: Board, paint: Paint = unpainted) -> str:
    puzzle = board.puzzle
    require_kind(puzzle, "puzzlink", *puzzlink.GAMES.values())
    game = next(name for name, kind in puzzlink.GAMES.items() if isinstance(puzzle, kind))
    spelled = _base36_number if game == "hitori" else _hex_number
    codes: list[str | None] = ["." if game == "hitori" else None] * len(board.cells)
    for cell, number in _numbers(board, "puzzlink").items():
        codes[cell] = spelled(number)
        if not codes[cell]:
            raise cannot_hold_clue(puzzle, "puzzlink", cell)
    body = "".join(_with_runs(codes, ascii_lowercase[6:], ""))
    end = "" if body[-1].isalnum() else "/"
    return f"https://puzz.link/p?{game}/{board.num_cols}/{board.num_rows}/{body}{end}"


def tatham_text(board: Board, paint: Paint = unpainted) -> str:
    puzzle = board.puzzle
    require_kind(puzzle, "tatham", *tatham.GAMES.values())
    size = f"{board.num_cols}x{board.num_rows}"
    if isinstance(puzzle, ThreeInARow):
        return f"{size}{'u' * (puzzle.rules['distinct-lines'] == 'yes')}:{_unruly(board)}"
    numbers = _numbers(board, "tatham")
    largest = board.num_cols + board.num_rows - 1
    if isinstance(puzzle, Hitori):
        largest = min(max(board.num_cols, board.num_rows), len(tatham.SINGLES_DIGITS) - 1)
        if len(numbers) < len(board.cells):
            raise InputError("the tatham format cannot hold a Hitori cell with no number; try --to grid")
    for cell, number in numbers.items():
        if number is None or not 1 <= number <= largest:
            raise cannot_hold_clue(puzzle, "tatham", cell)
    if isinstance(puzzle, Hitori):
        return f"{size}:" + "".join(tatham.SINGLES_DIGITS[numbers[cell] or 0] for cell in sorted(numbers))
    if isinstance(puzzle, Sudoku):
        size = f"{puzzle.box[1]}x{puzzle.box[0]}"
    codes = [str(numbers[cell]) if cell in numbers else None for cell in range(len(board.cells))]
    return f"{size}:" + "".join(_with_runs(codes, ascii_lowercase, "_"))


def _numbers(board: Board, format: str) -> Mapping[int, int | None]:
    puzzle = board.puzzle
    if isinstance(puzzle, Sudoku):
        return {cell: value for cell, value in enumerate(board.cells) if value}
    for cell, value in enumerate(board.cells):
        if value != puzzle.clue_value(cell):
            where = spell(puzzle.geometry.position(cell))
            raise InputError(f"the {format} format holds clues only, not the tile at {where}; try --to grid")
    return puzzle.clues


def _with_runs(codes: list[str | None], letters: str, separator: str) -> Iterator[str]:
    """The codes, with letters for the runs of empty cells between them."""
    for empty, group in groupby(codes, key=lambda code: code is None):
        run = list(group)
        if empty:
            full, rest = divmod(len(run) - 1, len(letters))
            yield letters[-1] * full + letters[rest]
        else:
            yield separator.join(filter(None, run))


def _hex_number(number: int | None) -> str:
    if number is None or number < 16:
        return "." if number is None else f"{number:x}"
    for prefix, (length, added) in puzzlink.LONG_NUMBERS.items():
        if number - added < 16**length:
            return f"{prefix}{number - added:0{length}x}"
    return ""


def _base36_number(number: int | None) -> str:
    if number is None or number < 36:
        return "%" if number is None else _BASE_36[number]
    return f"-{_BASE_36[number // 36]}{_BASE_36[number % 36]}" if number < 36 * 36 else ""


def _unruly(board: Board) -> str:
    letters, skipped = [], 0
    for value in (*board.cells, WHITE):
        if value is None:
            skipped += 1
        else:
            code = "z" * (skipped // 25) + ascii_lowercase[skipped % 25]
            letters.append(code.upper() if value == BLACK else code)
            skipped = 0
    return "".join(letters)
