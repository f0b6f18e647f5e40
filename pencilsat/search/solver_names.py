"""What PySAT's solvers are called, and which of them are offered."""

from pencilsat.encoder.errors import InputError, quoted

# PySAT's name for each solver, and the prefix of its functions.
OFFERED = {
    "minisat22": "minisat22",
    "minisat-gh": "minisatgh",
    "minisatep": "minisatep",
    "minicard": "minicard",
    "glucose3": "glucose3",
    "glucose4": "glucose41",
    "glucose42": "glucose421",
    "gluecard3": "gluecard3",
    "gluecard4": "gluecard41",
    "maplechrono": "maplechrono",
    "maplecm": "maplecm",
    "mergesat3": "mergesat3",
    "ergo": "ergo",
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


def bundled_name(name: str) -> str:
    name = name.strip().lower()
    name = SHORT_NAMES.get(name, name)
    if name not in OFFERED:
        name = next((known for known in (*OFFERED, *REFUSED) if name in pysat_names(known)), name)
    if name in REFUSED:
        raise InputError(f"the bundled {name} is not offered: {REFUSED[name]}")
    if name not in OFFERED:
        raise InputError(f"unknown solver {quoted(name)}; choose from {', '.join(OFFERED)}")
    return name


def pysat_names(name: str) -> tuple[str, ...]:
    """All that PySAT takes for this solver, the shortest first."""
    from pysat.solvers import SolverNames  # slow to import, and few runs need it

    lists = (names for names in vars(SolverNames).values() if isinstance(names, tuple))
    return next((names for names in lists if name in names), ())
