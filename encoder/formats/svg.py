"""How a board shows itself as SVG."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from pencilsat.encoder.cnf.variables import Value
from pencilsat.encoder.model.answers import BLACK, Lines, Shading
from pencilsat.encoder.model.canvas import Canvas
from pencilsat.encoder.model.layout import Layout
from pencilsat.encoder.model.places import Place, in_order, is_pair

MARGIN = 10
MARK = "#e8590c"


class Drawing(NamedTuple):
    width: int
    height: int
    shapes: str
    # Where the top left corner of the first cell lies.
    x: float
    y: float


def draw(
    layout: Layout,
    values: Sequence[Value],
    decorate: Callable[[Canvas], None],
    marked: Collection[Place] = (),
) -> Drawing:
    """The board, with a frame around each marked place."""
    grid, answer = layout.grid, layout.answer
    canvas = Canvas(grid.num_cols, grid.num_rows)
    entries = {
        place: value
        for place, value in zip(layout.places, values)
        if value is not None and place not in layout.implied
    }
    given = set(layout.given_places()) if answer.gives_clues else set()
    for is_given in (True, False):
        some = {place: value for place, value in entries.items() if (place in given) == is_given}
        answer.draw(canvas, some, layout.symbols, is_given)
    answer.draw_paper(canvas, grid)
    decorate(canvas)
    shaded = isinstance(answer, Shading) and not answer.figure
    dark = {cell for cell, value in entries.items() if shaded and value == BLACK}
    for layer in layout.layers:
        layer.draw(canvas, layout.clues[layer.name], dark)
    for place, value in entries.items() if None in values else ():
        if value == answer.plain:
            answer.draw_known_plain(canvas, place, any(place in clues for clues in layout.clues.values()))
    for place in in_order(marked):
        frame(canvas, layout, place, MARK)
    width, height = math.ceil(canvas.right - canvas.left), math.ceil(canvas.bottom - canvas.top)
    return Drawing(width, height, "\n".join(canvas.shapes), -canvas.left, -canvas.top)


def frame(canvas: Canvas, layout: Layout, place: Place, colour: str) -> None:
    centre, half = place, (0.44, 0.44)
    if is_pair(place):
        answer = layout.answer
        (x, y), (next_x, next_y) = answer.ends(place) if isinstance(answer, Lines) else place
        long = 0.5 if isinstance(answer, Lines) else 0.2
        centre, half = ((x + next_x) / 2, (y + next_y) / 2), (long, 0.2) if y == next_y else (0.2, long)
    corners = [(across * half[0], down * half[1]) for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    canvas.polygon(centre, corners, colour, colour, opacity=0.15)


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
        x, y = index % across * step_x + MARGIN + drawing.x, index // across * step_y + MARGIN + drawing.y
        lines.append(f'<g transform="translate({x:g} {y:g})">\n{drawing.shapes}\n</g>')
    return "\n".join([*lines, "</svg>"])
