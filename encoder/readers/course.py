"""The header of the `course` format: a line of values, then COLUMNS ROWS."""

from collections.abc import Sequence

from pencilsat.encoder.puzzles.base import BLANKS
from pencilsat.encoder.puzzles.hitori import Hitori
from pencilsat.encoder.puzzles.range import Range
from pencilsat.encoder.puzzles.registry import Kind
from pencilsat.encoder.puzzles.shading import TILES
from pencilsat.encoder.puzzles.sudoku import Sudoku
from pencilsat.encoder.puzzles.three_in_a_row import ThreeInARow
from pencilsat.encoder.readers import fields
from pencilsat.encoder.readers.lines import Line


def is_header(first: Line, size: Line, row: Line | None, any_values: bool) -> bool:
    """Whether the line above a size lists values, and is not a title or another size."""
    symbols = fields.fields(first.text)
    row_words = fields.fields(row.text) if row else []
    num_cols = fields.size_in(size)[0]
    if not symbols or "-" in symbols:
        return False
    # In a spreadsheet these may be two rows with empty cells, unless the first is a full set of values.
    if "" in fields.sheet_cells(size.text)[2:] and not any_values:
        is_pair = _are_tiles(symbols) or sorted(symbols) in (["0", "1"], ["O", "X"])
        is_alphabet = (
            fields.size_in(size) == (str(len(symbols)),) * 2 and len(set(symbols)) == len(symbols) > 2
        )
        if not (is_pair or is_alphabet) or fields.sheet_cells(first.text.lstrip())[: len(symbols)] != symbols:
            return False
    if fields.size_in(first):
        row_fits = row is not None and int(num_cols) in fields.widths(row.text)
        return row_fits and (any_values or (len(symbols) == 2 and num_cols not in ("1", "2")))
    if fields.is_prose(first.text) or fields.is_comment(first.text) or len(symbols) == 1:
        only_symbols = set(row_words) <= {*symbols, *BLANKS}
        if fields.is_comment(first.text) and any(len(symbol) > 1 for symbol in symbols):
            return False
        return any_values or (only_symbols and str(len(symbols)) == num_cols) or _are_tiles(symbols)
    return True


def likely_kinds(symbols: Sequence[str]) -> Sequence[Kind]:
    if _are_tiles(symbols):
        return (ThreeInARow, Range, Hitori)
    return (ThreeInARow,) if len(symbols) == 2 else (Sudoku,)


def _are_tiles(symbols: Sequence[str]) -> bool:
    return len(symbols) == 2 and all(symbol in TILES for symbol in symbols)
