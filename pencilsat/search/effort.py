"""How one board is to be searched, and a tally of the work."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict, Unpack

from pencilsat.encoder.cnf import cardinality
from pencilsat.encoder.cnf.clauses import Plan
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.limits import MAX_CLAUSES, Deadline
from pencilsat.search.bundled import bundled_name


class SearchOptions(TypedDict, total=False):
    """The keyword arguments that every search takes."""

    solver: str | None
    external: str | None
    cardinality: str | None
    timeout: float | None
    max_clauses: int | None


class Tally:
    """What a search has done so far."""

    def __init__(self) -> None:
        # Of the largest formula that was built.
        self.variables = self.clauses = 0
        self.rounds = 0
        self.solver = ""
        # The solutions that a count is sure of.
        self.counted = 0
        self.on_step: Callable[[], None] = lambda: None


class Effort(NamedTuple):
    plan: Plan
    solver: str | None
    external: str | None
    tally: Tally

    def aside(self, seconds: float) -> "Effort":
        """For a side question: the same choices, a short time, and a tally of its own."""
        deadline = Deadline(min(seconds, self.plan.deadline.remaining()))
        return self._replace(plan=self.plan._replace(deadline=deadline), tally=Tally())


def effort_for(**options: Unpack[SearchOptions]) -> Effort:
    """Its clock starts now."""
    for name in options.keys() - SearchOptions.__annotations__.keys():
        raise TypeError(f"a search got an unexpected keyword argument {name!r}")
    solver, external, encoding = options.get("solver"), options.get("external"), options.get("cardinality")
    if solver is not None and external is not None:
        raise InputError("choose a bundled solver or an external one, not both")
    cardinality.check_name(encoding)
    deadline, max_clauses = Deadline(options.get("timeout")), options.get("max_clauses") or MAX_CLAUSES
    plan = Plan(deadline, encoding, max_clauses, few_rounds=external is not None)
    return Effort(plan, None if solver is None else bundled_name(solver), external, Tally())
