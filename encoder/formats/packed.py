"""Digits with one character a cell: on one line (lists, .sdm files, CSV data sets), or as .sdk or .ss."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from pencilsat.encoder.cnf.variables import Value
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.formats.base import Draft, Format, Paint, join_rows
from pencilsat.encoder.model.alphabets import FROM_ONE
from pencilsat.encoder.model.layout import Layout
from pencilsat.encoder.model.options import BoxShape
from pencilsat.encoder.text import fields
from pencilsat.encoder.text.lines import Line

_FIELD = re.compile(r'[^\s,;"|:#]+')
_LONG_FIELD = re.compile(r'(?<![^\s,;"|:#])[^\s,;"|:#/]{40,}(?![^\s,;"|:#])')
_COLUMN_NAMES = {"puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "board", "problem", "givens"}
_PENCILMARK_LENGTH = 729
_LENGTHS = {81, 144, 256, 625, 1296, _PENCILMARK_LENGTH}
# These are also the widths of packed rows.
_SMALL_SIDES = {16: 4, 36: 6, 64: 8}


class Packed(Format):
    """Digits in square boards with boxes: on one line, row by row, or with rulings between the boxes."""

    names = ("line", "sdk", "ss")

    def __init__(self, box: BoxShape) -> None:
        self.box = box

    def write(self, name: str, layout: Layout, values: Sequence[Value], paint: Paint) -> str:
        """In the input's own characters if it was packed too, else 1-9 and then A-Z."""
        side, symbols = layout.grid.num_cols, layout.symbols
        if side > len(FROM_ONE):
            raise InputError(f"the {name} format cannot hold values above {len(FROM_ONE)}; try --to grid")
        if layout.format not in self.names or any(len(symbol) > 1 for symbol in symbols.values()):
            symbols = dict(enumerate(FROM_ONE, 1))
        characters = paint.cells(layout.grid, [symbols.get(value, ".") for value in values])
        if name != "ss":
            return "\n".join(join_rows(characters, side if name == "sdk" else side * side, ""))
        box_cols, box_rows = layout.settings[self.box.name]
        rows = join_rows(join_rows(characters, box_cols, ""), side // box_cols, "|")
        ruling = "+".join(["-" * box_cols] * (side // box_cols))
        return f"\n{ruling}\n".join(join_rows(rows, box_rows, "\n"))


def has_long_field(text: str) -> bool:
    return bool(_LONG_FIELD.search(text))


def is_board(text: str) -> bool:
    match = _LONG_FIELD.search(text)
    if not match or (fields.is_ruling(match[0]) and not set(match[0]) & set(".*")):
        return False
    others = _FIELD.findall(text[: match.start()] + text[match.end() :])
    return len(match[0]) in _LENGTHS or (
        not {"-", "."} & set(others) and (bool(others) or len(match[0]) > 1296)
    )


def small_boards(lines: Iterator[Line]) -> int:
    """How many of the next lines are whole 4x4, 6x6 or 8x8 boards, and not rows of a larger one."""
    first = next(lines).text.strip()
    side = _SMALL_SIDES.get(len(first))
    if side is None:
        return 0
    alike = takewhile(lambda text: len(text) == len(first), (line.text.strip() for line in lines))
    block = [first, *islice(alike, len(first) - 1)]
    used = set("".join(block)) - set(".0_*-")
    return len(block) if used <= set("12345678"[:side]) and (len(block) == 1 or used - {"1"}) else 0


def puzzle_column(text: str) -> int | None:
    """If this is the header of a data set, the column that holds the boards."""
    names = fields.sheet_cells(text.lower())
    return next((index for index, name in enumerate(names) if name in _COLUMN_NAMES), None)


def only_column(line: Line, column: int) -> Line:
    """The line with all but one column blanked out, so that places in it stay true."""
    cell = "".join(fields.sheet_cells(line.text)[column : column + 1])
    return line._replace(text=" " * max(0, line.text.find(cell)) + cell)


def read(line: Line) -> Draft:
    match = _LONG_FIELD.search(line.text) or _FIELD.search(line.text)
    cells, start = (match[0], match.start()) if match else ("", 0)
    side = math.isqrt(len(cells))
    if len(cells) == _PENCILMARK_LENGTH:
        raise InputError(
            "this is a pencilmark Sudoku (729 candidates), which is not supported", line.at(start)
        )
    if side < 4 or side * side != len(cells):
        raise InputError(f"this board has {len(cells)} cells, and a one-line Sudoku has 81", line.at(start))
    return Draft("line", side, side, cells, lambda cell: line.at(start + cell[0] + side * cell[1]))
