"""Exact counts, visiting as few solutions as the rules allow.

A *cube* fixes some cells and leaves the others free, so one blocking clause covers all its solutions.
"""

import math

from pencilsat.encoder.board import Board
from pencilsat.encoder.constraints.bitboard import bits_of, variables_in
from pencilsat.encoder.errors import Timeout
from pencilsat.encoder.formula import Formula
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.search.effort import Effort
from pencilsat.search.engine import Engine
from pencilsat.search.enumeration import remaining_solutions
from pencilsat.search.tables import Cube, count_agreeing

# With more cubes than this, the board is counted part by part.
WHOLE_BOARD_CUBES = 100
# A limit up to this is sooner reached one solution at a time.
NEAR_LIMIT = 50_000


def count(puzzle: Puzzle, effort: Effort, limit: int | None = None) -> int:
    """The number of solutions, or `limit` if there are at least that many."""
    ceiling = math.inf if limit is None else limit
    try:
        with Engine(puzzle, effort) as engine:
            _count(engine, ceiling)
    except Timeout as timeout:
        timeout.lower_bound = effort.counted
        raise
    return effort.counted if limit is None else min(effort.counted, limit)


def _count(engine: Engine, ceiling: float) -> None:
    formula, effort = engine.formula, engine.effort
    if _is_local(formula):
        tables: list[set[Cube]] = []
        for _ in range(WHOLE_BOARD_CUBES):
            if effort.counted >= ceiling or (board := engine.find()) is None:
                return
            fixed = black = 0
            for cells, blacks in _note_cubes(formula, board, tables):
                fixed, black = fixed | cells, black | blacks
            effort.counted += 1 << formula.cells.count - fixed.bit_count()
            engine.add(_blocking_clause((fixed, black)))
        if ceiling > effort.counted + NEAR_LIMIT:
            _complete_tables(engine, tables)
            effort.counted = count_agreeing(tables, formula.cells.count, effort)
            return
    alike = math.prod(rule.break_symmetry(formula) for rule in formula.constraints)
    remaining = remaining_solutions(engine)
    while effort.counted < ceiling and next(remaining, None):
        effort.counted += alike


def _is_local(formula: Formula) -> bool:
    return all(rule.witnesses(formula, 0) is not None for rule in formula.constraints)


def _note_cubes(formula: Formula, board: Board, tables: list[set[Cube]]) -> list[Cube]:
    """The solution's cube for each part of the rules, which is added to that part's table."""
    black = bits_of(cell for cell, value in enumerate(board.cells) if value)
    witnesses = [cells for rule in formula.constraints for cells in rule.witnesses(formula, black) or ()]
    tables += [set() for _ in witnesses[len(tables) :]]
    cubes = [(cells, black & cells) for cells in witnesses]
    for table, cube in zip(tables, cubes):
        table.add(cube)
    return cubes


def _complete_tables(engine: Engine, tables: list[set[Cube]]) -> None:
    """Block each part's known cubes until no solution has another."""
    for part, table in enumerate(tables):
        engine.new_scope()
        for cube in sorted(table):
            engine.add(_blocking_clause(cube))
        while board := engine.find():
            engine.add(_blocking_clause(_note_cubes(engine.formula, board, tables)[part]))


def _blocking_clause(cube: Cube) -> list[int]:
    fixed, black = cube
    return [*(-variable for variable in variables_in(black)), *variables_in(fixed ^ black)]
