"""Which solvers there are."""

import shutil
from typing import NamedTuple

from pencilsat.encoder.errors import listed
from pencilsat.search.bundled import is_built
from pencilsat.search.external import KNOWN_PROGRAMS
from pencilsat.search.solver_names import OFFERED, REFUSED, SHORT_NAMES, pysat_names


class SolverInfo(NamedTuple):
    name: str
    bundled: bool
    available: bool
    note: str


def catalogue() -> list[SolverInfo]:
    paths = {name: shutil.which(name) for name in KNOWN_PROGRAMS}
    return [
        *(_offered(name) for name in OFFERED),
        *(SolverInfo(name, True, False, reason) for name, reason in REFUSED.items()),
        *(SolverInfo(name, False, bool(path), path or "not installed") for name, path in paths.items()),
    ]


def _offered(name: str) -> SolverInfo:
    if not is_built(name):
        return SolverInfo(name, True, False, "this PySAT was built without it")
    others = [short for short, full in SHORT_NAMES.items() if full == name]
    others += [short for short in pysat_names(name)[:1] if short != name]
    return SolverInfo(name, True, True, f"also called {listed(others)}" if others else "")
