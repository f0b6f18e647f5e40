"""Is there exactly one solution, which clues does that need, and a proof of it."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from pencilsat.decoder.model import checked
from pencilsat.encoder.board import Board
from pencilsat.encoder.dimacs import Encoding
from pencilsat.encoder.errors import InputError, SolverError
from pencilsat.encoder.files import whole_file
from pencilsat.encoder.model.places import Place
from pencilsat.encoder.puzzle import Puzzle
from pencilsat.search.bundled import Cadical
from pencilsat.search.effort import Effort
from pencilsat.search.engine import BoardEngine
from pencilsat.search.enumeration import solutions
from pencilsat.search.incremental import STRONG_SOLVER
from pencilsat.setter.clues import ClueEngine


class Uniqueness(NamedTuple):
    """True if the puzzle has exactly one solution."""

    unique: bool
    # None, one, or two of many.
    solutions: list[Board]
    # If asked for: the clues that could each go with the puzzle staying unique.
    redundant: list[Place] | None = None

    def __bool__(self) -> bool:
        return self.unique


class Unsettled(InputError):
    """No unique board comes of what was asked for. If `proved`, none can."""

    def __init__(self, cause: str, proved: bool = False) -> None:
        super().__init__(cause)
        self.proved = proved


def uniqueness(puzzle: Puzzle, effort: Effort, redundant: bool = False) -> Uniqueness:
    found = list(solutions(puzzle, effort, limit=2))
    if not redundant:
        return Uniqueness(len(found) == 1, found)
    return Uniqueness(len(found) == 1, found, _redundant_clues(found[0], effort) if len(found) == 1 else [])


def second_solution(solution: Board, effort: Effort) -> Board | None:
    with BoardEngine(solution.puzzle, effort) as engine:
        engine.block(checked(solution))
        return engine.find()


def _redundant_clues(solution: Board, effort: Effort) -> list[Place]:
    everything, clues = set(solution.layout.removable()), solution.layout.set_places()
    suspects = set(clues)  # those that every refutation so far has used
    with ClueEngine(solution.puzzle, effort) as engine:
        engine.block(solution)
        for place in clues:
            if place in suspects and (core := engine.refuting(everything - {place})) is not None:
                suspects &= core
    return [place for place in clues if place not in suspects]


def write_proof(solution: Board, cnf_path: Path, drat_path: Path, effort: Effort) -> None:
    """Write the complete formula without this solution, and a DRAT refutation of it."""
    deadline = effort.plan.deadline
    encoding = Encoding(solution.puzzle, effort.plan, [solution])
    with whole_file(drat_path) as drat, tempfile.TemporaryFile() as steps:
        solver = Cadical(STRONG_SOLVER, proof=steps)
        try:
            solver.add(encoding.cnf.clauses, deadline)
            while (verdict := solver.solve([], deadline)) is None:
                effort.stats.on_step()
            written = solver.flush_proof()
        finally:
            solver.close()
        if verdict:
            raise SolverError("the complete formula has a second solution that the search did not find")
        steps.seek(0)
        # A refutation derives the empty clause, unless the formula has it.
        if not written or (all(encoding.cnf.clauses) and b"0" not in map(bytes.strip, steps)):
            raise OSError(
                f"the proof was cut short in {tempfile.gettempdir()}: no room, or a limit on file size"
            )
        steps.seek(0)
        shutil.copyfileobj(steps, drat)
        drat.flush()  # a new formula must not stand beside an old proof
        encoding.write_before(cnf_path, deadline)
