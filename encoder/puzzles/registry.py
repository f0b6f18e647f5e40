"""Finding a kind by name: a built-in one, or one that another package offers."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.puzzles.base import Puzzle
from pencilsat.encoder.puzzles.hitori import Hitori
from pencilsat.encoder.puzzles.kurotto import Kurotto
from pencilsat.encoder.puzzles.range import Range
from pencilsat.encoder.puzzles.sudoku import Sudoku
from pencilsat.encoder.puzzles.three_in_a_row import ThreeInARow

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

Kind = type[Puzzle]

BUILT_IN: tuple[Kind, ...] = (Kurotto, Sudoku, ThreeInARow, Range, Hitori)
ENTRY_POINT_GROUP = "pencilsat.kinds"

_BY_NAME = {name: kind for kind in BUILT_IN for name in (kind.name, *kind.aliases)}


def is_kind_name(name: str) -> bool:
    return name.lower() in _BY_NAME or name.lower() in offered_kinds()


def find_kind(wanted: str | Kind) -> tuple[Kind, Mapping[str, str]]:
    """The kind, and the rules that this name for it implies."""
    if isinstance(wanted, type) and issubclass(wanted, Puzzle):
        return wanted, {}
    if not isinstance(wanted, str):
        raise InputError(f"a kind is a name or a subclass of Puzzle, not {wanted!r}")
    name = wanted.strip().lower()
    if name in _BY_NAME:
        return _BY_NAME[name], _BY_NAME[name].aliases.get(name, {})
    if name in offered_kinds():
        return _load(name), {}
    raise InputError(f"unknown kind {quoted(wanted)}; choose from {', '.join(kind_names())}")


def kind_names() -> list[str]:
    return [kind.name for kind in BUILT_IN] + [name for name in offered_kinds() if name not in _BY_NAME]


@cache
def offered_kinds() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points  # slow to import and to search

    return {point.name.lower(): point for point in entry_points(group=ENTRY_POINT_GROUP)}


def _load(name: str) -> Kind:
    point = offered_kinds()[name]
    try:
        kind = point.load()
    except Exception as error:
        raise InputError(f"the kind {name} ({point.value}) does not load: {error}") from error
    if not (isinstance(kind, type) and issubclass(kind, Puzzle)):
        raise InputError(f"the kind {name} ({point.value}) is not a subclass of pencilsat.Puzzle")
    if kind.name != name:  # its boards and .cnf files must name something that can be found again
        raise InputError(f"the entry point {name} offers the kind {kind.name}; give both one name")
    return kind
