"""The `frame` format of the Kurotto handout: one character a cell, inside +---+ and |   |."""

import re
from collections.abc import Sequence
from string import ascii_lowercase, digits

from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.puzzles.kurotto import Kurotto
from pencilsat.encoder.readers.draft import Draft
from pencilsat.encoder.readers.lines import Line

CLUES = digits + ascii_lowercase
_TOKENS = {" ": "-", ".": "-", "#": "B"} | {
    symbol: str(number) for number, clue in enumerate(CLUES) for symbol in (clue, clue.upper())
}
_BORDER = re.compile(r"\s*\+(-+)\+\s*")


def is_top(text: str, below: str) -> bool:
    """A Sudoku in a frame has more bars in its rows."""
    return bool(_BORDER.fullmatch(text)) and below.count("|") <= 2


def read(lines: Sequence[Line]) -> Draft:
    top, *rows = lines
    width = top.text.count("-")
    if not rows or "|" in rows[-1].text:
        raise InputError("the frame has no bottom line after this", lines[-1].at())
    bottom = rows.pop()
    if bottom.text.strip() != top.text.strip():
        raise InputError(f"the frame's bottom must be like its top, {width} cells wide", bottom.at())
    # A tab can only be the spaces that an editor folded into it.
    rows = [row._replace(text=row.text.expandtabs()) for row in rows]
    tokens = [token for row in rows for token in _read_row(row, width)]
    return Draft(
        "frame",
        width,
        len(rows),
        tokens,
        lambda cell: (rows or lines)[cell // width].at(),
        kind=Kurotto,
    )


def _read_row(row: Line, width: int) -> list[str]:
    text = row.text.rstrip()
    start = len(text) - len(text.lstrip()) + 1
    if text[start - 1] != "|":
        raise InputError("a row of the frame must start with |", row.at())
    if len(text) == start or text[-1] != "|":
        raise InputError("a row of the frame must end with |", row.at(len(text)))
    cells = text[start:-1]
    if len(cells) != width:
        place = row.at(start + min(width, len(cells)))
        raise InputError(f"this row has {len(cells)} cells, and the frame is {width} wide", place)
    for index, symbol in enumerate(cells, start):
        if symbol not in _TOKENS:
            raise InputError(f"{quoted(symbol)} is not a space, # or a clue (0-9, a-z)", row.at(index))
    return [_TOKENS[symbol] for symbol in cells]
