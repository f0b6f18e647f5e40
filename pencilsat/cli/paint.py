"""Boards for the eye: aligned and coloured on a terminal, with some places marked."""

import os
from collections.abc import Collection
from typing import Any

import click

from pencilsat.encoder.board import Board
from pencilsat.encoder.formats.base import Paint
from pencilsat.encoder.model.answers import BLACK, Shading, Tiles
from pencilsat.encoder.model.places import Place


def painter(
    board: Board, on_terminal: bool, marked: Collection[Place] = (), targets: Collection[Place] = ()
) -> Paint:
    """Marked places get brackets, which show without colour too. The `targets` of a step bring labels."""
    marked, targets = frozenset(marked), frozenset(targets)
    paint = Paint(on_terminal, marked, None, targets, on_terminal or bool(targets), bool(targets))
    if not on_terminal or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return paint
    answer, values = board.layout.answer, dict(board.items())
    clues = {
        place
        for layer in board.layout.layers
        if layer.where != "regions"
        for place in board.layout.clues[layer.name]
    }
    clues.update(board.layout.given_places())

    def look(place: Place) -> dict[str, Any]:
        value = values.get(place)
        if place in targets:
            return {"fg": "black", "bg": "green"}
        if place in marked:
            return {"fg": "black", "bg": "cyan" if targets else "yellow"}
        if isinstance(answer, Shading) and not answer.figure and value == BLACK:
            return {"reverse": True}
        if isinstance(answer, Tiles) and value is not None:
            return {}  # bold or coloured, some white tiles would look like a third sort
        if place in clues:
            return {"bold": True}
        return {"dim": True} if value in (None, answer.plain) else {"fg": "cyan"}

    return paint._replace(style=lambda place, text: click.style(text, **look(place)))
