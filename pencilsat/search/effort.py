"""How one board is to be searched, and a tally of the work."""

import copy
from collections.abc import Callable
from typing import TypedDict

from pencilsat.encoder.constraints import cardinality as cardinalities
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.formula import Plan
from pencilsat.encoder.limits import MAX_CLAUSES, Deadline
from pencilsat.search.bundled import bundled_name


class SearchOptions(TypedDict, total=False):
    """The keyword arguments that every search takes."""

    solver: str | None
    external: str | None
    cardinality: str | None
    timeout: float | None
    max_clauses: int | None


class Effort:
    """Its clock starts when it is made."""

    def __init__(
        self,
        *,
        solver: str | None = None,
        external: str | None = None,
        cardinality: str | None = None,
        timeout: float | None = None,
        max_clauses: int | None = None,
    ) -> None:
        if solver is not None and external is not None:
            raise InputError("choose a bundled solver or an external one, not both")
        cardinalities.check_name(cardinality)
        self.solver = None if solver is None else bundled_name(solver)
        self.external = external
        self.plan = Plan(
            Deadline(timeout), cardinality, max_clauses or MAX_CLAUSES, few_rounds=external is not None
        )
        # Of the largest formula that was built.
        self.variables = self.clauses = 0
        self.rounds = 0
        self.solver_used = ""
        # The solutions that a count is sure of so far.
        self.counted = 0
        self.on_step: Callable[[], None] = lambda: None

    def aside(self, seconds: float) -> "Effort":
        """For a side question: the same choices, a short time, and a tally of its own."""
        other = copy.copy(self)
        other.plan = self.plan._replace(deadline=Deadline(min(seconds, self.plan.deadline.remaining())))
        return other
