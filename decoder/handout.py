"""The reports of the Kurotto handout (RPI CSCI-1200, homework 6), to the letter."""

from collections.abc import Iterable, Iterator

from pencilsat.decoder.report import as_played, islands_of, report_on
from pencilsat.decoder.writing import write
from pencilsat.encoder.board import Board
from pencilsat.encoder.model.places import Cell, in_order, spell, spell_all
from pencilsat.encoder.puzzle import Puzzle


def island_lines(islands: list[list[Cell]]) -> list[str]:
    return [
        f"ISLAND COUNT = {len(islands)}",
        *(f"ISLAND: {spell_all(cells)}" for cells in islands),
    ]


def handout_report(
    puzzle: Puzzle, solutions: Iterable[Board] | None, islands: bool, check: bool, count: bool
) -> Iterator[str]:
    """Report on each solution or, with None for them, on the board as given."""
    write(puzzle.board, "frame")  # refuses, before any search, a board that no frame can hold
    found = 0
    for board in [as_played(puzzle)] if solutions is None else solutions:
        found += solutions is not None or report_on(board).solved
        yield write(board, "frame")
        if islands:
            yield from island_lines(islands_of(board))
        if check:
            yield from _check_lines(board)
    if not found and solutions is not None:
        yield "No solutions"
    if count:
        yield f"Found {found} solution(s)"


def _check_lines(board: Board) -> Iterator[str]:
    from pencilsat.encoder.rules.islands import IslandTotals  # other kinds do not need it

    numbers = board.clues
    for cell, area in IslandTotals.areas(board, in_order(numbers)).items():
        where, number = spell(cell), numbers[cell]
        yield (
            f"Location {where} = {number}"
            if area == number
            else f"Location {where} should be {number} is {area}"
        )
    yield "Puzzle is solved" if report_on(board) else "Puzzle is NOT SOLVED"
