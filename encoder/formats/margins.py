"""A board with clues in its margins. The frame is for the eye, and may be left out.

    2 1 0
  +-------+
1 | # . . |
2 | # # . |
  +-------+
"""

import re
from collections.abc import Sequence
from typing import Any

from pencilsat.encoder.errors import InputError, Spot, quoted
from pencilsat.encoder.formats.base import Draft, Paint, Sheet
from pencilsat.encoder.limits import check_size
from pencilsat.encoder.model.alphabets import BLANKS
from pencilsat.encoder.model.answers import NOTHING
from pencilsat.encoder.model.grid import grid_of
from pencilsat.encoder.model.layout import Layout
from pencilsat.encoder.model.margins import MarginLayer, MarginRuns
from pencilsat.encoder.model.places import Place
from pencilsat.encoder.text import fields
from pencilsat.encoder.text.cells import spreadsheet_row
from pencilsat.encoder.text.lines import Line

Word = tuple[str, Spot]
_WORD = re.compile(r'\||[^\s,;|"]+')


def write(layout: Layout, layer: MarginLayer[Any], tokens: Sequence[str], paint: Paint) -> list[str]:
    grid, clues, sheet = layout.grid, layout.clues[layer.name], Sheet(paint)
    none = "?" if isinstance(layer, MarginRuns) else "-"
    texts = {place: layer.write(clues[place]) if place in clues else none for place in layer.places(grid)}
    stacks = {place: text.split() for place, text in texts.items() if 0 <= place[0] < grid.num_cols}
    width = max(map(len, [*tokens, *(word for words in stacks.values() for word in words)]))
    pitch = width + 1 + bool(paint.marked)
    left = max(len(texts[-1, row]) for row in range(grid.num_rows)) + 1
    top, right = max(map(len, stacks.values())), left + 2 + pitch * (grid.num_cols - 1) + width + 1

    def put(row: int, col: int, text: str, place: Place = None) -> None:
        sheet.put(row, left + 2 + col * pitch + width - len(text), text, place)

    for (col, row), words in stacks.items():
        for depth, word in enumerate(reversed(words)):
            put(top - 1 - depth if row < 0 else top + row + 2, col, word, (col, row))
        for depth in range(top - len(words)):
            put(depth, col, ".")
    for row, cells in enumerate(grid.rows):
        line = top + 1 + row
        for column in (left, right):
            sheet.put(line, column, "|")
        sheet.put(line, left - 1 - len(texts[-1, row]), texts[-1, row], (-1, row))
        for cell in cells:
            put(line, cell[0], tokens[grid.index[cell]], cell)
        if layer.all_round:
            sheet.put(line, right + 2, texts[grid.num_cols, row], (grid.num_cols, row))
    for line in (top, top + grid.num_rows + 1):
        sheet.put(line, left, "+" + "-" * (right - left - 1) + "+")
    return sheet.lines()


def read(layer: MarginLayer[Any], lines: Sequence[Line], size: tuple[int, int] | None) -> Draft:
    framed = [line for line in lines if "|" in line.text]
    lines = [
        line for line in lines if not ("+" in line.text and fields.is_ruling(line.text.replace(",", "")))
    ]
    table = [_words(line, bool(framed)) for line in lines]
    if framed:
        inside = [index for index, words in enumerate(table) if any(text == "|" for text, _ in words)]
        above, below = table[: inside[0]], table[inside[-1] + 1 :]
        body = [_between_bars(words) for words in table[inside[0] : inside[-1] + 1]]
    else:
        above, body, below = _unframed(layer, table, size)
    num_cols, num_rows = len(body[0][1]), len(body)
    check_size(num_cols, num_rows)
    found: dict[Place, list[Word]] = {}
    for row, (left, cells, right) in enumerate(body):
        if len(cells) != num_cols:
            spot = [*left, *cells, *right][-1][1] if left or cells or right else None
            raise InputError(f"this row has {len(cells)} cells, and the first has {num_cols}", spot)
        found[-1, row], found[num_cols, row] = left, right
    for row, margin in ((-1, above), (num_rows, below)):
        for words in margin:
            for col, word in _by_column(words, body[0], layer.all_round):
                found.setdefault((col, row), []).append(word)
    cells = [word for _, cells, _ in body for word in cells]
    clues = _clues(layer, found, set(layer.places(grid_of(num_cols, num_rows))))
    spots = {place: words[0][1] for place, words in found.items() if words}
    spots |= {cell: spot for cell, (_, spot) in zip(grid_of(num_cols, num_rows).cells, cells)}
    return Draft(
        "grid", num_cols, num_rows, [text for text, _ in cells], spots.get, clues={layer.name: clues}
    )


def _words(line: Line, framed: bool) -> list[Word]:
    """In a spreadsheet, an empty field is a word too."""
    separator = next((separator for separator in ";,\t" if separator in line.text.strip(" \t")), "")
    if separator and not framed:
        row = spreadsheet_row(line, separator)
        if not any(" " in token for token in row.tokens):
            return [(token, row.spot(index)) for index, token in enumerate(row.tokens)]
    return [(match[0], line.at(match.start())) for match in _WORD.finditer(line.text)]


def _between_bars(words: list[Word]) -> tuple[list[Word], list[Word], list[Word]]:
    bars = [index for index, (text, _) in enumerate(words) if text == "|"]
    if not 0 < len(bars) < 3:
        raise InputError(
            "a row of the board has one | on its left, and may have one on its right", words[0][1]
        )
    end = bars[1] if len(bars) == 2 else len(words)
    cells = words[bars[0] + 1 : end]
    if len(cells) == 1 and fields.is_packed([cells[0][0]]):
        ((packed, spot),) = cells
        cells = [(text, spot._replace(column=spot.column + index)) for index, text in enumerate(packed)]
    return words[: bars[0]], cells, words[end + 1 :]


def _unframed(
    layer: MarginLayer[Any], table: list[list[Word]], size: tuple[int, int] | None
) -> tuple[list[list[Word]], list[tuple[list[Word], list[Word], list[Word]]], list[list[Word]]]:
    far, deep = int(layer.all_round), isinstance(layer, MarginRuns)
    if size is None and deep:
        raise InputError(
            "put a size line (ROWS COLS) above this board, or a | between its clues and its cells"
        )
    num_cols, num_rows = size or (max(map(len, table)) - 1 - far, len(table) - 1 - far)
    top = len(table) - num_rows - far
    if min(num_cols, num_rows, top) < 1 or (top > 1 and not deep):
        wanted = f"{max(num_rows, 1)} row(s) of cells, with clues above{' and below' * far}"
        raise InputError(f"this board has {len(table)} lines, and needs {wanted}", table[0][0][1])
    body = []
    for words in table[top : top + num_rows]:
        start = len(words) - num_cols - far
        if start < 1 or (start > 1 and not deep):
            wanted = f"{num_cols} cells, with a clue or - on the left{' and right' * far}"
            raise InputError(f"this row has {len(words)} words, and needs {wanted}", words[0][1])
        body.append((words[:start], words[start : start + num_cols], words[start + num_cols :]))
    return table[:top], body, table[top + num_rows :]


def _by_column(
    words: list[Word], first_row: tuple[list[Word], list[Word], list[Word]], all_round: bool
) -> list[tuple[int, Word]]:
    """A line of the top or bottom margin has a word for each column, or its words stand over theirs."""
    left, cells, _ = first_row
    spare = len(words) - len(cells)
    if spare >= 0:
        start = min(spare, max(len(left), spare - all_round))
        if all(text in BLANKS for text, _ in words[:start] + words[start + len(cells) :]):
            return list(enumerate(words[start : start + len(cells)]))
    else:
        ends = {spot.column + len(text): col for col, (text, spot) in enumerate(cells)}
        if all(spot.column + len(text) in ends for text, spot in words):
            return [(ends[spot.column + len(text)], (text, spot)) for text, spot in words]
    cause = f"this margin has {len(words)} clues for {len(cells)} columns; write - where there is none"
    raise InputError(cause, words[0][1])


def _clues(layer: MarginLayer[Any], found: dict[Place, list[Word]], places: set[Place]) -> dict[Place, Any]:
    clues = {}
    for place in sorted(places.union(found)):
        words = [word for word in found.get(place, ()) if word[0] not in BLANKS]
        text = " ".join(text for text, _ in words)
        if words and place not in places:
            raise InputError("this kind has clues only above and to the left", words[0][1])
        if place in places and text != "?":
            clue = layer.read(text)
            if clue is not NOTHING:
                clues[place] = clue
            elif words:
                raise InputError(f"{quoted(text)} is not a clue for a row or column", words[0][1])
    return clues
