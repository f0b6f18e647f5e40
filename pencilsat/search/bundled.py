"""The SAT solvers that come with PySAT.

They are called through `pysolvers`, the extension module under `pysat.solvers`. The wrapper classes
take over SIGINT during a solve and do not hand it back in working order; one level down that can
be switched off. A solve runs in short slices, between which the clock and Ctrl-C get their turn.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import repeat
from typing import IO, Any

import pysolvers

from pencilsat.encoder.cnf.clauses import Clause, Model
from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.limits import Deadline

# PySAT's name for each solver, and the prefix of its functions.
OFFERED = {
    "minisat22": "minisat22",
    "minisat-gh": "minisatgh",
    "minicard": "minicard",
    "glucose3": "glucose3",
    "glucose4": "glucose41",
    "glucose42": "glucose421",
    "maplechrono": "maplechrono",
    "maplecm": "maplecm",
    "cadical153": "cadical153",
    "cadical195": "cadical195",
    "cadical300": "cadical300",
}
SHORT_NAMES = {"minisat": "minisat22", "glucose": "glucose4", "cadical": "cadical195"}
REFUSED = {
    "kissat404": "it cannot work incrementally: a second solve aborts the process; try --external kissat",
    "lingeling": "it cannot be stopped, so --timeout and Ctrl-C would not work",
    "cryptominisat5": "PySAT cannot stop it; try --external cryptominisat5",
    "maplesat": "it crashes on a formula with no clauses; try maplechrono",
    "cadical103": "it takes no preferred phases; try cadical195",
}

_LEAVE_SIGINT = _KEEP_GIL = 0
_CLAUSES_AT_ONCE = 50_000
_CONFLICTS_PER_SLICE = 2000
_PROPAGATIONS_PER_SLICE = 1_500_000
# On more clauses than this, CaDiCaL's simplification passes run for seconds with no pause.
HUGE_FORMULA = 400_000


def bundled_name(name: str) -> str:
    name = name.strip().lower()
    name = SHORT_NAMES.get(name, name)
    for refused, reason in REFUSED.items():
        if name in (refused, refused.rstrip("0123456789")):
            raise InputError(f"the bundled {refused} is not offered: {reason}")
    if name not in OFFERED:
        raise InputError(f"unknown solver {quoted(name)}; choose from {', '.join(OFFERED)}")
    return name


def bundled_solver(name: str) -> "MiniSatLike | Cadical":
    return Cadical(name) if name.startswith("cadical") else MiniSatLike(name)


class _Bundled:
    """`solve` runs one slice, and gives None while the question is undecided."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._functions = _functions_of(name)
        self._handle = self._functions["new"]()
        self._num_clauses = 0

    def add(self, clauses: Sequence[Clause], deadline: Deadline) -> None:
        self._num_clauses += len(clauses)
        for start in range(0, len(clauses), _CLAUSES_AT_ONCE):
            if start:
                deadline.check()
            some = clauses[start : start + _CLAUSES_AT_ONCE]
            deque(map(self._functions["add_cl"], repeat(self._handle), some), maxlen=0)

    def model(self) -> Model:
        """Only straight after a solve: CaDiCaL aborts if a clause came in between."""
        return self._functions["model"](self._handle) or []

    def efforts(self) -> Mapping[str, int]:
        efforts: Mapping[str, int] = self._call("acc_stats")
        return efforts

    def prefer(self, literals: Sequence[int]) -> None:
        self._call("setphases", literals)

    def _call(self, function: str, *arguments: object) -> Any:
        return self._functions[function](self._handle, *arguments)

    def _delete(self, *arguments: object) -> None:
        handle, self._handle = self._handle, None
        if handle is not None:
            self._functions["del"](handle, *arguments)


class MiniSatLike(_Bundled):
    """MiniSat and its descendants, such as Glucose and Maple."""

    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> bool | None:
        deadline.check()
        functions, handle = self._functions, self._handle  # not by _call, since every round comes here
        functions["cbudget"](handle, _CONFLICTS_PER_SLICE)
        # Each slice starts from no assignment, so it must be long enough to reach a whole model.
        functions["pbudget"](handle, max(_PROPAGATIONS_PER_SLICE, self._num_clauses))
        verdict: bool | None = functions["solve_lim"](handle, assumptions, _LEAVE_SIGINT, _KEEP_GIL)
        return verdict

    def attempt(self, assumptions: Sequence[int], conflicts: int, propagations: int) -> bool | None:
        """A slice of just so much work."""
        self._call("cbudget", conflicts)
        self._call("pbudget", propagations)
        verdict: bool | None = self._call("solve_lim", assumptions, _LEAVE_SIGINT, _KEEP_GIL)
        return verdict

    def implied(self, assumptions: Sequence[int]) -> Sequence[int]:
        """Literals that follow by unit propagation; none if that ends in a conflict."""
        consistent, literals = self._call("propagate", assumptions, 0, _LEAVE_SIGINT)
        return literals if consistent else ()

    def core(self, assumptions: Sequence[int]) -> Sequence[int]:
        return self._call("core") or []

    def close(self) -> None:
        self._delete()


class Cadical(_Bundled):
    def __init__(self, name: str, proof: IO[bytes] | None = None) -> None:
        """With `proof`, it writes its DRAT steps to that file as text."""
        super().__init__(name)
        # Lucky guesses would undo its saved phases, and factoring takes variables that we add later.
        self._switch_off("lucky", "factor", "binary")
        self._proof = proof
        self._proof_stream = self._call("tracepr", proof) if proof else None

    def add(self, clauses: Sequence[Clause], deadline: Deadline) -> None:
        if self._num_clauses <= HUGE_FORMULA < self._num_clauses + len(clauses):
            self._switch_off("inprocessing", "preprocesslight")
        super().add(clauses, deadline)

    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> bool | None:
        deadline.check()
        # It has no budget for propagations, and a conflict costs more on a larger formula.
        self._call("cbudget", max(50, _CONFLICTS_PER_SLICE * 100_000 // (100_000 + self._num_clauses)))
        return {1: True, -1: False, 0: None}[self._call("solve_lim", assumptions, _LEAVE_SIGINT)]

    def core(self, assumptions: Sequence[int]) -> Sequence[int]:
        return self._call("core", assumptions) or []

    def close(self) -> None:
        if self._proof_stream and self._handle:
            pysolvers.flushpr(self._proof_stream)
        self._delete(self._proof)

    def _switch_off(self, *options: str) -> None:
        for option in options:
            self._call("set", option, 0)


@cache
def _functions_of(solver: str) -> dict[str, Any]:
    prefix = f"{OFFERED[solver]}_"
    return {
        name.removeprefix(prefix): item for name, item in vars(pysolvers).items() if name.startswith(prefix)
    }
