"""Which solvers there are."""

import shutil
from typing import NamedTuple

from pencilsat.search.bundled import OFFERED, REFUSED, SHORT_NAMES
from pencilsat.search.external import KNOWN_PROGRAMS


class SolverInfo(NamedTuple):
    name: str
    bundled: bool
    available: bool
    note: str


def catalogue() -> list[SolverInfo]:
    also = {name: f"also called {short}" for short, name in SHORT_NAMES.items()}
    paths = {name: shutil.which(name) for name in KNOWN_PROGRAMS}
    return [
        *(SolverInfo(name, True, True, also.get(name, "")) for name in OFFERED),
        *(SolverInfo(name, True, False, reason) for name, reason in REFUSED.items()),
        *(SolverInfo(name, False, bool(path), path or "not installed") for name, path in paths.items()),
    ]
