"""The refinement loop (CEGAR): solve, add the clauses that the model breaks, and solve again."""

from collections.abc import Sequence
from typing import Protocol, Self

from pencilsat.decoder.model import checked_board
from pencilsat.encoder.board import Board
from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.constraints.base import Clause
from pencilsat.encoder.formula import Formula
from pencilsat.encoder.limits import Deadline
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.search.bundled import HUGE_FORMULA, BundledSolver
from pencilsat.search.effort import Effort

# MiniSat starts and loads fastest, and copes best with a huge formula. Otherwise CaDiCaL takes over
# when one question outlasts this many slices.
QUICK_SOLVER, STRONG_SOLVER = "minisat22", "cadical195"
SLICES_BEFORE_STRONG = 10
# Each scope costs a variable, and so lengthens every model. A fresh solver can use them again.
SCOPES_PER_SOLVER = 200


class Solver(Protocol):
    name: str

    def add(self, clauses: Sequence[Clause], deadline: Deadline) -> None: ...
    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> bool | None: ...
    def model(self) -> Model: ...
    def core(self, assumptions: Sequence[int]) -> Sequence[int]: ...
    def prefer(self, literals: Sequence[int]) -> None: ...
    def close(self) -> None: ...


class Engine:
    """One puzzle's formula on one incremental solver. Use it in a `with` block."""

    def __init__(self, puzzle: Puzzle, effort: Effort, removable: bool = False) -> None:
        self.effort = effort
        self.formula = Formula(puzzle, effort.plan._replace(removable=removable))
        self._deadline = effort.plan.deadline
        self._switches: list[int] = []
        self._scopes = 0
        self._scope: list[int] = []  # the current scope's switch, if any
        self._scoped_clauses: list[Clause] = []
        self._assumptions: list[int] = []
        self._sent = self._scoped_sent = self._top_sent = 0
        self._start(effort.solver or QUICK_SOLVER)

    def find(self, assumptions: Sequence[int] = ()) -> Board | None:
        """A checked solution in which the assumptions hold, or None if there is none."""
        formula = self.formula
        self._assumptions = [*self._scope, *assumptions]
        while self._satisfiable():
            model = self._solver.model()
            broken = [rule.refine(formula, model) for rule in formula.constraints]
            if not any(broken):
                self.effort.on_step()
                return checked_board(self._puzzle_in(model), formula.cells, model)
            self.effort.rounds += 1
        return None

    def core(self) -> set[int]:
        """After `find` gave None: assumptions that are enough for that."""
        return set(self._solver.core(self._assumptions))

    def add(self, clause: Clause) -> None:
        """Add a clause to the current scope, or for good if there is none."""
        if self._scope:
            self._scoped_clauses.append((-self._scope[0], *clause))
        else:
            self.formula.clauses.append(clause)

    def block(self, board: Board) -> None:
        self.add(self.formula.cells.differ(board.cells))

    def new_scope(self) -> None:
        """Drop the clauses of the last scope, so that they no longer slow the solver, and open another."""
        self._solver.add([(-switch,) for switch in self._scope], self._deadline)
        self._scoped_clauses, self._scoped_sent = [], 0
        if self._scopes == SCOPES_PER_SOLVER or (self.effort.external and self._scopes):
            self._restart(self._solver.name)
            self._scopes = 0
        if self._scopes == len(self._switches):
            self._switches.append(self.formula.new_variable())
        self._scope = [self._switches[self._scopes]]
        self._scopes += 1

    def prefer(self, literals: Sequence[int]) -> None:
        self._send()
        self._solver.prefer(literals)

    def _satisfiable(self) -> bool:
        self._send()
        slices = 0
        while (verdict := self._solver.solve(self._assumptions, self._deadline)) is None:
            slices += 1
            may_change = not self.effort.solver and len(self.formula.clauses) <= HUGE_FORMULA
            if slices == SLICES_BEFORE_STRONG and may_change and self._solver.name == QUICK_SOLVER:
                self._restart(STRONG_SOLVER)
                self._send()
        return verdict

    def _send(self) -> None:
        formula = self.formula
        waiting = formula.clauses[self._sent :] + self._scoped_clauses[self._scoped_sent :]
        self._sent, self._scoped_sent = len(formula.clauses), len(self._scoped_clauses)
        if formula.top > self._top_sent:
            # A model ends at the highest variable that the solver has met.
            self._top_sent = formula.top
            waiting.append((formula.top, -formula.top))
        self._solver.add(waiting, self._deadline)

    def _start(self, name: str) -> None:
        if self.effort.external is None:
            self._solver: Solver = BundledSolver(name)
        else:
            from pencilsat.search.external import ExternalSolver

            self._solver = ExternalSolver(self.effort.external)

    def _restart(self, name: str) -> None:
        self._solver.close()
        self._sent = self._scoped_sent = self._top_sent = 0
        self._start(name)

    def _puzzle_in(self, model: Model) -> Puzzle:
        puzzle, selectors = self.formula.puzzle, self.formula.selectors
        if not selectors:
            return puzzle
        return puzzle.keeping([cell for cell, selector in selectors.items() if model[selector - 1] > 0])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        effort = self.effort
        effort.variables = max(effort.variables, self.formula.top)
        effort.clauses = max(effort.clauses, len(self.formula.clauses))
        effort.solver_used = self._solver.name
        self._solver.close()
