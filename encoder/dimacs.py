"""A complete formula, and its DIMACS file. docs/dimacs.md describes the header."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pencilsat.encoder.board import Board
from pencilsat.encoder.cell_variables import Choices
from pencilsat.encoder.constraints.base import Clause
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.files import whole_file
from pencilsat.encoder.formula import Formula, Plan
from pencilsat.encoder.geometry import spell_all
from pencilsat.encoder.limits import Deadline
from pencilsat.encoder.puzzles.base import Puzzle

if TYPE_CHECKING:
    from pysat.formula import CNF

FORMAT_VERSION = 1
# Every comment starts so, since some solvers act on a comment's first word.
PREFIX = "c pencilsat"
_CLAUSES_AT_ONCE = 20_000


class Encoding:
    """A CNF whose models, projected on `cell_variables`, are exactly a puzzle's solutions.

    Public: `clauses`, `num_variables`, `cell_variables`, `write` and `to_cnf`.
    """

    def __init__(self, puzzle: Puzzle, plan: Plan, excluded: Iterable[Board] = ()) -> None:
        self.formula = Formula(puzzle, plan._replace(complete=True))
        self._excluded = 0
        for board in excluded:
            self._exclude(board)
        self.num_variables = self.formula.top
        self.cell_variables = range(1, self.formula.cells.count + 1)
        # Solvers leave a variable that no clause mentions out of their models and counts.
        unused = set(self.cell_variables)
        for clause in self.formula.clauses:
            if not unused:
                break
            unused.difference_update(map(abs, clause))
        self.formula.clauses += [(variable, -variable) for variable in sorted(unused)]

    @cached_property
    def clauses(self) -> list[list[int]]:
        return list(map(list, self.formula.clauses))

    def to_cnf(self) -> CNF:
        from pysat.formula import CNF

        cnf = CNF(from_clauses=self.clauses)
        cnf.nv = self.num_variables
        return cnf

    def write(self, path: str | os.PathLike[str]) -> None:
        """Write DIMACS; compressed if the name ends in .gz or .xz."""
        self.write_before(Path(path), Deadline())

    def write_before(self, path: Path, deadline: Deadline) -> None:
        with whole_file(path) as file:
            for piece in self.pieces():
                deadline.check()
                file.write(piece.encode("ascii"))

    def pieces(self) -> Iterator[str]:
        """The file's text, in runs of whole lines."""
        yield "".join(f"{PREFIX} {line}\n" for line in self._header())
        shown = " ".join(map(str, [*self.cell_variables, 0]))
        yield f"c t pmc\nc p show {shown}\nc ind {shown}\n"
        yield from dimacs_body(self.num_variables, self.formula.clauses)

    def _exclude(self, board: Board) -> None:
        puzzle = self.formula.puzzle
        if (board.num_cols, board.num_rows) != (puzzle.num_cols, puzzle.num_rows):
            raise InputError(
                f"the board to exclude is not {puzzle.num_cols}x{puzzle.num_rows}, as the puzzle is"
            )
        if None in board.cells:
            raise InputError("the board to exclude is not finished")
        fault = next(puzzle.faults(Board(puzzle, board.cells)), None)
        if fault:
            where = spell_all(fault.cells)
            raise InputError(f"the board to exclude is not a solution: {fault.message} at {where}")
        self.formula.clauses.append(self.formula.cells.differ(board.cells))
        self._excluded += 1

    def _header(self) -> Iterator[str]:
        """JSON keeps users' text in ASCII and on its own line."""
        formula, puzzle = self.formula, self.formula.puzzle
        yield f"format {FORMAT_VERSION}"
        yield f"kind {json.dumps(puzzle.name)}"
        yield f"rules {json.dumps(puzzle.rules)}"
        yield f"symbols {json.dumps(list(puzzle.style.symbols.values()))}"
        yield f"style {json.dumps(puzzle.style.format)}"
        tokens = puzzle.tokens(puzzle.board, puzzle.style.symbols)
        for row in puzzle.geometry.rows:
            yield f"row {json.dumps(' '.join(tokens[row.start : row.stop]))}"
        yield f"cardinality {json.dumps(formula.plan.cardinality or 'default')}"
        yield f"excluded {self._excluded}"
        cells = f"variables 1-{formula.cells.count}:"
        if isinstance(formula.cells, Choices):
            yield f"{cells} one for each candidate value of each cell, in the order of the candidates lines"
            for row in puzzle.geometry.rows:
                candidates = [list(formula.cells.candidates[cell]) for cell in row]
                yield f"candidates {json.dumps(candidates, separators=(',', ':'))}"
        else:
            yield f"{cells} 1 + column + {puzzle.num_cols} * row is true when the cell (column,row) is black"
        for variables, meaning in formula.meanings:
            if variables:
                yield f"variables {variables[0]}-{variables[-1]}: {meaning or 'helpers'}"


def dimacs_body(num_variables: int, clauses: Sequence[Clause]) -> Iterator[str]:
    yield f"p cnf {num_variables} {len(clauses)}\n"
    for start in range(0, len(clauses), _CLAUSES_AT_ONCE):
        some = clauses[start : start + _CLAUSES_AT_ONCE]
        yield "".join([("%d " * len(clause) + "0\n") % tuple(clause) for clause in some])
