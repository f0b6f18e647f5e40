"""The reports of the Kurotto handout (RPI CSCI-1200, homework 6), to the letter."""

from collections.abc import Iterable, Iterator

from pencilsat.decoder.report import islands_of, report_on
from pencilsat.decoder.writers.text import frame_text
from pencilsat.encoder.board import Board
from pencilsat.encoder.geometry import Position, spell, spell_all
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.encoder.puzzles.kurotto import Kurotto


def island_lines(islands: list[list[Position]]) -> list[str]:
    return [
        f"ISLAND COUNT = {len(islands)}",
        *(f"ISLAND: {spell_all(cells)}" for cells in islands),
    ]


def handout_report(
    puzzle: Puzzle, solutions: Iterable[Board] | None, islands: bool, check: bool, count: bool
) -> Iterator[str]:
    """Report on each solution or, with None for them, on the board as given."""
    frame_text(puzzle.board)  # refuses, before any search, a board that no frame can hold
    found = 0
    for board in [puzzle.board_as_played()] if solutions is None else solutions:
        found += solutions is not None or report_on(board).solved
        yield frame_text(board)
        if islands:
            yield from island_lines(islands_of(board))
        if check:
            yield from _check_lines(board)
    if not found and solutions is not None:
        yield "No solutions"
    if count:
        yield f"Found {found} solution(s)"


def _check_lines(board: Board) -> Iterator[str]:
    puzzle = board.puzzle
    assert isinstance(puzzle, Kurotto)
    for cell, area in puzzle.areas(board, sorted(puzzle.numbers)).items():
        where, number = spell(puzzle.geometry.position(cell)), puzzle.clues[cell]
        yield (
            f"Location {where} = {number}"
            if area == number
            else f"Location {where} should be {number} is {area}"
        )
    yield "Puzzle is solved" if report_on(board) else "Puzzle is NOT SOLVED"
