"""Choosing a format, and converting to one without loss."""

from collections.abc import Callable
from contextlib import suppress

from pencilsat.decoder.report import report_on
from pencilsat.decoder.writers import links, text
from pencilsat.encoder.board import Board
from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.geometry import spell
from pencilsat.encoder.notation import Paint, grid_text, unpainted
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.encoder.readers.interpret import Reading, Wanted, only_entry

_WRITERS: dict[str, Callable[[Board, Paint], str]] = {
    "frame": text.frame_text,
    "course": text.course_text,
    "grid": grid_text,
    "line": text.line_text,
    "sdk": text.sdk_text,
    "ss": text.ss_text,
    "puzzlink": links.puzzlink_text,
    "tatham": links.tatham_text,
    "svg": lambda board, paint: board._repr_svg_(),
}
FORMATS = tuple(_WRITERS)
# A link is no way to show somebody an answer.
_ANSWER_WRITERS = {"old course": text.old_course_text} | {
    name: _WRITERS[name] for name in ("frame", "course", "line", "sdk", "ss")
}


def write(board: Board, format: str | None = None, paint: Paint = unpainted) -> str:
    """By default in the input's own format, or as a grid where that cannot hold the board."""
    if format is None:
        try:
            return _ANSWER_WRITERS.get(board.puzzle.style.format, grid_text)(board, paint)
        except InputError:
            return grid_text(board, paint)
    if format not in _WRITERS:
        raise InputError(f"unknown format {quoted(format)}; choose from {', '.join(FORMATS)}")
    return _WRITERS[format](board, paint)


def convert(board: Board, format: str) -> str:
    """The board's text, once it is seen to read back as the same puzzle."""
    written = write(board, format)
    if format not in ("grid", "svg") and (loss := _loss(board, _read_back(written, board.puzzle))):
        raise InputError(f"the {format} format would lose {loss}; try --to grid")
    return written


def _read_back(written: str, original: Puzzle) -> Puzzle:
    with_kind = Wanted(type(original))
    reading = Reading(only_entry(written, "the converted text", with_kind))
    with suppress(InputError):  # a text that needs --kind has lost nothing
        if not with_kind.any_values:
            return reading.puzzle(Wanted())
    return reading.puzzle(with_kind)


def _loss(board: Board, copy: Puzzle) -> str:
    puzzle = board.puzzle
    if not isinstance(puzzle, type(copy)):
        return f"the kind: it would be read as {copy.name}"
    for name, value in puzzle.rules.items():
        if copy.rules[name] != value:
            return f"the rule {name}={value} (--rule {name}={copy.rules[name]} gives it up)"
    # In an answer, a blank may stand for white.
    cells = (copy.board_as_played() if report_on(board) else copy.board).cells
    for cell, (before, after) in enumerate(zip(board.cells, cells, strict=True)):
        if before != after or puzzle.clues.get(cell, -1) != copy.clues.get(cell, -1):
            return f"the cell at {spell(puzzle.geometry.position(cell))}"
    return ""
