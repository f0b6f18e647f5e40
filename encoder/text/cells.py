"""Rows of text to a token for each cell: spaced, packed, or from a spreadsheet."""

import csv
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pencilsat.encoder.errors import InputError, Spot
from pencilsat.encoder.text import fields
from pencilsat.encoder.text.lines import Line


class Row(NamedTuple):
    line: Line
    tokens: Sequence[str]
    # Where each token starts in the line. Only an error needs to know.
    starts: Callable[[str], Sequence[int]]

    def spot(self, col: int) -> Spot:
        starts = self.starts(self.line.text)
        return self.line.at(starts[col] if col < len(starts) else len(self.line.text.rstrip()))


def read_rows(lines: Sequence[Line], width: int | None) -> tuple[list[Row], bool]:
    """The rows, and whether they are packed, one character a cell. `width` is the declared one."""
    text = "\n".join([line.text for line in lines])
    if "|" in text and (between_bars := _spaces_as_blanks(lines)):
        return between_bars, True
    if "|" in text and (between_bars := _table_rows(lines)):
        return between_bars, False
    if "--" in text:
        lines = _without_rulings(lines)
    for separator in ";,\t":
        if separator in text and _has_empty_cells(lines, separator, width):
            return [spreadsheet_row(line, separator) for line in lines], False
    words_of = fields.fields if any(c in text for c in ',;|"') else str.split  # the same, but quicker
    rows = [Row(line, words, fields.field_starts) for line in lines if (words := words_of(line.text))]
    if _are_packed(rows, width):
        return [Row(row.line, "".join(row.tokens), _character_starts) for row in rows], True
    return rows, False


def _without_rulings(lines: Sequence[Line]) -> list[Line]:
    """A line of dashes is a row of blanks only where other rows use dashes too."""
    rows = [line for line in lines if not fields.is_ruling(line.text)]
    return rows if rows and not any("-" in row.text for row in rows) else list(lines)


def _has_empty_cells(lines: Sequence[Line], separator: str, width: int | None) -> bool:
    """Whether the gaps between separators are cells. If not, they are padding or indentation."""
    table = [spreadsheet_row(line, separator).tokens for line in lines]
    used = {cell for row in table for cell in row}
    if any(len(fields.fields(cell)) > 1 and not fields.is_prose(cell) for cell in used):
        return False  # something else separates the cells
    filled = [[cell for cell in row if cell] for row in table if any(row)]
    lengths = set(map(len, filled))
    if len(lengths) == 1 and (width in lengths or fields.is_packed(filled[0])):
        return False
    if used & {"-", "."}:  # blanks are written out, so gaps count only in a regular table
        return len(lengths) > 1 and len(set(map(len, table))) == 1
    if len(lengths) == 1 and width is None and min(len(filled), *lengths) > 1:
        return any("" in row[:-1] for row in table)  # a separator at the end of full rows is no cell
    return True


def spreadsheet_row(line: Line, separator: str) -> Row:
    def starts(text: str) -> list[int]:
        return [0, *(index + 1 for index, character in enumerate(text) if character == separator)]

    try:
        cells = next(csv.reader([line.text], delimiter=separator), [""])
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
    lines = [line for line in lines if not fields.is_ruling(line.text) or "." in line.text]
    insides = [line.text.strip() for line in lines]
    if len(lines) > 3 and all(
        text[:1] == text[-1:] == "|" and len(text) - text.count("|") == len(lines) for text in insides
    ):
        return [
            Row(line, text.replace("|", "").replace(" ", "."), _starts_between_bars)
            for line, text in zip(lines, insides)
        ]
    return None


def _table_rows(lines: Sequence[Line]) -> list[Row] | None:
    """Rows such as `| 7 |   | 4 |`. A Markdown table's empty heading is no row."""
    if len(lines) > 1 and not fields.fields(lines[0].text) and fields.is_ruling(lines[1].text):
        lines = lines[1:]
    lines = [line for line in lines if not fields.is_ruling(line.text)]
    cells = [[cell.strip() for cell in line.text.strip()[1:].removesuffix("|").split("|")] for line in lines]
    if not all(fields.is_table_row(line.text) for line in lines) or any(map(fields.is_packed, cells)):
        return None
    return [Row(line, tokens, _starts_after_bars) for line, tokens in zip(lines, cells)]


def _starts_after_bars(text: str) -> list[int]:
    return [index + 1 for index, character in enumerate(text) if character == "|"]


def _character_starts(text: str) -> list[int]:
    return [index for index, character in enumerate(text) if fields.fields(character)]


def _starts_between_bars(text: str) -> list[int]:
    return [index for index in range(text.index("|"), text.rindex("|")) if text[index] != "|"]
