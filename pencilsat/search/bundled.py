"""The SAT solvers that come with PySAT.

They are called through `pysolvers`, the extension module under `pysat.solvers`. The wrapper classes
take over SIGINT during a solve and do not hand it back in working order; one level down that can
be switched off. A solve runs in short slices, between which the clock and Ctrl-C get their turn.
"""

from collections import deque
from collections.abc import Sequence
from itertools import repeat
from typing import IO, Any

import pysolvers

from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.constraints.base import Clause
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


class BundledSolver:
    def __init__(self, name: str, proof: IO[bytes] | None = None) -> None:
        """With `proof`, a CaDiCaL writes its DRAT steps to that file as text."""
        self.name = name
        self._prefix = OFFERED[name]
        self._is_cadical = name.startswith("cadical")
        self._proof = proof
        self._num_clauses = 0
        self._handle = self._function("new")()
        self._add, self._solve = self._function("add_cl"), self._function("solve_lim")
        self._limit_conflicts, self._model = self._function("cbudget"), self._function("model")
        self._limit_propagations = None if self._is_cadical else self._function("pbudget")
        if self._is_cadical:
            # Its first guesses (all true, all false) would undo the phases that it has saved.
            self._switch_off("lucky")
        if name == "cadical300":
            self._switch_off("factor")  # it would take variables that we add later
        if proof:
            self._switch_off("binary")
            self._proof_stream = self._function("tracepr")(self._handle, proof)

    def add(self, clauses: Sequence[Clause], deadline: Deadline) -> None:
        self._num_clauses += len(clauses)
        if self._is_cadical and self._num_clauses - len(clauses) <= HUGE_FORMULA < self._num_clauses:
            self._switch_off("inprocessing", "preprocesslight")
        for start in range(0, len(clauses), _CLAUSES_AT_ONCE):
            if start:
                deadline.check()
            deque(map(self._add, repeat(self._handle), clauses[start : start + _CLAUSES_AT_ONCE]), maxlen=0)

    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> bool | None:
        """One slice of the search. None if it is still undecided."""
        deadline.check()
        if self._limit_propagations:
            self._limit_conflicts(self._handle, _CONFLICTS_PER_SLICE)
            # Each slice starts from no assignment, so it must be long enough to reach a whole model.
            self._limit_propagations(self._handle, max(_PROPAGATIONS_PER_SLICE, self._num_clauses))
            verdict: bool | None = self._solve(self._handle, assumptions, 0, 0)
            return verdict
        # CaDiCaL counts only conflicts, and each costs more on a larger formula.
        self._limit_conflicts(
            self._handle, max(50, _CONFLICTS_PER_SLICE * 100_000 // (100_000 + self._num_clauses))
        )
        return {1: True, -1: False, 0: None}[self._solve(self._handle, assumptions, 0)]

    def model(self) -> Model:
        """Only straight after a solve: CaDiCaL aborts if a clause came in between."""
        return self._model(self._handle) or []

    def core(self, assumptions: Sequence[int]) -> Sequence[int]:
        """The assumptions that the last refutation used."""
        return self._function("core")(self._handle, *[assumptions] * self._is_cadical) or []

    def prefer(self, literals: Sequence[int]) -> None:
        self._function("setphases")(self._handle, literals)

    def close(self) -> None:
        handle, self._handle = self._handle, None
        if handle is not None:
            if self._proof:
                pysolvers.flushpr(self._proof_stream)
            self._function("del")(handle, *[self._proof] * self._is_cadical)

    def _switch_off(self, *options: str) -> None:
        for option in options:
            self._function("set")(self._handle, option, 0)

    def _function(self, name: str) -> Any:
        return vars(pysolvers)[f"{self._prefix}_{name}"]
