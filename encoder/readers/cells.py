"""Rows of text to a token for each cell: spaced, packed, or from a spreadsheet."""

import csv
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pencilsat.encoder.errors import InputError, Place
from pencilsat.encoder.readers import fields
from pencilsat.encoder.readers.lines import Line


class Row(NamedTuple):
    line: Line
    tokens: Sequence[str]
    # Where each token starts in the line. Only an error needs to know.
    starts: Callable[[str], Sequence[int]]

    def place(self, col: int) -> Place:
        starts = self.starts(self.line.text)
        return self.line.at(starts[col] if col < len(starts) else len(self.line.text.rstrip()))


def read_rows(lines: Sequence[Line], width: int | None) -> tuple[list[Row], bool]:
    """The rows, and whether they are packed, one character a cell. `width` is the declared one."""
    text = "\n".join([line.text for line in lines])
    if "--" in text:
        lines = _without_rulings(lines, text)
    words = [(fields.fields if any(c in text for c in ',;|"') else str.split)(line.text) for line in lines]
    for separator in ";,\t":
        if separator in text and _has_empty_cells(lines, words, separator, width):
            return [_spreadsheet_row(line, separator) for line in lines], False
    rows = [Row(line, tokens, fields.field_starts) for line, tokens in zip(lines, words) if tokens]
    if "|" in text and (inside := _spaces_as_blanks(lines)):
        return inside, True
    if _are_packed(rows, width):
        return [Row(row.line, "".join(row.tokens), _character_starts) for row in rows], True
    return rows, False


def _without_rulings(lines: Sequence[Line], text: str) -> list[Line]:
    """A line of dashes is a row of blanks only where other rows use dashes too."""
    rows = [line for line in lines if not fields.is_ruling(line.text)]
    return rows if rows and not any("-" in row.text for row in rows) else list(lines)


def _has_empty_cells(
    lines: Sequence[Line], words: list[list[str]], separator: str, width: int | None
) -> bool:
    """Whether the gaps between separators are cells. If not, they are padding or indentation."""
    if any(len(fields.fields(cell)) > 1 for line in lines for cell in line.text.split(separator)):
        return False
    filled = [(line, row) for line, row in zip(lines, words) if row]
    lengths = {len(row) for _, row in filled}
    if len(lengths) == 1 and width is not None:
        return lengths != {width} and not fields.is_packed(filled[0][1])
    if len(lengths) != 1:
        # Ragged: empty cells, unless it is a board with written blanks and a slip in it.
        written_blanks = any("-" in row or "." in row for row in words)
        return not written_blanks or len({line.text.count(separator) for line in lines}) == 1
    if any("-" in row or "." in row for row in words) or fields.is_packed(filled[0][1]):
        return len({line.text.strip().count(separator) for line, _ in filled}) == 1 and any(
            separator * 2 in line.text.strip(f" {separator}") for line, _ in filled if separator != "\t"
        )
    # As many words in each row: a full block, unless their columns differ or leave gaps.
    columns = {tuple(bool(cell.strip(' "')) for cell in line.text.split(separator)) for line, _ in filled}
    used = [index for index, is_used in enumerate(next(iter(columns))) if is_used]
    return len(columns) > 1 or used[-1] - used[0] >= len(used) or len(filled) < 2 or len(used) < 2


def _spreadsheet_row(line: Line, separator: str) -> Row:
    def starts(text: str) -> list[int]:
        return [0, *(index + 1 for index, character in enumerate(text) if character == separator)]

    try:
        cells = next(csv.reader([line.text], delimiter=separator))
    except csv.Error as error:
        raise InputError(f"this row is not readable as CSV: {error}", line.at()) from None
    return Row(line, [cell.strip(' "\t') for cell in cells], starts)


def _are_packed(rows: Sequence[Row], width: int | None) -> bool:
    if not rows or len(rows[0].tokens) == width:
        return False
    in_groups = all(len(token) > 1 for row in rows for token in row.tokens)
    if in_groups and len(rows[0].tokens) < len(rows) == sum(map(len, rows[0].tokens)):
        return True
    return 2 * sum(fields.is_packed(list(row.tokens)) for row in rows) >= len(rows) or (
        width is not None and all(len(row.tokens) == 1 for row in rows)
    )


def _spaces_as_blanks(lines: Sequence[Line]) -> list[Row] | None:
    """Rows such as `|  7|  4|`, if they make a square."""
    insides = [line.text.strip() for line in lines]
    if all(text[:1] == text[-1:] == "|" and len(text) - text.count("|") == len(lines) for text in insides):
        return [
            Row(line, text.replace("|", "").replace(" ", "."), _starts_between_bars)
            for line, text in zip(lines, insides)
        ]
    return None


def _character_starts(text: str) -> list[int]:
    return [index for index, character in enumerate(text) if fields.fields(character)]


def _starts_between_bars(text: str) -> list[int]:
    return [index for index in range(text.index("|"), text.rindex("|")) if text[index] != "|"]
