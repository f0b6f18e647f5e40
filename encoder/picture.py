"""How a board shows itself as SVG."""

import math
from collections.abc import Collection, Iterator, Sequence
from html import escape
from typing import NamedTuple

from pencilsat.encoder.board import BLACK, WHITE, Board
from pencilsat.encoder.errors import printable

CELL = 36
MARGIN = 10
INK, SHADE, PENCIL, MARK = "#111111", "#3a3f47", "#1f5fbf", "#e8590c"


class Drawing(NamedTuple):
    width: int
    height: int
    shapes: str


def draw(board: Board, marked: Collection[int] = ()) -> Drawing:
    """The board, with a frame around each marked cell."""
    geometry = board.puzzle.geometry
    shapes: list[str] = []
    unfinished = None in board.cells
    for cell in range(geometry.area):
        col, row = geometry.position(cell)
        shapes.extend(_cell_shapes(board, cell, col * CELL, row * CELL, unfinished))
    shapes.extend(_rulings(board))
    for col, row in map(geometry.position, sorted(marked)):
        style = f'fill="{MARK}" fill-opacity="0.15" stroke="{MARK}" stroke-width="3"'
        shapes.append(_square(col * CELL + 2, row * CELL + 2, CELL - 4, style))
    return Drawing(board.num_cols * CELL, board.num_rows * CELL, "\n".join(shapes))


def sheet(drawings: Sequence[Drawing]) -> str:
    """One SVG document with the drawings side by side, in rows if they are many."""
    across = max(min(len(drawings), 2), math.isqrt(len(drawings)))
    step_x = max(drawing.width for drawing in drawings) + 2 * MARGIN
    step_y = max(drawing.height for drawing in drawings) + 2 * MARGIN
    width, height = across * step_x, math.ceil(len(drawings) / across) * step_y
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
    ]
    for index, drawing in enumerate(drawings):
        x, y = index % across * step_x + MARGIN, index // across * step_y + MARGIN
        lines.append(f'<g transform="translate({x} {y})">\n{drawing.shapes}\n</g>')
    return "\n".join([*lines, "</svg>"])


def _cell_shapes(board: Board, cell: int, x: int, y: int, unfinished: bool) -> Iterator[str]:
    puzzle, value = board.puzzle, board.cells[cell]
    if puzzle.look == "symbols":
        if value is not None:
            colour = PENCIL if puzzle.givens[cell] is None else INK
            yield _text(x, y, puzzle.style.symbols.get(value, str(value)), colour)
    elif puzzle.look == "discs":
        if value is not None:
            colour = PENCIL if puzzle.givens[cell] is None else INK
            yield _disc(x, y, 13, colour if value == BLACK else "white", colour)
    else:
        if value == BLACK:
            yield _square(x, y, CELL, f'fill="{SHADE}"')
        if cell in puzzle.clues:
            number = puzzle.clues[cell]
            if puzzle.look == "circled":
                yield _disc(x, y, 15, "white", INK)
            if number is not None or puzzle.look != "circled":
                yield _text(x, y, "?" if number is None else str(number), "#c4c9d1" if value else INK)
        # A dot tells a cell known to be white from an undecided one.
        if value == WHITE and unfinished and puzzle.clue_value(cell) is None:
            corner = 12 if cell in puzzle.clues else 0
            yield _disc(x + corner, y + corner, 2, PENCIL, PENCIL)


def _rulings(board: Board) -> Iterator[str]:
    width, height = board.num_cols * CELL, board.num_rows * CELL
    box_cols, box_rows = board.puzzle.box
    for stroke, step_x, step_y in (
        ('stroke="#8a8f98" stroke-width="1"', CELL, CELL),
        (f'stroke="{INK}" stroke-width="2.5" stroke-linecap="square"', box_cols * CELL, box_rows * CELL),
    ):
        down = [f"M{x} 0V{height}" for x in range(0, width + 1, step_x)]
        across = [f"M0 {y}H{width}" for y in range(0, height + 1, step_y)]
        yield f'<path d="{"".join(down + across)}" fill="none" {stroke}/>'


def _square(x: int, y: int, side: int, style: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{side}" height="{side}" {style}/>'


def _disc(x: int, y: int, radius: int, fill: str, stroke: str) -> str:
    centre = f'cx="{x + CELL // 2}" cy="{y + CELL // 2}"'
    return f'<circle {centre} r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>'


def _text(x: int, y: int, text: str, colour: str) -> str:
    size = max(5, min(20, 80 // (len(text) * 2 + 1) + 1))
    # Placed by its baseline, since not every renderer centres text vertically.
    where = f'x="{x + CELL // 2}" y="{y + CELL // 2 + size * 0.35:.1f}"'
    return f'<text {where} font-size="{size}" fill="{colour}">{escape(printable(text))}</text>'
