"""The refinement loop (CEGAR): solve, add the clauses that the model breaks, and solve again."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Self, TypeVar

from pencilsat.decoder.model import checked
from pencilsat.encoder.board import Board
from pencilsat.encoder.cnf.clauses import Model
from pencilsat.encoder.constraints.plain import Clauses
from pencilsat.encoder.errors import SolverError
from pencilsat.encoder.formula import Formula
from pencilsat.encoder.puzzle import Puzzle
from pencilsat.encoder.translation import formula_of
from pencilsat.search.effort import Effort
from pencilsat.search.incremental import Incremental

Solution = TypeVar("Solution")
Labels = frozenset[Any]


class Engine(Incremental, ABC, Generic[Solution]):
    """Finds one formula's solutions. Use it in a `with` block."""

    formula: Formula

    @abstractmethod
    def solution(self, model: Model) -> Solution:
        """What the model says, once a checker has passed it."""

    @abstractmethod
    def differ(self, solution: Solution) -> list[int]:
        """The blocking clause."""

    def find(self, assumptions: Sequence[int] = ()) -> Solution | None:
        """A checked solution in which the assumptions hold, or None if there is none."""
        tally = self.effort.tally
        while (model := self.model(assumptions)) is not None:
            if not self.cnf.refine(model):
                tally.on_step()
                return self.solution(model)
            tally.rounds += 1
        return None

    def block(self, solution: Solution) -> None:
        self.add(self.differ(solution))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class BoardEngine(Engine[Board]):
    def __init__(self, puzzle: Puzzle, effort: Effort, removable: bool = False) -> None:
        self.puzzle = puzzle
        self.formula = formula = formula_of(puzzle, effort.plan, removable)
        self.variables, self.selectors = formula.variables, formula.selectors
        super().__init__(formula.written(effort.plan), effort)

    def solution(self, model: Model) -> Board:
        return checked(Board(self.puzzle, self.variables.read(model)))

    def differ(self, solution: Board) -> list[int]:
        return self.variables.differ(solution.values)


class FormulaEngine(Engine[Labels]):
    """It keeps what the formula said when it was made, whatever is added to the formula later."""

    def __init__(self, formula: Formula, effort: Effort) -> None:
        self.formula = formula
        self._answers, self._checks = dict(formula.answers), list(formula.checks)
        super().__init__(formula.written(effort.plan), effort)
        plain = [constraint for constraint in self.cnf.stated if isinstance(constraint, Clauses)]
        self._clauses = [clause for constraint in plain for clause in constraint.clauses]

    def solution(self, model: Model) -> Labels:
        true = set(model)
        broken = [words for words, holds in self._checks if not holds(model)]
        if broken or any(map(true.isdisjoint, self._clauses)):
            raise SolverError(
                f"the clauses allow a model that the checker rejects: {[*broken, 'a clause'][0]}"
            )
        return frozenset(label for variable, label in self._answers.items() if variable in true)

    def differ(self, solution: Labels) -> list[int]:
        return [-variable if label in solution else variable for variable, label in self._answers.items()]


def engine_for(source: Puzzle | Formula, effort: Effort) -> Engine[Any]:
    return FormulaEngine(source, effort) if isinstance(source, Formula) else BoardEngine(source, effort)
