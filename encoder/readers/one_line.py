"""Sudoku on one line: lists, .sdm files, and CSV data sets."""

import math
import re
from collections.abc import Iterator
from itertools import islice, takewhile

from pencilsat.encoder.errors import InputError
from pencilsat.encoder.puzzles.sudoku import Sudoku
from pencilsat.encoder.readers import fields
from pencilsat.encoder.readers.draft import Draft
from pencilsat.encoder.readers.lines import Line

_FIELD = re.compile(r'[^\s,;"|:#]+')
_LONG_FIELD = re.compile(r'(?<![^\s,;"|:#])[^\s,;"|:#/]{40,}(?![^\s,;"|:#])')
_SEPARATOR = re.compile(r"[,;\t]")
_COLUMN_NAMES = {"puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "board", "problem", "givens"}
_PENCILMARK_LENGTH = 729
_LENGTHS = {81, 144, 256, 625, 1296, _PENCILMARK_LENGTH}
# These are also the widths of packed rows.
_SMALL_SIDES = {16: 4, 36: 6, 64: 8}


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
    cells = _SEPARATOR.split(line.text)
    start = sum(len(cell) + 1 for cell in cells[:column])
    return line._replace(text=" " * start + "".join(cells[column : column + 1]))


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
    return Draft("line", side, side, cells, lambda cell: line.at(start + cell), likely_kinds=[Sudoku])
